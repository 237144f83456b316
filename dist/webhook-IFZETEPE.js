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
  EVENT_TYPES,
  GITHUB_SETTINGS,
  STORE_SETTINGS,
  WEBHOOK_FORMATS,
  print,
  table,
  warn,
  withApp
} from "./chunk-XC4ZPBWL.js";

// src/cli/commands/webhook.ts
var loadManage = () => import("./manage-ZZN4C77K.js");
var loadStored = () => import("./webhooks-X76JGUHI.js");
function addWebhook(program) {
  const group = program.command("webhook").description("Send an app's events to other services");
  addAdd(group.command("add <url>").description("Send events to a URL, read from stdin for -"));
  addList(group.command("list").description("List the webhooks"));
  addRemove(group.command("remove <id>").description("Remove a webhook and its deliveries"));
  addTest(group.command("test <id>").description("Send a test event now, and say how it went"));
}
async function managing(settings, task) {
  const { sealer } = await import("./sealing-GYTWMN2Y.js");
  return withApp(
    settings,
    ({ db }, app) => task({ db, app, sealer: sealer(settings["encryption-key"]) })
  );
}
function addAdd(command) {
  const read = addSettings(command, [...STORE_SETTINGS, "encryption-key", ...GITHUB_SETTINGS]);
  command.requiredOption("--event <name...>", `One or more of: ${EVENT_TYPES.join(", ")}`).option("--format <format>", `One of: ${WEBHOOK_FORMATS.join(", ")}`, "standard").option("--name <name>", "What to call it in lists, since its URL is never shown again").option("--allow-private", "Let its host have a private or link-local address").addOption(jsonOption()).action(async (given, options) => {
    const settings = read();
    const { text } = await import("node:stream/consumers");
    const url = given === "-" ? (await text(process.stdin)).trim() : given;
    const input = { ...options, url, event: options.event.flatMap((name) => name.split(",")) };
    const { addWebhook: add } = await loadManage();
    const { id, secret } = await managing(settings, (app) => add(app, input, settings));
    const lines = [`Added the webhook ${id}.`, ...secret ? [`Signing secret: ${secret}`] : []];
    print(options, { id, secret }, lines);
    if (options.json) return;
    if (secret) warn("Copy the secret now: it is never shown again.");
    warn(
      `"opentester-link serve" sends the events. Try it with "opentester-link webhook test ${id}".`
    );
  });
}
function addList(command) {
  const read = addSettings(command, STORE_SETTINGS);
  command.addOption(jsonOption()).action(async (options) => {
    const { listWebhooks } = await loadStored();
    const webhooks = await withApp(read(), ({ db }, app) => listWebhooks(db, app.id));
    const rows = webhooks.map(({ id, format, pending, failed, events, name }) => [
      id,
      format,
      `${pending}`,
      `${failed}`,
      events.join(" "),
      name
    ]);
    const header = ["ID", "FORMAT", "PENDING", "FAILED", "EVENTS", "NAME"];
    const none = 'No webhooks yet. Add one with "opentester-link webhook add".';
    print(options, { webhooks }, table(header, rows, none));
  });
}
function addRemove(command) {
  const read = addSettings(command, STORE_SETTINGS);
  command.addOption(jsonOption()).action(async (id, options) => {
    const { removeWebhook } = await loadStored();
    const { discardFailedJobs } = await import("./failed-RVMXNRFO.js");
    await withApp(read(), async (store, app) => {
      await removeWebhook(store.db, app.id, id);
      await withQueues(
        store,
        ({ webhooks }) => discardFailedJobs(webhooks, ({ webhookId }) => Promise.resolve(webhookId !== id))
      );
    });
    print(options, { id }, [`Removed the webhook ${id}.`]);
  });
}
function addTest(command) {
  const read = addSettings(command, [...STORE_SETTINGS, "encryption-key"]);
  command.addOption(jsonOption()).action(async (id, options) => {
    const { testWebhook } = await loadManage();
    await managing(read(), (app) => testWebhook(app, id));
    print(options, { id, delivered: true }, ["The receiver accepted the test event."]);
  });
}
export {
  addWebhook
};
