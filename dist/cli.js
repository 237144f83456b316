#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  NAME,
  VERSION
} from "./chunk-5MJIMC5E.js";
import {
  Command,
  CommanderError
} from "./chunk-IRPQ2Q2W.js";
import {
  oneLine
} from "./chunk-UL6IYCQG.js";
import {
  InputError,
  asFailure,
  messageOf
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/shared/terminal.ts
import { once } from "node:events";
var joined = (lines) => lines.map((line) => `${oneLine(line)}
`).join("");
function createTerminal(process2) {
  return {
    env: process2.env,
    cwd: () => process2.cwd(),
    stdout: process2.stdout,
    stderr: process2.stderr,
    // Node opens stdin when it is first read, which few commands do.
    get stdin() {
      return process2.stdin;
    },
    /** Prints `data` under `--json`, and otherwise the lines for people. */
    print: (options, data, lines) => {
      process2.stdout.write(options.json ? `${JSON.stringify(data, null, 2)}
` : joined(lines));
    },
    /** Lines for stderr: errors, progress and advice. */
    warn: (...lines) => void process2.stderr.write(joined(lines)),
    setExitCode: (code) => void (process2.exitCode = code),
    /** Waits for SIGINT or SIGTERM, the first of which then no longer ends the process. */
    interrupted: () => Promise.race([once(process2, "SIGINT"), once(process2, "SIGTERM")])
  };
}
var Command2 = class _Command extends Command {
  constructor(terminal, name) {
    super(name);
    this.terminal = terminal;
  }
  terminal;
  createCommand(name) {
    return new _Command(this.terminal, name);
  }
};

// src/apps/cli/cli.ts
var COMMANDS = [
  [["init"], async () => (await import("./init-UTT7EHFA.js")).addInit],
  [["doctor"], async () => (await import("./doctor-LV4OBZGB.js")).addDoctor],
  [["mcp"], async () => (await import("./mcp-LE3CUP4C.js")).addMcp],
  [["serve"], async () => (await import("./serve-S5DSV4QV.js")).addServe],
  [["scan"], async () => (await import("./scan-NWYQRFCC.js")).addScan],
  [["link", "sweep", "release"], async () => (await import("./link-Z7EKY5HK.js")).addLink],
  [["feedback"], async () => (await import("./feedback-GIMYFS45.js")).addFeedback],
  [["change-request"], async () => (await import("./change-request-DARIKSWT.js")).addChangeRequest],
  [["token"], async () => (await import("./token-YDYHU3MZ.js")).addToken],
  [["app"], async () => (await import("./app-UKHHGMVD.js")).addApp],
  [["repo"], async () => (await import("./repo-PHNBMOUU.js")).addRepo],
  [["webhook"], async () => (await import("./webhook-BNHLNPPE.js")).addWebhook],
  [["jobs"], async () => (await import("./jobs-YJKYURH2.js")).addJobs],
  [["export", "restore"], async () => (await import("./transfer-XD2P4SP4.js")).addTransfer]
];
async function createProgram(terminal, wanted = "") {
  const program = new Command2(terminal, NAME).description("Links OpenTester change requests to pull requests, and gives agents the tools.").version(VERSION).showHelpAfterError("Add --help to see the usage.").configureOutput({
    writeOut: (text) => terminal.stdout.write(text),
    writeErr: (text) => terminal.stderr.write(text),
    // Someone may try a secret as --tracker-token=VALUE.
    outputError: (text, write) => write(text.replace(/(unknown option '[^=']+)=.*'/s, "$1'"))
  }).exitOverride();
  const named = COMMANDS.filter(([names]) => names.includes(wanted));
  for (const [, load] of named.length > 0 ? named : COMMANDS) (await load())(program);
  return program;
}
async function runCli(words2, process2) {
  const terminal = createTerminal(process2);
  const { warn, setExitCode } = terminal;
  terminal.stdout.on("error", (error) => {
    if (error.code === "EPIPE") return;
    warn(`error: Cannot write the output: ${messageOf(error)}. Check where it goes.`);
    setExitCode(1);
  });
  try {
    const program = await createProgram(terminal, words2[0]);
    program.enablePositionalOptions(words2[0] === "release");
    await program.parseAsync(words2, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      setExitCode(error.exitCode === 0 ? 0 : 2);
    } else {
      warn(`error: ${asFailure(error).fullMessage}`);
      setExitCode(error instanceof InputError ? 2 : 1);
    }
  }
}

// src/apps/cli/main.ts
var words = process.argv.slice(2);
if (words[0] === "serve") {
  (await import("node:v8")).setFlagsFromString("--heap-growing-percent=50");
}
await runCli(words, process);
