#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Command,
  CommanderError
} from "./chunk-HE3BCDE6.js";
import "./chunk-MM5GVI3O.js";
import {
  InputError,
  NAME,
  VERSION,
  asFailure,
  messageOf,
  warn
} from "./chunk-IAAWMHIL.js";

// src/cli/program.ts
var COMMANDS = [
  [["init"], async () => (await import("./init-Z2MU4SIK.js")).addInit],
  [["doctor"], async () => (await import("./doctor-MR5NILMS.js")).addDoctor],
  [["mcp"], async () => (await import("./mcp-KHLQXTC3.js")).addMcp],
  [["serve"], async () => (await import("./serve-QKJWIXZC.js")).addServe],
  [["scan"], async () => (await import("./scan-E5LOFUKB.js")).addScan],
  [["link", "sweep", "release"], async () => (await import("./link-33WMC7WG.js")).addLink],
  [["feedback"], async () => (await import("./feedback-WVZYZ2NW.js")).addFeedback],
  [["change-request"], async () => (await import("./change-request-37ZPGGYW.js")).addChangeRequest],
  [["token"], async () => (await import("./token-DGJ5KPW6.js")).addToken],
  [["app"], async () => (await import("./app-777ECGD4.js")).addApp],
  [["repo"], async () => (await import("./repo-LOWAKLW2.js")).addRepo],
  [["webhook"], async () => (await import("./webhook-5FW3RTE3.js")).addWebhook],
  [["jobs"], async () => (await import("./jobs-BN6AY67Y.js")).addJobs],
  [["export", "restore"], async () => (await import("./transfer-24VCJ23W.js")).addTransfer]
];
async function createProgram(wanted = "") {
  const program = new Command(NAME).description("Links OpenTester change requests to pull requests, and gives agents the tools.").version(VERSION).showHelpAfterError("Add --help to see the usage.").configureOutput({
    outputError: (text, write) => write(text.replace(/(unknown option '[^=']+)=.*'/s, "$1'"))
  }).exitOverride();
  const named = COMMANDS.filter(([names]) => names.includes(wanted));
  for (const [, load] of named.length > 0 ? named : COMMANDS) (await load())(program);
  return program;
}

// src/cli/main.ts
process.stdout.on("error", (error) => {
  if (error.code === "EPIPE") return;
  warn(`error: Cannot write the output: ${messageOf(error)}. Check where it goes.`);
  process.exitCode = 1;
});
try {
  const wanted = process.argv[2];
  const program = await createProgram(wanted);
  await program.enablePositionalOptions(wanted === "release").parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    warn(`error: ${asFailure(error).fullMessage}`);
    process.exitCode = error instanceof InputError ? 2 : 1;
  }
}
