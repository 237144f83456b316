import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  EVENT_TYPES,
  WEBHOOK_FORMATS,
  addWebhook,
  enableWebhook,
  listWebhooks,
  removeWebhook,
  testWebhook
} from "./chunk-FBRPAVWE.js";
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
  addAppSettings
} from "./chunk-PATFMO7B.js";
import {
  table
} from "./chunk-MUHHPFC5.js";
import "./chunk-MKZQBD7Q.js";
import {
  withApp
} from "./chunk-3LGLU565.js";
import "./chunk-XCZO7CKZ.js";
import "./chunk-3KU5OB7O.js";
import "./chunk-7HHW7I7K.js";
import "./chunk-DRS3IZNL.js";
import "./chunk-L74QT7TO.js";
import "./chunk-O3IQ42G4.js";
import "./chunk-RVMIEXGS.js";
import "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import "./chunk-QNH6O5IC.js";
import "./chunk-JAEJMHS6.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import "./chunk-JY2SGBD4.js";
import "./chunk-AWKN5HHT.js";
import "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-T2N4CCQK.js";
import "./chunk-VOIDLRSP.js";
import "./chunk-5MJIMC5E.js";
import "./chunk-QJU52MXM.js";
import {
  jsonOption
} from "./chunk-QXLJJMYG.js";
import {
  GITHUB_SETTINGS
} from "./chunk-OLT5ELYI.js";
import "./chunk-IRPQ2Q2W.js";
import "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-I3HBJN7S.js";
import "./chunk-ZOHNUGHJ.js";
import "./chunk-CVNNLPLP.js";
import "./chunk-W2T43Q2V.js";
import "./chunk-XI3PSGCP.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/commands/webhook.ts
import { text } from "node:stream/consumers";
function addWebhook2(program) {
  const group = program.command("webhook").description("Send an app's events to other services");
  addAdd(group.command("add <url>").description("Send events to a URL, read from stdin for -"));
  addList(group.command("list").description("List the webhooks"));
  addEnable(group.command("enable <id>").description("Send again to a webhook that was disabled"));
  addRemove(group.command("remove <id>").description("Remove a webhook and its deliveries"));
  addTest(group.command("test <id>").description("Send a test event now, and say how it went"));
}
function managing(settings, task) {
  return withApp(
    settings,
    ({ db }, app) => task({ db, app, sealer: sealer(settings["encryption-key"]) })
  );
}
function addAdd(command) {
  const { print, warn } = command.terminal;
  const read = addAppSettings(command, ["encryption-key", ...GITHUB_SETTINGS]);
  command.requiredOption("--event <name...>", `One or more of: ${EVENT_TYPES.join(", ")}`).option("--format <format>", `One of: ${WEBHOOK_FORMATS.join(", ")}`, "standard").option("--name <name>", "What to call it in lists, since its URL is never shown again").option("--allow-private", "Let its host have a private or link-local address").addOption(jsonOption()).action(async (given, options) => {
    const settings = read();
    const url = given === "-" ? (await text(command.terminal.stdin)).trim() : given;
    const input = { ...options, url, event: options.event.flatMap((name) => name.split(",")) };
    const { id, secret } = await managing(settings, (app) => addWebhook(app, input, settings));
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
  const { print } = command.terminal;
  const read = addAppSettings(command);
  command.addOption(jsonOption()).action(async (options) => {
    const webhooks = await withApp(read(), ({ db }, app) => listWebhooks(db, app.id));
    const rows = webhooks.map(({ id, disabledReason, format, pending, failed, events, name }) => [
      id,
      disabledReason ? "disabled" : "enabled",
      format,
      `${pending}`,
      `${failed}`,
      events.join(" "),
      name
    ]);
    const header = ["ID", "STATE", "FORMAT", "PENDING", "FAILED", "EVENTS", "NAME"];
    const none = 'No webhooks yet. Add one with "opentester-link webhook add".';
    print(options, { webhooks }, table(header, rows, none));
  });
}
function addEnable(command) {
  const read = addAppSettings(command);
  command.addOption(jsonOption()).action(async (id, options) => {
    await withApp(read(), ({ db }, app) => enableWebhook(db, app.id, id));
    command.terminal.print(options, { id }, [
      `Enabled the webhook ${id}. Its pending events will be sent.`
    ]);
  });
}
function addRemove(command) {
  const { env, print } = command.terminal;
  const read = addAppSettings(command);
  command.addOption(jsonOption()).action(async (id, options) => {
    await withApp(
      read(),
      (store, app) => withQueues(store, queueSettings(env), ({ webhooks }) => removeWebhook(webhooks, app.id, id))
    );
    print(options, { id }, [`Removed the webhook ${id}.`]);
  });
}
function addTest(command) {
  const { print } = command.terminal;
  const read = addAppSettings(command, ["encryption-key"]);
  command.addOption(jsonOption()).action(async (id, options) => {
    await managing(read(), (app) => testWebhook(app, id));
    print(options, { id, delivered: true }, ["The receiver accepted the test event."]);
  });
}
export {
  addWebhook2 as addWebhook
};
