import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  table
} from "./chunk-MUHHPFC5.js";
import {
  withStore
} from "./chunk-3LGLU565.js";
import "./chunk-XCZO7CKZ.js";
import "./chunk-3KU5OB7O.js";
import "./chunk-L74QT7TO.js";
import "./chunk-O3IQ42G4.js";
import "./chunk-RVMIEXGS.js";
import {
  appOptions,
  createApp,
  findApp,
  listApps,
  updateApp
} from "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import "./chunk-QNH6O5IC.js";
import "./chunk-JAEJMHS6.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import "./chunk-JY2SGBD4.js";
import "./chunk-AWKN5HHT.js";
import {
  DEFAULT_STORAGE_MB
} from "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-VOIDLRSP.js";
import "./chunk-5MJIMC5E.js";
import "./chunk-QJU52MXM.js";
import {
  addSettings,
  jsonOption
} from "./chunk-QXLJJMYG.js";
import "./chunk-OLT5ELYI.js";
import "./chunk-IRPQ2Q2W.js";
import "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-ZOHNUGHJ.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import {
  numeric
} from "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import {
  InputError
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/commands/app.ts
function addApp(program) {
  const group = program.command("app").description("Manage the apps that share a database");
  addCreate(group.command("create <name>").description("Create an app"));
  addUpdate(
    group.command("update <name>").description("Name an app for its testers, or limit its screenshots")
  );
  addList(group.command("list").description("List the apps"));
}
function addCreate(command) {
  const { print } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (name, options) => {
    const app = await withStore(read(), ({ db }) => createApp(db, name));
    print(options, { app }, [`Created the app ${app.name}. Select it with --app ${app.name}.`]);
  });
}
function addUpdate(command) {
  const { print } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.option("--display-name <text>", `The name on the testers' form; "" removes it`).option("--screenshot-mb <n>", `The room for its screenshots, at first ${DEFAULT_STORAGE_MB}`).addOption(jsonOption()).action(async (name, options) => {
    const { displayName, screenshotMb } = options;
    if ((displayName ?? screenshotMb) === void 0) {
      throw new InputError("There is nothing to change. Give --display-name or --screenshot-mb.");
    }
    const app = await withStore(read(), async ({ db }) => {
      const found = await findApp(db, name);
      await updateApp(db, found.id, { displayName, screenshotMb: numeric(screenshotMb) });
      return { ...found, ...await appOptions(db, found.id) };
    });
    print(options, { app }, [`Updated the app ${app.name}.`]);
  });
}
function addList(command) {
  const { print } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (options) => {
    const apps = await withStore(read(), ({ db }) => listApps(db));
    const rows = apps.map(({ name, createdAt }) => [name, createdAt]);
    const none = 'No apps yet. The one named "default" is made on first use.';
    print(options, { apps }, table(["NAME", "CREATED"], rows, none));
  });
}
export {
  addApp
};
