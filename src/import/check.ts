import { uuid } from "../contract/fields.js";
import type { ImportedFeedback } from "../contract/imported-feedback.js";
import { addFeedbackInput } from "../contract/inputs.js";
import { parseInput } from "../contract/parse.js";
import { type Cells, cellsOf, leaveOutAdvice } from "./cells.js";
import { hasTitle, noTitleAmong } from "./columns.js";
import { type DateRules, readDate } from "./dates.js";
import { badFile, quote } from "./problems.js";
import type { Row } from "./row.js";
import { KINDS, lookUpIn, STATUSES } from "./vocabulary.js";

export type CheckedRow = Omit<ImportedFeedback, "sourceKey" | "position">;

function chooser<Name extends string>(table: Record<Name, string>) {
  const lookUp = lookUpIn(table);
  return (cell: Cells["kind"]) => {
    if (!cell) return undefined;
    const choice = lookUp(cell.text);
    if (choice) return choice.name;
    throw badFile(
      `${quote(cell.text)} in ${quote(cell.column)} must be one of: ${Object.keys(table).join(", ")}. Change it, or ${leaveOutAdvice(cell.column)}.`,
    );
  };
}

function refuseExtraCells({ cells, layout: { names } }: Row): void {
  if (cells.slice(names.length).every((cell) => String(cell).trim() === "")) return;
  throw badFile(
    `It has ${cells.length} cells, and the header has ${names.length}. Put text that holds the separator in quotation marks.`,
  );
}

/** Gives a function that holds a row to the rules of any other report. */
export function rowChecker(dates: DateRules): (row: Row) => Promise<CheckedRow> {
  const [kindOf, statusOf, id] = [chooser(KINDS), chooser(STATUSES), uuid()];
  const dateOf = (cell: Cells["createdAt"]) => cell && readDate(cell.text, cell.column, dates);
  return async (row) => {
    if (!hasTitle(row.layout)) throw badFile(noTitleAmong(row.layout.names));
    refuseExtraCells(row);
    const cells = cellsOf(row);
    const fields = parseInput(addFeedbackInput, {
      kind: kindOf(cells.kind),
      title: cells.title?.text ?? "",
      description: cells.description?.text,
      stepsToReproduce: cells.stepsToReproduce?.text,
      expectedResult: cells.expectedResult?.text,
      actualResult: cells.actualResult?.text,
      appVersion: cells.appVersion?.text,
      deviceInfo: cells.deviceInfo?.text,
    });
    return Object.assign(fields, {
      // Row numbers and the like repeat from one file to the next, so only a UUID is an identity.
      id: cells.id?.text.length === 36 ? id.safeParse(cells.id.text).data : undefined,
      status: statusOf(cells.status) ?? "open",
      createdAt: await dateOf(cells.createdAt),
      updatedAt: await dateOf(cells.updatedAt),
    });
  };
}
