import { CommanderError } from "commander";
import { asFailure, InputError, messageOf } from "../../core/contract/errors.js";
import { NAME, VERSION } from "../../runtime/package.js";
import { Command, createTerminal, type Process, type Terminal } from "./shared/terminal.js";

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
export async function createProgram(terminal: Terminal, wanted = ""): Promise<Command> {
  const program = new Command(terminal, NAME)
    .description("Links OpenTester change requests to pull requests, and gives agents the tools.")
    .version(VERSION)
    .showHelpAfterError("Add --help to see the usage.")
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
      // Someone may try a secret as --tracker-token=VALUE.
      outputError: (text, write) => write(text.replace(/(unknown option '[^=']+)=.*'/s, "$1'")),
    })
    .exitOverride();
  const named = COMMANDS.filter(([names]) => names.includes(wanted));
  for (const [, load] of named.length > 0 ? named : COMMANDS) (await load())(program);
  return program;
}

/** Runs the command that `words` name, and sets the process's exit code. */
export async function runCli(words: string[], process: Process): Promise<void> {
  const terminal = createTerminal(process);
  const { warn, setExitCode } = terminal;
  terminal.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave before we are done.
    if (error.code === "EPIPE") return;
    warn(`error: Cannot write the output: ${messageOf(error)}. Check where it goes.`);
    setExitCode(1);
  });
  try {
    const program = await createProgram(terminal, words[0]);
    // `release` has a --version of its own. Everywhere else that flag prints ours.
    program.enablePositionalOptions(words[0] === "release");
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      setExitCode(error.exitCode === 0 ? 0 : 2);
    } else {
      warn(`error: ${asFailure(error).fullMessage}`);
      setExitCode(error instanceof InputError ? 2 : 1);
    }
  }
}
