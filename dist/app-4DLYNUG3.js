import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings,
  jsonOption
} from "./chunk-SCNKQPOG.js";
import "./chunk-JIR5MLFK.js";
import "./chunk-QSCF4QBX.js";
import {
  DEFAULT_STORAGE_MB,
  InputError,
  numeric,
  print,
  table,
  withStore
} from "./chunk-XC4ZPBWL.js";

// src/cli/commands/app.ts
function addApp(program) {
  const group = program.command("app").description("Manage the apps that share a database");
  addCreate(group.command("create <name>").description("Create an app"));
  addUpdate(
    group.command("update <name>").description("Name an app for its testers, or limit its screenshots")
  );
  addList(group.command("list").description("List the apps"));
}
function addCreate(command) {
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (name, options) => {
    const { createApp } = await import("./apps-U275U22Z.js");
    const app = await withStore(read(), ({ db }) => createApp(db, name));
    print(options, { app }, [`Created the app ${app.name}. Select it with --app ${app.name}.`]);
  });
}
function addUpdate(command) {
  const read = addSettings(command, ["database"]);
  command.option("--display-name <text>", `The name on the testers' form; "" removes it`).option("--screenshot-mb <n>", `The room for its screenshots, at first ${DEFAULT_STORAGE_MB}`).addOption(jsonOption()).action(async (name, options) => {
    const { displayName, screenshotMb } = options;
    if ((displayName ?? screenshotMb) === void 0) {
      throw new InputError("There is nothing to change. Give --display-name or --screenshot-mb.");
    }
    const { appOptions, findApp, updateApp } = await import("./apps-U275U22Z.js");
    const app = await withStore(read(), async ({ db }) => {
      const found = await findApp(db, name);
      await updateApp(db, found.id, { displayName, screenshotMb: numeric(screenshotMb) });
      return { ...found, ...await appOptions(db, found.id) };
    });
    print(options, { app }, [`Updated the app ${app.name}.`]);
  });
}
function addList(command) {
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (options) => {
    const { listApps } = await import("./apps-U275U22Z.js");
    const apps = await withStore(read(), ({ db }) => listApps(db));
    const rows = apps.map(({ name, createdAt }) => [name, createdAt]);
    const none = 'No apps yet. The one named "default" is made on first use.';
    print(options, { apps }, table(["NAME", "CREATED"], rows, none));
  });
}
export {
  addApp
};
