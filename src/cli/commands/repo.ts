import type { Command } from "commander";
import { TRACKER_SETTINGS } from "../../settings/groups.js";
import { remoteTarget } from "../../settings/remote-target.js";
import { withApp, withStore } from "../connect.js";
import { addSettings, type JsonOption, jsonOption } from "../flags.js";
import { print, table, warn } from "../output.js";
import { withQueues } from "../queues.js";

const loadBind = () => import("../../app/bind.js");

export function addRepo(program: Command): void {
  const group = program.command("repo").description("Manage the GitHub App's repositories");
  addBind(
    group
      .command("bind <repository>")
      .description("Tie OWNER/REPO or 'OWNER/*' to an app, or to a remote tracker"),
  );
  addUnbind(group.command("unbind <repository>").description("Remove a binding. Links stay"));
  addList(group.command("list").description("List every app's bindings"));
}

function addBind(command: Command): void {
  const read = addSettings(command, [...TRACKER_SETTINGS, "encryption-key", "github-api-url"]);
  command.addOption(jsonOption()).action(async (repository: string, options: JsonOption) => {
    const settings = read();
    const target = remoteTarget(settings, process.env);
    const { bind, parseBindingName } = await loadBind();
    parseBindingName(repository);
    const { connectAsApp } = await import("../../app/connect.js");
    const { sealer } = await import("../../store/sealing.js");
    const github = await connectAsApp(process.env, settings["github-api-url"]);
    const { binding, replaced, notice } = await withApp(settings, (store, app) =>
      withQueues(store, (queues) =>
        bind(
          { appId: app.id, repository, target, confined: false },
          { jobs: queues.github, github, sealer: sealer(settings["encryption-key"]) },
        ),
      ),
    );
    const { repository: name, tracker, ownerId, repositoryId, createdAt } = binding;
    const shown = {
      repository: name,
      app: settings.app,
      tracker,
      ownerId,
      repositoryId,
      createdAt,
    };
    const to = tracker ? `a remote tracker, ${tracker}` : `the app "${settings.app}"`;
    print(options, { binding: shown }, [
      `Bound ${name} to ${to}${replaced ? ", in place of its earlier binding" : ""}.`,
    ]);
    if (notice) warn(notice);
  });
}

function addUnbind(command: Command): void {
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (repository: string, options: JsonOption) => {
    const { parseBindingName, unbind } = await loadBind();
    const { name } = parseBindingName(repository);
    await withStore(read(), (store) => withQueues(store, ({ github }) => unbind(github, name)));
    print(options, { repository: name }, [`Removed the binding of ${name}.`]);
  });
}

function addList(command: Command): void {
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (options: JsonOption) => {
    const { listBindings } = await import("../../store/bindings.js");
    const bindings = await withStore(read(), ({ db }) => listBindings(db));
    const rows = bindings.map(({ repository, app, tracker, ownerId, repositoryId }) => [
      repository,
      ownerId === null ? "not seen yet" : String(repositoryId ?? ownerId),
      app,
      tracker ?? "the app itself",
    ]);
    const none = 'Nothing is bound yet. Run "opentester-link repo bind OWNER/REPO".';
    print(options, { bindings }, table(["REPOSITORY", "GITHUB ID", "APP", "TRACKER"], rows, none));
  });
}
