import { text } from "node:stream/consumers";
import { EVENT_TYPES, WEBHOOK_FORMATS } from "../../../core/contract/events.js";
import { GITHUB_SETTINGS, type StoreSettings } from "../../../runtime/settings/groups.js";
import { sealer } from "../../../tracker/store/sealing.js";
import { enableWebhook, listWebhooks } from "../../../tracker/store/webhooks.js";
import {
  addWebhook as register,
  type Managing,
  removeWebhook,
  testWebhook,
} from "../../../tracker/webhooks/manage.js";
import { addAppSettings } from "../shared/app-settings.js";
import { withApp } from "../shared/connect.js";
import { type JsonOption, jsonOption } from "../shared/flags.js";
import { table } from "../shared/output.js";
import { queueSettings, withQueues } from "../shared/queues.js";
import type { Command } from "../shared/terminal.js";

export function addWebhook(program: Command): void {
  const group = program.command("webhook").description("Send an app's events to other services");
  addAdd(group.command("add <url>").description("Send events to a URL, read from stdin for -"));
  addList(group.command("list").description("List the webhooks"));
  addEnable(group.command("enable <id>").description("Send again to a webhook that was disabled"));
  addRemove(group.command("remove <id>").description("Remove a webhook and its deliveries"));
  addTest(group.command("test <id>").description("Send a test event now, and say how it went"));
}

function managing<T>(
  settings: StoreSettings & { "encryption-key"?: string | undefined },
  task: (managing: Managing) => Promise<T>,
): Promise<T> {
  return withApp(settings, ({ db }, app) =>
    task({ db, app, sealer: sealer(settings["encryption-key"]) }),
  );
}

function addAdd(command: Command): void {
  const { print, warn } = command.terminal;
  const read = addAppSettings(command, ["encryption-key", ...GITHUB_SETTINGS]);
  command
    .requiredOption("--event <name...>", `One or more of: ${EVENT_TYPES.join(", ")}`)
    .option("--format <format>", `One of: ${WEBHOOK_FORMATS.join(", ")}`, "standard")
    .option("--name <name>", "What to call it in lists, since its URL is never shown again")
    .option("--allow-private", "Let its host have a private or link-local address")
    .addOption(jsonOption())
    .action(async (given: string, options: JsonOption & { event: string[] }) => {
      const settings = read();
      const url = given === "-" ? (await text(command.terminal.stdin)).trim() : given;
      const input = { ...options, url, event: options.event.flatMap((name) => name.split(",")) };
      const { id, secret } = await managing(settings, (app) => register(app, input, settings));
      const lines = [`Added the webhook ${id}.`, ...(secret ? [`Signing secret: ${secret}`] : [])];
      print(options, { id, secret }, lines);
      if (options.json) return;
      if (secret) warn("Copy the secret now: it is never shown again.");
      warn(
        `"opentester-link serve" sends the events. Try it with "opentester-link webhook test ${id}".`,
      );
    });
}

function addList(command: Command): void {
  const { print } = command.terminal;
  const read = addAppSettings(command);
  command.addOption(jsonOption()).action(async (options: JsonOption) => {
    const webhooks = await withApp(read(), ({ db }, app) => listWebhooks(db, app.id));
    const rows = webhooks.map(({ id, disabledReason, format, pending, failed, events, name }) => [
      id,
      disabledReason ? "disabled" : "enabled",
      format,
      `${pending}`,
      `${failed}`,
      events.join(" "),
      name,
    ]);
    const header = ["ID", "STATE", "FORMAT", "PENDING", "FAILED", "EVENTS", "NAME"];
    const none = 'No webhooks yet. Add one with "opentester-link webhook add".';
    print(options, { webhooks }, table(header, rows, none));
  });
}

function addEnable(command: Command): void {
  const read = addAppSettings(command);
  command.addOption(jsonOption()).action(async (id: string, options: JsonOption) => {
    await withApp(read(), ({ db }, app) => enableWebhook(db, app.id, id));
    command.terminal.print(options, { id }, [
      `Enabled the webhook ${id}. Its pending events will be sent.`,
    ]);
  });
}

function addRemove(command: Command): void {
  const { env, print } = command.terminal;
  const read = addAppSettings(command);
  command.addOption(jsonOption()).action(async (id: string, options: JsonOption) => {
    await withApp(read(), (store, app) =>
      withQueues(store, queueSettings(env), ({ webhooks }) => removeWebhook(webhooks, app.id, id)),
    );
    print(options, { id }, [`Removed the webhook ${id}.`]);
  });
}

function addTest(command: Command): void {
  const { print } = command.terminal;
  const read = addAppSettings(command, ["encryption-key"]);
  command.addOption(jsonOption()).action(async (id: string, options: JsonOption) => {
    await managing(read(), (app) => testWebhook(app, id));
    print(options, { id, delivered: true }, ["The receiver accepted the test event."]);
  });
}
