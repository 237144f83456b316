#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  warn
} from "./chunk-JSMZ3DSB.js";
import {
  Command,
  CommanderError
} from "./chunk-D2LOTQI3.js";
import {
  InputError,
  NAME,
  VERSION,
  asFailure,
  messageOf
} from "./chunk-FTUIYBR7.js";

// src/cli/program.ts
var COMMANDS = [
  [["init"], async () => (await import("./init-ZWZFI6C7.js")).addInit],
  [["doctor"], async () => (await import("./doctor-3XRRMXNT.js")).addDoctor],
  [["mcp"], async () => (await import("./mcp-UEGQMSBZ.js")).addMcp],
  [["serve"], async () => (await import("./serve-K2X2ZEKF.js")).addServe],
  [["scan"], async () => (await import("./scan-YOWLXLPQ.js")).addScan],
  [["link", "sweep", "release"], async () => (await import("./link-NKK5FRGC.js")).addLink],
  [["feedback"], async () => (await import("./feedback-AMGNCPCV.js")).addFeedback],
  [["change-request"], async () => (await import("./change-request-74TTKOAC.js")).addChangeRequest],
  [["token"], async () => (await import("./token-XJBD7FKO.js")).addToken],
  [["app"], async () => (await import("./app-ZGQ3IBVW.js")).addApp],
  [["repo"], async () => (await import("./repo-AVWKULFB.js")).addRepo],
  [["webhook"], async () => (await import("./webhook-YVVIVM73.js")).addWebhook],
  [["jobs"], async () => (await import("./jobs-LO6L3VDN.js")).addJobs],
  [["export", "restore"], async () => (await import("./transfer-PZNOHVBF.js")).addTransfer]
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
