#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Command,
  CommanderError
} from "./chunk-EKIS34ZF.js";
import "./chunk-NPKKJDUC.js";
import {
  InputError,
  NAME,
  VERSION,
  asFailure,
  messageOf,
  warn
} from "./chunk-HAS4MHMM.js";

// src/cli/program.ts
var COMMANDS = [
  [["init"], async () => (await import("./init-H7OL4RVD.js")).addInit],
  [["doctor"], async () => (await import("./doctor-CBZPAFJV.js")).addDoctor],
  [["mcp"], async () => (await import("./mcp-4CLIRAWC.js")).addMcp],
  [["serve"], async () => (await import("./serve-6TE3YN5O.js")).addServe],
  [["scan"], async () => (await import("./scan-UO5SLJYQ.js")).addScan],
  [["link", "sweep", "release"], async () => (await import("./link-3NFKPHRO.js")).addLink],
  [["feedback"], async () => (await import("./feedback-VWCZ4COW.js")).addFeedback],
  [["change-request"], async () => (await import("./change-request-JQEKN6ZW.js")).addChangeRequest],
  [["token"], async () => (await import("./token-L7VIBMXZ.js")).addToken],
  [["app"], async () => (await import("./app-DJNS6AMV.js")).addApp],
  [["repo"], async () => (await import("./repo-2BZEFTMT.js")).addRepo],
  [["webhook"], async () => (await import("./webhook-RGMEHTTO.js")).addWebhook],
  [["jobs"], async () => (await import("./jobs-SREGFE73.js")).addJobs],
  [["export", "restore"], async () => (await import("./transfer-MTIRJMA2.js")).addTransfer]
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
