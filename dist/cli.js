#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Command,
  CommanderError
} from "./chunk-EUAZZE4E.js";
import "./chunk-FKXWCF2D.js";
import {
  InputError,
  NAME,
  VERSION,
  asFailure,
  messageOf,
  warn
} from "./chunk-VAXHWORN.js";

// src/cli/program.ts
var COMMANDS = [
  [["init"], async () => (await import("./init-GAWTFYIO.js")).addInit],
  [["doctor"], async () => (await import("./doctor-SZJPLH3Y.js")).addDoctor],
  [["mcp"], async () => (await import("./mcp-UQUDVSAZ.js")).addMcp],
  [["serve"], async () => (await import("./serve-EBYABK5E.js")).addServe],
  [["scan"], async () => (await import("./scan-BQS2K3DI.js")).addScan],
  [["link", "sweep", "release"], async () => (await import("./link-R7IJOBWE.js")).addLink],
  [["feedback"], async () => (await import("./feedback-PAHFUETY.js")).addFeedback],
  [["change-request"], async () => (await import("./change-request-HFGZ6LTD.js")).addChangeRequest],
  [["token"], async () => (await import("./token-VSSFTE3T.js")).addToken],
  [["app"], async () => (await import("./app-N7EO4PXE.js")).addApp],
  [["repo"], async () => (await import("./repo-JD7ZK36Y.js")).addRepo],
  [["webhook"], async () => (await import("./webhook-C4NR3HTH.js")).addWebhook],
  [["jobs"], async () => (await import("./jobs-KOR7EDBF.js")).addJobs],
  [["export", "restore"], async () => (await import("./transfer-LP4LTOHZ.js")).addTransfer]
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
