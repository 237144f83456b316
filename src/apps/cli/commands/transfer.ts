import { existsSync, realpathSync } from "node:fs";
import { Failure, InputError } from "../../../core/contract/errors.js";
import { DETECTED_BYTES, detectEncoding } from "../../../core/text/decode.js";
import { counted } from "../../../core/text/escape.js";
import { decode, peek, readBytes } from "../../../tracker/import/source.js";
import { exportStore, type Transferred } from "../../../tracker/store/backup/export.js";
import { restoreStore } from "../../../tracker/store/backup/restore.js";
import { databaseLocation, dataFolder } from "../../../tracker/store/location.js";
import { withStore } from "../shared/connect.js";
import { addSettings, type JsonOption, jsonOption } from "../shared/flags.js";
import { withWritable } from "../shared/read-only-database.js";
import type { Command } from "../shared/terminal.js";
import { writeToFile, writeToStdout } from "../shared/write-stream.js";

export function addTransfer(program: Command): void {
  addExport(program.command("export").description("Write the whole database to stdout or a file"));
  addRestore(
    program
      .command("restore <file>")
      .description("Fill an empty database from an export, or from stdin for -"),
  );
}

function contents({ counts }: Transferred): string {
  return [
    counted(counts.apps, "app"),
    counted(counts.feedback, "report"),
    counted(counts.changeRequests, "change request"),
    counted(counts.tokens, "token"),
    counted(counts.bindings, "binding"),
  ].join(", ");
}

function keyAdvice({ encryptedBindings, counts }: Transferred): string[] {
  const holders = Object.entries({ binding: encryptedBindings, webhook: counts.webhooks })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun));
  if (holders.length === 0) return [];
  return [
    `The secrets of ${holders.join(" and ")} stay encrypted, and an export does not hold the key. Move the encryption key too: OPENTESTER_LINK_ENCRYPTION_KEY, or else the file encryption-key in ${dataFolder()}.`,
  ];
}

/** A mistyped path must cost neither the last backup nor the database. */
function checkPaths(database: string | undefined, output: string | undefined) {
  const location = databaseLocation(database);
  if (location.includes("://")) return;
  if (!existsSync(location)) {
    throw new Failure("not_found", `There is no database at ${location}. Check --database.`);
  }
  const ownFiles = ["", "-wal", "-shm"].map((suffix) => realpathSync(location) + suffix);
  if (output && existsSync(output) && ownFiles.includes(realpathSync(output))) {
    throw new InputError("--output is the database itself. Name another file.");
  }
}

function addExport(command: Command): void {
  const { print, warn } = command.terminal;
  const read = addSettings(command, ["database"]);
  command
    .option("-o, --output <file>", "Write here instead, readable only by you")
    .addOption(jsonOption())
    .action(async (options: JsonOption & { output?: string }) => {
      const settings = read();
      const output = options.output === "-" ? undefined : options.output;
      checkPaths(settings.database, output);
      async function write(text: AsyncIterable<string>) {
        if (output) return writeToFile(output, text);
        if (await writeToStdout(command.terminal.stdout, text)) return;
        throw new Failure("unavailable", "The export was cut short, as its reader left.");
      }
      const result = await withWritable(settings.database, (database) =>
        withStore({ database }, (store) => exportStore(store, write)),
      );
      const summary = `Exported ${contents(result)}${output ? ` to ${output}` : ""}.`;
      if (output) print(options, result, [summary]);
      else warn(summary);
      warn(...keyAdvice(result));
    });
}

function addRestore(command: Command): void {
  const { print, warn } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (file: string, options: JsonOption) => {
    const settings = read();
    // A file that cannot be read should not leave a new database behind.
    const { head, all } = await peek(readBytes(file, command.terminal), DETECTED_BYTES);
    const text = decode(all, detectEncoding(Buffer.concat(head)), "It is damaged, or no export.");
    const result = await withStore(settings, (store) => restoreStore(store, text));
    print(options, result, [`Restored ${contents(result)}.`]);
    warn(...keyAdvice(result));
    if (result.counts.bindings > 0) {
      warn(
        'Pending jobs are not exported. If any were left, run "opentester-link sweep OWNER/REPO".',
      );
    }
  });
}
