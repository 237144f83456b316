import { tryTracker } from "../../../adapters/opentester/try-tracker.js";
import { asFailure } from "../../../core/contract/errors.js";
import { createFetch } from "../../../runtime/http/fetch.js";
import { CALL_RETRY } from "../../../runtime/jobs/retry.js";
import { STORE_SETTINGS, TRACKER_SETTINGS } from "../../../runtime/settings/groups.js";
import { type RemoteTarget, remoteTarget } from "../../../runtime/settings/remote-target.js";
import type { Settings } from "../../../runtime/settings/schema.js";
import { listApps } from "../../../tracker/store/access/apps.js";
import { appOfBinding, listBindings } from "../../../tracker/store/access/bindings.js";
import { sealer } from "../../../tracker/store/sealing.js";
import { bind, parseBindingName, unbind } from "../../github-app/bind.js";
import { connectAsApp } from "../../github-app/connect.js";
import { withApp, withStore } from "../shared/connect.js";
import { addSettings, type JsonOption, jsonOption } from "../shared/flags.js";
import { table } from "../shared/output.js";
import { queueSettings, withQueues } from "../shared/queues.js";
import type { Command, Terminal } from "../shared/terminal.js";

export function addRepo(program: Command): void {
  const group = program.command("repo").description("Manage the GitHub App's repositories");
  addBind(
    group
      .command("bind <repository>")
      .description("Tie OWNER/REPO or 'OWNER/*' to an app, or to a remote tracker"),
  );
  addUnbind(group.command("unbind <repository>").description("Remove a binding. Links stay"));
  addExclude(
    group
      .command("exclude <repository>")
      .description("Have the App ignore OWNER/REPO, even if its owner is bound"),
  );
  addList(group.command("list").description("List every app's bindings"));
}

const trackerOf = (tracker: string | null, app: string) =>
  tracker ? `a remote tracker, ${tracker}` : `the app "${app}"`;

async function save(
  { env, warn }: Terminal,
  settings: Pick<Settings, "database" | "app" | "encryption-key" | "github-api-url">,
  request: { repository: string; target: RemoteTarget | undefined; excluded?: boolean },
) {
  parseBindingName(request.repository);
  const github = await connectAsApp(env, settings["github-api-url"]);
  // A server that only follows this tracker has no app but its copy.
  const apps = await withStore(settings, ({ db }) => listApps(db));
  const target = apps.every(({ follows }) => follows) ? request.target : undefined;
  return withApp({ ...settings, target }, async (store, app) => {
    const { binding, replaced, notice } = await withQueues(store, queueSettings(env), (queues) =>
      bind(
        { ...request, appId: app.id },
        { jobs: queues.github, github, sealer: sealer(settings["encryption-key"]) },
      ),
    );
    if (notice) warn(notice);
    const { repository, tracker, ownerId, repositoryId, createdAt } = binding;
    const shown = { repository, app: app.name, tracker, ownerId, repositoryId, createdAt };
    if (!replaced) return { shown, ending: "." };
    const earlier = replaced.excluded
      ? "exclusion"
      : `earlier binding to ${trackerOf(replaced.tracker, (await appOfBinding(store.db, replaced)).name)}`;
    return { shown, ending: `, in place of its ${earlier}.` };
  });
}

/** Only a warning, since the tracker may be reachable from the server alone, or not be up yet. */
async function warnIfUnusable(target: RemoteTarget, { warn }: Terminal): Promise<void> {
  await tryTracker(target, { fetch: createFetch(), retry: CALL_RETRY }).catch((error: unknown) =>
    warn(`The tracker could not be used from here. ${asFailure(error).message}`),
  );
}

function addBind(command: Command): void {
  const { env, print } = command.terminal;
  const read = addSettings(command, [...TRACKER_SETTINGS, "encryption-key", "github-api-url"]);
  command.addOption(jsonOption()).action(async (repository: string, options: JsonOption) => {
    const settings = read();
    const target = remoteTarget(settings, env);
    if (target && "url" in target) await warnIfUnusable(target, command.terminal);
    const { shown, ending } = await save(command.terminal, settings, { repository, target });
    const to = trackerOf(shown.tracker, shown.app);
    print(options, { binding: shown }, [`Bound ${shown.repository} to ${to}${ending}`]);
  });
}

function addExclude(command: Command): void {
  const { print } = command.terminal;
  const read = addSettings(command, [...STORE_SETTINGS, "github-api-url"]);
  command.addOption(jsonOption()).action(async (repository: string, options: JsonOption) => {
    const settings = { ...read(), "encryption-key": undefined };
    const { shown, ending } = await save(command.terminal, settings, {
      repository,
      target: undefined,
      excluded: true,
    });
    print(options, { binding: shown }, [`Excluded ${shown.repository}${ending}`]);
  });
}

function addUnbind(command: Command): void {
  const { env, print, warn } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (repository: string, options: JsonOption) => {
    const { name } = parseBindingName(repository);
    const fallback = await withStore(read(), (store) =>
      withQueues(store, queueSettings(env), ({ github }) => unbind(github, name)),
    );
    const result = { repository: name, takenOverBy: fallback?.repository ?? null };
    print(options, result, [`Removed the binding of ${name}.`]);
    if (!fallback) return;
    warn(
      `${fallback.repository} takes over, and links its pull requests in ${trackerOf(fallback.tracker, fallback.app)}.`,
      `To stop that, run: opentester-link repo exclude ${name}`,
    );
  });
}

function addList(command: Command): void {
  const { print } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (options: JsonOption) => {
    const bindings = await withStore(read(), ({ db }) => listBindings(db));
    const rows = bindings.map(({ repository, app, tracker, ownerId, repositoryId, excluded }) => [
      repository,
      ownerId === null ? "not seen yet" : String(repositoryId ?? ownerId),
      app,
      excluded ? "none: excluded" : (tracker ?? "the app itself"),
    ]);
    const none = 'Nothing is bound yet. Run "opentester-link repo bind OWNER/REPO".';
    print(options, { bindings }, table(["REPOSITORY", "GITHUB ID", "APP", "TRACKER"], rows, none));
  });
}
