#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { asFailure, InputError, messageOf } from "../../core/contract/errors.js";
import { NAME, VERSION } from "../../runtime/package.js";
import { warn } from "./shared/output.js";

/** Each file of commands, with the names that it adds. */
const COMMANDS: [string[], () => Promise<(program: Command) => void>][] = [
  [["init"], async () => (await import("./commands/init.js")).addInit],
  [["doctor"], async () => (await import("./commands/doctor.js")).addDoctor],
  [["mcp"], async () => (await import("./commands/mcp.js")).addMcp],
  [["serve"], async () => (await import("./commands/serve.js")).addServe],
  [["scan"], async () => (await import("./commands/scan.js")).addScan],
  [["link", "sweep", "release"], async () => (await import("./commands/link.js")).addLink],
  [["feedback"], async () => (await import("./commands/feedback.js")).addFeedback],
  [["change-request"], async () => (await import("./commands/change-request.js")).addChangeRequest],
  [["token"], async () => (await import("./commands/token.js")).addToken],
  [["app"], async () => (await import("./commands/app.js")).addApp],
  [["repo"], async () => (await import("./commands/repo.js")).addRepo],
  [["webhook"], async () => (await import("./commands/webhook.js")).addWebhook],
  [["jobs"], async () => (await import("./commands/jobs.js")).addJobs],
  [["export", "restore"], async () => (await import("./commands/transfer.js")).addTransfer],
];

/** Defining every command slows start-up, so only the wanted one is, if there is one by that name. */
export async function createProgram(wanted = ""): Promise<Command> {
  const program = new Command(NAME)
    .description("Links OpenTester change requests to pull requests, and gives agents the tools.")
    .version(VERSION)
    .showHelpAfterError("Add --help to see the usage.")
    // Someone may try a secret as --tracker-token=VALUE.
    .configureOutput({
      outputError: (text, write) => write(text.replace(/(unknown option '[^=']+)=.*'/s, "$1'")),
    })
    .exitOverride();
  const named = COMMANDS.filter(([names]) => names.includes(wanted));
  for (const [, load] of named.length > 0 ? named : COMMANDS) (await load())(program);
  return program;
}

// A reader such as `head` may leave before we are done.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  warn(`error: Cannot write the output: ${messageOf(error)}. Check where it goes.`);
  process.exitCode = 1;
});

try {
  const wanted = process.argv[2];
  const program = await createProgram(wanted);
  // `release` has a --version of its own. Everywhere else that flag prints ours.
  await program.enablePositionalOptions(wanted === "release").parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    warn(`error: ${asFailure(error).fullMessage}`);
    process.exitCode = error instanceof InputError ? 2 : 1;
  }
}
