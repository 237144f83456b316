import { resolve } from "node:path";
import type { StoreSettings } from "../../../runtime/settings/groups.js";
import type { ImportOptions } from "../../../tracker/import/reports.js";
import { withApp } from "../shared/connect.js";
import { type JsonOption, jsonOption } from "../shared/flags.js";
import { addLocalSettings } from "../shared/local-settings.js";
import type { Command, Terminal } from "../shared/terminal.js";

type Options = ImportOptions & JsonOption & { dryRun?: boolean };

const repeatable = (value: string, earlier: string[] | undefined) => [...(earlier ?? []), value];

export function addImport(command: Command): void {
  const read = addLocalSettings(command);
  command
    .option("--dry-run", "Check the file and show how it reads, but store nothing")
    .option(
      "--map <column=field>",
      'Read a column as a field, as in "Problem=title"; "Notes=" leaves one out. Repeatable',
      repeatable,
    )
    .option(
      "--map-value <word=value>",
      'Read a status, resolution, type or label as one of ours, as in "Shipped=fixed". Repeatable',
      repeatable,
    )
    .option("--sheet <name>", "The sheet of a workbook. Default: the first with a header")
    .option(
      "--source <name>",
      "What the file's own row numbers belong to. Default: worked out from its rows",
    )
    .option("--encoding <name>", "For a file that is not Unicode: shift_jis, euc-kr, windows-1252…")
    .option("--date-order <order>", "How to read 01/02/2026: dmy, mdy or ymd")
    .option("--time-zone <zone>", "For times that name none: UTC, Asia/Tokyo, +09:00…")
    .addOption(jsonOption())
    .action((file: string, options: Options) =>
      importFile(file, options, read(), command.terminal),
    );
}

async function importFile(
  file: string,
  options: Options,
  settings: StoreSettings,
  terminal: Terminal,
) {
  const { openSource } = await import("../../../tracker/import/source.js");
  const { BadRows, readReports } = await import("../../../tracker/import/reports.js");
  const { importFeedback } = await import("../../../tracker/store/import/import-feedback.js");
  const { describeImport, importProgress } = await import("../run/import-output.js");
  const dryRun = options.dryRun ?? false;
  const progress = importProgress(terminal.stderr);
  const { reports, summary } = readReports(
    await openSource(file, terminal),
    options,
    progress.checked,
  );
  const path = file === "-" ? undefined : resolve(file);
  const outcome = await withApp(settings, (store, app) =>
    importFeedback(store, app.id, reports, { dryRun, path, onStored: progress.stored }),
  )
    .finally(progress.end)
    .catch((error: unknown) => {
      if (error instanceof BadRows) terminal.warn(...error.problems);
      throw error;
    });
  const { data, lines } = describeImport(summary, { dryRun, ...outcome });
  terminal.print(options, data, lines);
}
