import { DEFAULT_STORAGE_MB } from "../../../core/contract/attachments.js";
import { InputError } from "../../../core/contract/errors.js";
import { numeric } from "../../../core/contract/fields.js";
import {
  appOptions,
  createApp,
  findApp,
  listApps,
  updateApp,
} from "../../../tracker/store/access/apps.js";
import { withStore } from "../shared/connect.js";
import { addSettings, type JsonOption, jsonOption } from "../shared/flags.js";
import { table } from "../shared/output.js";
import type { Command } from "../shared/terminal.js";

export function addApp(program: Command): void {
  const group = program.command("app").description("Manage the apps that share a database");
  addCreate(group.command("create <name>").description("Create an app"));
  addUpdate(
    group
      .command("update <name>")
      .description("Name an app for its testers, or limit its screenshots"),
  );
  addList(group.command("list").description("List the apps"));
}

function addCreate(command: Command): void {
  const { print } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (name: string, options: JsonOption) => {
    const app = await withStore(read(), ({ db }) => createApp(db, name));
    print(options, { app }, [`Created the app ${app.name}. Select it with --app ${app.name}.`]);
  });
}

interface UpdateOptions extends JsonOption {
  displayName?: string;
  screenshotMb?: string;
}

function addUpdate(command: Command): void {
  const { print } = command.terminal;
  const read = addSettings(command, ["database"]);
  command
    .option("--display-name <text>", 'The name on the testers\' form; "" removes it')
    .option("--screenshot-mb <n>", `The room for its screenshots, at first ${DEFAULT_STORAGE_MB}`)
    .addOption(jsonOption())
    .action(async (name: string, options: UpdateOptions) => {
      const { displayName, screenshotMb } = options;
      if ((displayName ?? screenshotMb) === undefined) {
        throw new InputError("There is nothing to change. Give --display-name or --screenshot-mb.");
      }
      const app = await withStore(read(), async ({ db }) => {
        const found = await findApp(db, name);
        await updateApp(db, found.id, { displayName, screenshotMb: numeric(screenshotMb) });
        return { ...found, ...(await appOptions(db, found.id)) };
      });
      print(options, { app }, [`Updated the app ${app.name}.`]);
    });
}

function addList(command: Command): void {
  const { print } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (options: JsonOption) => {
    const apps = await withStore(read(), ({ db }) => listApps(db));
    const rows = apps.map(({ name, createdAt }) => [name, createdAt]);
    const none = 'No apps yet. The one named "default" is made on first use.';
    print(options, { apps }, table(["NAME", "CREATED"], rows, none));
  });
}
