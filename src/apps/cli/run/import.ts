import { resolve } from "node:path";
import { InputError } from "../../../core/contract/errors.js";
import { counted } from "../../../core/text/escape.js";
import { BadRows, type ImportOptions, readReports } from "../../../tracker/import/reports.js";
import { openSource } from "../../../tracker/import/source.js";
import type { Summary } from "../../../tracker/import/summary.js";
import { importFeedback } from "../../../tracker/store/import/import-feedback.js";
import type { WithRecords } from "../shared/app-settings.js";
import type { JsonOption } from "../shared/flags.js";
import { table } from "../shared/output.js";
import type { Terminal } from "../shared/terminal.js";

export type ImportFlags = ImportOptions & JsonOption & { dryRun?: boolean };

export async function importFile(
  file: string,
  options: ImportFlags,
  withRecords: WithRecords,
  terminal: Terminal,
) {
  const dryRun = options.dryRun ?? false;
  const progress = importProgress(terminal.stderr);
  const { reports, summary } = readReports(
    await openSource(file, terminal),
    options,
    progress.checked,
  );
  const path = file === "-" ? undefined : resolve(file);
  const outcome = await withRecords((_tracker, store, app) => {
    if (app.follows)
      throw new InputError(
        "Reports cannot be imported into a remote tracker or its copy. Name one of your own apps with --app, or unset the tracker.",
      );
    return importFeedback(store, app.id, reports, { dryRun, path, onStored: progress.stored });
  })
    .finally(progress.end)
    .catch((error: unknown) => {
      if (error instanceof BadRows) terminal.warn(...error.problems);
      throw error;
    });
  const { data, lines } = describeImport(summary, { dryRun, ...outcome });
  terminal.print(options, data, lines);
}

/** Progress as one line that is rewritten on a terminal, and as a few lines in a log. */
function importProgress(stream: Terminal["stderr"]) {
  const step = stream.isTTY ? 1000 : 10_000;
  const CLEAR_LINE = "\r\x1b[K";
  let [shown, storedSteps] = [false, 0];
  const show = (text: string) => {
    shown = true;
    stream.write(stream.isTTY ? CLEAR_LINE + text : `${text}\n`);
  };
  return {
    checked: (rows: number) => {
      if (rows % step === 0) show(`Checked ${rows} rows…`);
    },
    stored: (reports: number, total: number) => {
      if (reports < (storedSteps + 1) * step) return;
      storedSteps++;
      show(`Stored ${storedSteps * step} of ${total} reports…`);
    },
    end: () => {
      if (shown && stream.isTTY) stream.write(CLEAR_LINE);
    },
  };
}

const listed = (label: string, items: string[], advice = "") =>
  items.length > 0 && `${label}: ${items.join(", ")}.${advice}`;

function howItWasRead(summary: Summary) {
  const { format, columns, leftOut, unknownValues, titlesMade, shortened, skipped } = summary;
  const description = columns.find(({ field }) => field === "description")?.column;
  return [
    format.sheet !== undefined && `Sheet: "${format.sheet}".`,
    format.encoding !== undefined && `Encoding: ${format.encoding}.`,
    listed(
      "Read",
      columns.map(({ column, field }) => (column === field ? field : `"${column}" as ${field}`)),
    ),
    listed(
      "Left out",
      leftOut.map((name) => `"${name}"`),
    ),
    listed(
      "Not known",
      unknownValues.map(
        ({ word, column, readAs, count }) => `"${word}" in "${column}" as ${readAs} (${count})`,
      ),
      ' Choose otherwise with --map-value "WORD=VALUE".',
    ),
    titlesMade > 0 &&
      `Made ${counted(titlesMade, "title")} from the first sentence of ${description ? `"${description}"` : "the text"}.`,
    shortened.titles > 0 &&
      `Shortened ${counted(shortened.titles, "title")}. The whole title starts the description.`,
    shortened.texts > 0 &&
      `Shortened the text of ${counted(shortened.texts, "report")}. The rest is in the report's notes.`,
    skipped > 0 && `Skipped ${counted(skipped, "row")} with no text.`,
  ].filter((line) => line !== false);
}

function preview(summary: Summary): string[] {
  const rows = summary.preview.map((r) => [r.createdAt ?? "now", r.kind, r.status, r.title]);
  return rows.length > 0 ? table(["CREATED", "KIND", "STATUS", "TITLE"], rows, "") : [];
}

/** What an import did, for `--json` and for people. */
function describeImport(
  summary: Summary,
  { dryRun, imported, retitled }: { dryRun: boolean; imported: number; retitled: number },
) {
  const { rows, skipped, columns, leftOut, unknownValues, titlesMade, shortened, format } = summary;
  const duplicates = rows - skipped - imported;
  const counts = { dryRun, rows, imported, duplicates, retitled, skipped, titlesMade, shortened };
  return {
    data: { ...counts, columns, leftOut, unknownValues, ...format },
    lines: [
      ...howItWasRead(summary),
      ...(dryRun ? preview(summary) : []),
      `${dryRun ? "Would import" : "Imported"} ${counted(imported, "report")}` +
        (duplicates > 0 ? `; ${duplicates} already there` : "") +
        (retitled > 0 ? ` (${retitled} with the same key and another title).` : ".") +
        (rows === 0 ? " The file has no rows." : ""),
    ],
  };
}
