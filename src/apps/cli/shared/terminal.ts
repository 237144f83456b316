import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { Command as BaseCommand } from "commander";
import { oneLine } from "../../../core/text/escape.js";
import type { Environment } from "../../../runtime/settings/read.js";

type Stream<Kind> = Kind & { isTTY?: boolean; fd?: number };

/** What a command uses of its process, which also emits the signals. */
export interface Process extends NodeJS.EventEmitter {
  env: Environment;
  cwd(): string;
  stdin: Stream<Readable>;
  stdout: Stream<Writable>;
  stderr: Stream<Writable>;
  exitCode?: number | string | undefined;
}

/** Other people's text in these lines cannot steer the terminal. */
const joined = (lines: string[]) => lines.map((line) => `${oneLine(line)}\n`).join("");

export type Terminal = ReturnType<typeof createTerminal>;

/** A command's way to the outside. Commands use this, and never the global `process`. */
export function createTerminal(process: Process) {
  return {
    env: process.env,
    cwd: () => process.cwd(),
    stdout: process.stdout,
    stderr: process.stderr,
    // Node opens stdin when it is first read, which few commands do.
    get stdin() {
      return process.stdin;
    },

    /** Prints `data` under `--json`, and otherwise the lines for people. */
    print: (options: { json?: boolean }, data: object, lines: string[]): void => {
      process.stdout.write(options.json ? `${JSON.stringify(data, null, 2)}\n` : joined(lines));
    },

    /** Lines for stderr: errors, progress and advice. */
    warn: (...lines: string[]): void => void process.stderr.write(joined(lines)),

    setExitCode: (code: number): void => void (process.exitCode = code),

    /** Waits for SIGINT or SIGTERM, the first of which then no longer ends the process. */
    interrupted: (): Promise<unknown> =>
      Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]),
  };
}

/** Commander's command, which hands the terminal down to its subcommands. */
export class Command extends BaseCommand {
  constructor(
    readonly terminal: Terminal,
    name?: string,
  ) {
    super(name);
  }

  override createCommand(name?: string): Command {
    return new Command(this.terminal, name);
  }
}
