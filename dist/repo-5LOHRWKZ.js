import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  withQueues
} from "./chunk-44REU3BG.js";
import {
  addSettings,
  jsonOption
} from "./chunk-SCNKQPOG.js";
import "./chunk-JIR5MLFK.js";
import "./chunk-OLVGACOM.js";
import "./chunk-QSCF4QBX.js";
import {
  STORE_SETTINGS,
  TRACKER_SETTINGS,
  asFailure,
  print,
  remoteTarget,
  table,
  warn,
  withApp,
  withStore
} from "./chunk-XC4ZPBWL.js";

// src/cli/commands/repo.ts
var loadBind = () => import("./bind-SMXTC452.js");
function addRepo(program) {
  const group = program.command("repo").description("Manage the GitHub App's repositories");
  addBind(
    group.command("bind <repository>").description("Tie OWNER/REPO or 'OWNER/*' to an app, or to a remote tracker")
  );
  addUnbind(group.command("unbind <repository>").description("Remove a binding. Links stay"));
  addExclude(
    group.command("exclude <repository>").description("Have the App ignore OWNER/REPO, even if its owner is bound")
  );
  addList(group.command("list").description("List every app's bindings"));
}
var trackerOf = (tracker, app) => tracker ? `a remote tracker, ${tracker}` : `the app "${app}"`;
async function save(settings, request) {
  const { bind, parseBindingName } = await loadBind();
  parseBindingName(request.repository);
  const { connectAsApp } = await import("./connect-ICSQ2YFM.js");
  const { sealer } = await import("./sealing-GYTWMN2Y.js");
  const { appOfBinding } = await import("./bindings-3EJI7DUT.js");
  const github = await connectAsApp(process.env, settings["github-api-url"]);
  return withApp(settings, async (store, app) => {
    const { binding, replaced, notice } = await withQueues(
      store,
      (queues) => bind(
        { ...request, appId: app.id, confined: false },
        { jobs: queues.github, github, sealer: sealer(settings["encryption-key"]) }
      )
    );
    if (notice) warn(notice);
    const { repository, tracker, ownerId, repositoryId, createdAt } = binding;
    const shown = { repository, app: app.name, tracker, ownerId, repositoryId, createdAt };
    if (!replaced) return { shown, ending: "." };
    const earlier = replaced.excluded ? "exclusion" : `earlier binding to ${trackerOf(replaced.tracker, (await appOfBinding(store.db, replaced)).name)}`;
    return { shown, ending: `, in place of its ${earlier}.` };
  });
}
async function warnIfUnusable(target) {
  const { tryTracker } = await import("./try-tracker-AYXCP25E.js");
  const { createFetch } = await import("./fetch-VCTM3RDN.js");
  const { CALL_RETRY } = await import("./retry-TPV6I77E.js");
  await tryTracker(target, { fetch: createFetch(), retry: CALL_RETRY }).catch(
    (error) => warn(`The tracker could not be used from here. ${asFailure(error).message}`)
  );
}
function addBind(command) {
  const read = addSettings(command, [...TRACKER_SETTINGS, "encryption-key", "github-api-url"]);
  command.addOption(jsonOption()).action(async (repository, options) => {
    const settings = read();
    const target = remoteTarget(settings, process.env);
    if (target && "url" in target) await warnIfUnusable(target);
    const { shown, ending } = await save(settings, { repository, target });
    const to = trackerOf(shown.tracker, shown.app);
    print(options, { binding: shown }, [`Bound ${shown.repository} to ${to}${ending}`]);
  });
}
function addExclude(command) {
  const read = addSettings(command, [...STORE_SETTINGS, "github-api-url"]);
  command.addOption(jsonOption()).action(async (repository, options) => {
    const settings = { ...read(), "encryption-key": void 0 };
    const { shown, ending } = await save(settings, {
      repository,
      target: void 0,
      excluded: true
    });
    print(options, { binding: shown }, [`Excluded ${shown.repository}${ending}`]);
  });
}
function addUnbind(command) {
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (repository, options) => {
    const { parseBindingName, unbind } = await loadBind();
    const { name } = parseBindingName(repository);
    const fallback = await withStore(
      read(),
      (store) => withQueues(store, ({ github }) => unbind(github, name))
    );
    const result = { repository: name, takenOverBy: fallback?.repository ?? null };
    print(options, result, [`Removed the binding of ${name}.`]);
    if (!fallback) return;
    warn(
      `${fallback.repository} takes over, and links its pull requests in ${trackerOf(fallback.tracker, fallback.app)}.`,
      `To stop that, run: opentester-link repo exclude ${name}`
    );
  });
}
function addList(command) {
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (options) => {
    const { listBindings } = await import("./bindings-3EJI7DUT.js");
    const bindings = await withStore(read(), ({ db }) => listBindings(db));
    const rows = bindings.map(({ repository, app, tracker, ownerId, repositoryId, excluded }) => [
      repository,
      ownerId === null ? "not seen yet" : String(repositoryId ?? ownerId),
      app,
      excluded ? "none: excluded" : tracker ?? "the app itself"
    ]);
    const none = 'Nothing is bound yet. Run "opentester-link repo bind OWNER/REPO".';
    print(options, { bindings }, table(["REPOSITORY", "GITHUB ID", "APP", "TRACKER"], rows, none));
  });
}
export {
  addRepo
};
