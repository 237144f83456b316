import * as z from "zod";
import { Failure } from "../../core/contract/errors.js";
import type { ImportedFeedback, RowIdentity } from "../../core/contract/imported-feedback.js";
import { parseInput } from "../../core/contract/parse.js";
import { type CheckedRow, rowChecker, TITLE_SOURCES } from "./check.js";
import { Choices } from "./choices.js";
import { ColumnMatcher, type Row } from "./columns.js";
import { DATE_ORDERS, type DateOrder, timeZoneNamed } from "./date-spelling.js";
import { type DateRules, ordersFitting } from "./dates.js";
import { badFile, describeRow, NeedsOption, noTextAmong } from "./problems.js";
import { type Format, readRows } from "./read-rows.js";
import { rowIdentities } from "./source-keys.js";
import type { Source } from "./source.js";
import { Summary } from "./summary.js";

const MOST_PROBLEMS = 10;

export interface ImportOptions extends Format {
  map?: string[];
  mapValue?: string[];
  source?: string;
  dateOrder?: string;
  timeZone?: string;
}

export class BadRows extends Failure {
  /** To print before the message, which names a single problem itself. */
  readonly problems: string[];

  constructor(problems: string[]) {
    const count = `${problems.length}${problems.length < MOST_PROBLEMS ? "" : " or more"}`;
    const cause = problems.length > 1 ? `${count} rows have problems, as above.` : problems.join();
    super("invalid_input", `${cause} Nothing was imported.`);
    this.problems = problems.length > 1 ? problems : [];
  }
}

async function* datesIn(rows: Promise<AsyncIterable<Row>>): AsyncGenerator<string> {
  for await (const { layout, cells } of await rows) {
    for (const { field, index } of layout.columns) {
      const cell = cells[index];
      if (typeof cell === "string" && (field === "createdAt" || field === "updatedAt")) yield cell;
    }
  }
}

function dateRules(
  { dateOrder, timeZone }: ImportOptions,
  rows: () => Promise<AsyncIterable<Row>>,
) {
  const option = z.object({ "--date-order": z.enum(DATE_ORDERS).optional() });
  let orders: Promise<readonly DateOrder[]> | undefined;
  return {
    order: parseInput(option, { "--date-order": dateOrder?.toLowerCase() })["--date-order"],
    orders: () => (orders ??= ordersFitting(datesIn(rows()))),
    zone: timeZone === undefined ? undefined : timeZoneNamed(timeZone),
  } satisfies DateRules;
}

/** Skipping every row for want of a column would pass for a success. */
function refuseTextless({ rows, columns, leftOut }: Summary): void {
  const textFields: string[] = ["title", ...TITLE_SOURCES];
  if (rows === 0 || columns.some(({ field }) => textFields.includes(field))) return;
  throw badFile(noTextAmong([...leftOut, ...columns.map(({ column }) => column)]));
}

/**
 * Reads a file as reports. If any row is bad, `reports` throws before it ends, so its reader must
 * keep nothing until then. `summary` fills as it is read.
 */
export function readReports(source: Source, options: ImportOptions, onRow?: (n: number) => void) {
  const matcher = new ColumnMatcher(options.map ?? []);
  const summary = new Summary();
  const rows = () => readRows(source, options, matcher, summary.format);
  const choices = new Choices(options.mapValue ?? [], (cell, readAs) => {
    summary.addUnknown(cell, readAs);
  });
  const check = rowChecker(dateRules(options, rows), choices);

  async function* reports(): AsyncGenerator<ImportedFeedback> {
    const identityOf = rowIdentities(options.source);
    const problems: string[] = [];
    for await (const row of await rows()) {
      summary.rows++;
      onRow?.(summary.rows);
      let checked: CheckedRow | undefined, identity: RowIdentity | undefined;
      try {
        checked = await check(row);
        identity = checked && identityOf(checked);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        problems.push(`${describeRow(row)}: ${error.message}`);
        if (error instanceof NeedsOption || problems.length === MOST_PROBLEMS)
          throw new BadRows(problems);
        continue;
      }
      summary.add(row, checked);
      // `feedback list` writes the newest first.
      const position = row.layout.ours ? -row.row : row.row;
      if (checked && identity && problems.length === 0)
        yield Object.assign(checked.report, identity, { position });
    }
    if (problems.length > 0) throw new BadRows(problems);
    refuseTextless(summary);
  }

  return { reports: reports(), summary };
}
