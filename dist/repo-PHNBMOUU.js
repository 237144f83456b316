import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  bind,
  parseBindingName,
  tryTracker,
  unbind
} from "./chunk-4H7OPNDE.js";
import {
  queueSettings,
  withQueues
} from "./chunk-FEVKNBH2.js";
import "./chunk-F4N5NIJM.js";
import {
  sealer
} from "./chunk-M7ODQQS7.js";
import "./chunk-7I6QNHRV.js";
import {
  connectAsApp
} from "./chunk-KXCFH5TG.js";
import {
  table
} from "./chunk-MUHHPFC5.js";
import "./chunk-SVJBATV2.js";
import "./chunk-MKZQBD7Q.js";
import {
  withApp,
  withStore
} from "./chunk-3LGLU565.js";
import "./chunk-XCZO7CKZ.js";
import "./chunk-3KU5OB7O.js";
import {
  appOfBinding,
  listBindings
} from "./chunk-LYJK657U.js";
import "./chunk-7HHW7I7K.js";
import {
  CALL_RETRY
} from "./chunk-DRS3IZNL.js";
import "./chunk-EGKMY5XG.js";
import "./chunk-L74QT7TO.js";
import "./chunk-O3IQ42G4.js";
import "./chunk-RVMIEXGS.js";
import {
  listApps
} from "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import "./chunk-QNH6O5IC.js";
import "./chunk-JAEJMHS6.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import "./chunk-JY2SGBD4.js";
import "./chunk-AWKN5HHT.js";
import "./chunk-5HTLXUTD.js";
import "./chunk-FRQ2PRGE.js";
import "./chunk-J3FRUCRY.js";
import "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-T2N4CCQK.js";
import "./chunk-IQLLSMSL.js";
import {
  remoteTarget
} from "./chunk-VOIDLRSP.js";
import "./chunk-ENNMQPAP.js";
import "./chunk-5MJIMC5E.js";
import "./chunk-QJU52MXM.js";
import {
  addSettings,
  jsonOption
} from "./chunk-QXLJJMYG.js";
import {
  STORE_SETTINGS,
  TRACKER_SETTINGS
} from "./chunk-OLT5ELYI.js";
import "./chunk-IRPQ2Q2W.js";
import "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import {
  createFetch
} from "./chunk-I3HBJN7S.js";
import "./chunk-ZOHNUGHJ.js";
import "./chunk-PPBSJ2AL.js";
import "./chunk-CVNNLPLP.js";
import "./chunk-W2T43Q2V.js";
import "./chunk-XI3PSGCP.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import {
  asFailure
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/commands/repo.ts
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
async function save({ env, warn }, settings, request) {
  parseBindingName(request.repository);
  const github = await connectAsApp(env, settings["github-api-url"]);
  const apps = await withStore(settings, ({ db }) => listApps(db));
  const target = apps.every(({ follows }) => follows) ? request.target : void 0;
  return withApp({ ...settings, target }, async (store, app) => {
    const { binding, replaced, notice } = await withQueues(
      store,
      queueSettings(env),
      (queues) => bind(
        { ...request, appId: app.id },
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
async function warnIfUnusable(target, { warn }) {
  await tryTracker(target, { fetch: createFetch(), retry: CALL_RETRY }).catch(
    (error) => warn(`The tracker could not be used from here. ${asFailure(error).message}`)
  );
}
function addBind(command) {
  const { env, print } = command.terminal;
  const read = addSettings(command, [...TRACKER_SETTINGS, "encryption-key", "github-api-url"]);
  command.addOption(jsonOption()).action(async (repository, options) => {
    const settings = read();
    const target = remoteTarget(settings, env);
    if (target && "url" in target) await warnIfUnusable(target, command.terminal);
    const { shown, ending } = await save(command.terminal, settings, { repository, target });
    const to = trackerOf(shown.tracker, shown.app);
    print(options, { binding: shown }, [`Bound ${shown.repository} to ${to}${ending}`]);
  });
}
function addExclude(command) {
  const { print } = command.terminal;
  const read = addSettings(command, [...STORE_SETTINGS, "github-api-url"]);
  command.addOption(jsonOption()).action(async (repository, options) => {
    const settings = { ...read(), "encryption-key": void 0 };
    const { shown, ending } = await save(command.terminal, settings, {
      repository,
      target: void 0,
      excluded: true
    });
    print(options, { binding: shown }, [`Excluded ${shown.repository}${ending}`]);
  });
}
function addUnbind(command) {
  const { env, print, warn } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (repository, options) => {
    const { name } = parseBindingName(repository);
    const fallback = await withStore(
      read(),
      (store) => withQueues(store, queueSettings(env), ({ github }) => unbind(github, name))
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
  const { print } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (options) => {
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
