import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings,
  jsonOption
} from "./chunk-SCNKQPOG.js";
import "./chunk-JIR5MLFK.js";
import "./chunk-QSCF4QBX.js";
import {
  Failure,
  InputError,
  counted,
  print,
  warn,
  withStore
} from "./chunk-XC4ZPBWL.js";

// src/cli/commands/transfer.ts
import { existsSync, realpathSync } from "node:fs";
function addTransfer(program) {
  addExport(program.command("export").description("Write the whole database to stdout or a file"));
  addRestore(
    program.command("restore <file>").description("Fill an empty database from an export, or from stdin for -")
  );
}
function contents({ counts }) {
  return [
    counted(counts.apps, "app"),
    counted(counts.feedback, "report"),
    counted(counts.changeRequests, "change request"),
    counted(counts.tokens, "token"),
    counted(counts.bindings, "binding")
  ].join(", ");
}
async function keyAdvice({ encryptedBindings, counts }) {
  const holders = Object.entries({ binding: encryptedBindings, webhook: counts.webhooks }).filter(([, count]) => count > 0).map(([noun, count]) => counted(count, noun));
  if (holders.length === 0) return [];
  const { dataFolder } = await import("./location-SGMZSUGE.js");
  return [
    `The secrets of ${holders.join(" and ")} stay encrypted, and an export does not hold the key. Move the encryption key too: OPENTESTER_LINK_ENCRYPTION_KEY, or else the file encryption-key in ${dataFolder()}.`
  ];
}
async function checkPaths(database, output) {
  const { databaseLocation } = await import("./location-SGMZSUGE.js");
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
function addExport(command) {
  const read = addSettings(command, ["database"]);
  command.option("-o, --output <file>", "Write here instead, readable only by you").addOption(jsonOption()).action(async (options) => {
    const { exportStore } = await import("./export-7OLDH2WH.js");
    const { writeToFile, writeToStdout } = await import("./write-stream-G4E2QUCX.js");
    const { withWritable } = await import("./read-only-database-VUYBWMGA.js");
    const settings = read();
    const output = options.output === "-" ? void 0 : options.output;
    await checkPaths(settings.database, output);
    async function write(text) {
      if (output) return writeToFile(output, text);
      if (await writeToStdout(text)) return;
      throw new Failure("unavailable", "The export was cut short, as its reader left.");
    }
    const result = await withWritable(
      settings.database,
      (database) => withStore({ database }, (store) => exportStore(store, write))
    );
    const summary = `Exported ${contents(result)}${output ? ` to ${output}` : ""}.`;
    if (output) print(options, result, [summary]);
    else warn(summary);
    warn(...await keyAdvice(result));
  });
}
function addRestore(command) {
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (file, options) => {
    const { decode } = await import("./decode-4DJIOKFZ.js");
    const { peek, readBytes } = await import("./source-6KX572CA.js");
    const { restoreStore } = await import("./restore-CQ4XSAEZ.js");
    const settings = read();
    const { all } = await peek(
      decode(readBytes(file), void 0, "It is damaged, or no export."),
      1
    );
    const result = await withStore(settings, (store) => restoreStore(store, all));
    print(options, result, [`Restored ${contents(result)}.`]);
    warn(...await keyAdvice(result));
    if (result.counts.bindings > 0) {
      warn(
        'Pending jobs are not exported. If any were left, run "opentester-link sweep OWNER/REPO".'
      );
    }
  });
}
export {
  addTransfer
};
