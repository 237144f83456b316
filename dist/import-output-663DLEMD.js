import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  counted,
  table
} from "./chunk-XC4ZPBWL.js";

// src/cli/import-output.ts
function importProgress(stream) {
  const step = stream.isTTY ? 1e3 : 1e4;
  const CLEAR_LINE = "\r\x1B[K";
  let [shown, storedSteps] = [false, 0];
  const show = (text) => {
    shown = true;
    stream.write(stream.isTTY ? CLEAR_LINE + text : `${text}
`);
  };
  return {
    checked: (rows) => {
      if (rows % step === 0) show(`Checked ${rows} rows\u2026`);
    },
    stored: (reports, total) => {
      if (reports < (storedSteps + 1) * step) return;
      storedSteps++;
      show(`Stored ${storedSteps * step} of ${total} reports\u2026`);
    },
    end: () => {
      if (shown && stream.isTTY) stream.write(CLEAR_LINE);
    }
  };
}
var listed = (label, items, advice = "") => items.length > 0 && `${label}: ${items.join(", ")}.${advice}`;
function howItWasRead(summary) {
  const { format, columns, leftOut, unknownValues, titlesMade, shortened, skipped } = summary;
  const description = columns.find(({ field }) => field === "description")?.column;
  return [
    format.sheet !== void 0 && `Sheet: "${format.sheet}".`,
    format.encoding !== void 0 && `Encoding: ${format.encoding}.`,
    listed(
      "Read",
      columns.map(({ column, field }) => column === field ? field : `"${column}" as ${field}`)
    ),
    listed(
      "Left out",
      leftOut.map((name) => `"${name}"`)
    ),
    listed(
      "Not known",
      unknownValues.map(
        ({ word, column, readAs, count }) => `"${word}" in "${column}" as ${readAs} (${count})`
      ),
      ' Choose otherwise with --map-value "WORD=VALUE".'
    ),
    titlesMade > 0 && `Made ${counted(titlesMade, "title")} from the first sentence of ${description ? `"${description}"` : "the text"}.`,
    shortened.titles > 0 && `Shortened ${counted(shortened.titles, "title")}. The whole title starts the description.`,
    shortened.texts > 0 && `Shortened the text of ${counted(shortened.texts, "report")}. The rest is in the report's notes.`,
    skipped > 0 && `Skipped ${counted(skipped, "row")} with no text.`
  ].filter((line) => line !== false);
}
function preview(summary) {
  const rows = summary.preview.map((r) => [r.createdAt ?? "now", r.kind, r.status, r.title]);
  return rows.length > 0 ? table(["CREATED", "KIND", "STATUS", "TITLE"], rows, "") : [];
}
function describeImport(summary, { dryRun, imported, retitled }) {
  const { rows, skipped, columns, leftOut, unknownValues, titlesMade, shortened, format } = summary;
  const duplicates = rows - skipped - imported;
  const counts = { dryRun, rows, imported, duplicates, retitled, skipped, titlesMade, shortened };
  return {
    data: { ...counts, columns, leftOut, unknownValues, ...format },
    lines: [
      ...howItWasRead(summary),
      ...dryRun ? preview(summary) : [],
      `${dryRun ? "Would import" : "Imported"} ${counted(imported, "report")}` + (duplicates > 0 ? `; ${duplicates} already there` : "") + (retitled > 0 ? ` (${retitled} with the same key and another title).` : ".") + (rows === 0 ? " The file has no rows." : "")
    ]
  };
}
export {
  describeImport,
  importProgress
};
