#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Command,
  CommanderError
} from "./chunk-JIR5MLFK.js";
import "./chunk-QSCF4QBX.js";
import {
  InputError,
  NAME,
  VERSION,
  asFailure,
  messageOf,
  warn
} from "./chunk-XC4ZPBWL.js";

// src/cli/program.ts
var COMMANDS = [
  [["init"], async () => (await import("./init-PMWHKVHK.js")).addInit],
  [["doctor"], async () => (await import("./doctor-4WBVIQOQ.js")).addDoctor],
  [["mcp"], async () => (await import("./mcp-BBLQGKFR.js")).addMcp],
  [["serve"], async () => (await import("./serve-HGYS5HOG.js")).addServe],
  [["scan"], async () => (await import("./scan-BB5AWZIU.js")).addScan],
  [["link", "sweep", "release"], async () => (await import("./link-DA5ZJ3ZT.js")).addLink],
  [["feedback"], async () => (await import("./feedback-DMHIPWSK.js")).addFeedback],
  [["change-request"], async () => (await import("./change-request-2KU5MFV7.js")).addChangeRequest],
  [["token"], async () => (await import("./token-I752VFNT.js")).addToken],
  [["app"], async () => (await import("./app-4DLYNUG3.js")).addApp],
  [["repo"], async () => (await import("./repo-5LOHRWKZ.js")).addRepo],
  [["webhook"], async () => (await import("./webhook-IFZETEPE.js")).addWebhook],
  [["jobs"], async () => (await import("./jobs-MU7OHN4T.js")).addJobs],
  [["export", "restore"], async () => (await import("./transfer-RJK3DU32.js")).addTransfer]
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
