import {
  type Column,
  type ColumnMatcher,
  hasField,
  type Layout,
  namesAPerson,
  type Row,
} from "./columns.js";
import { fieldInPhrase, isEmailAddress } from "./header-names.js";

/** Only the first rows decide, so that the choice stays the same while a sheet grows. */
const ROWS_SAMPLED = 50;
/** How much a header such as "What went wrong?" counts beside the length of the answers. */
const HEADER_WEIGHT = 5;

const isText = (cell: unknown): cell is string =>
  typeof cell === "string" && /\p{L}{2}/u.test(cell) && !/^\s*https?:\S+\s*$/.test(cell);
// Longer than a name, which a column such as "Who are you?" would hold.
const isSentence = (cell: string) =>
  cell.trim().split(/\s+/).length > 3 ||
  (/[\u3040-\u30ff\uac00-\ud7af]/.test(cell) && cell.length > 9);

/** The columns that hold free text, the likeliest description first. */
function textColumns(sample: Row[], matcher: ColumnMatcher): string[] {
  const answers = new Map<string, Set<string>>();
  for (const { layout, cells } of sample) {
    for (const [index, name] of layout.names.entries()) {
      const cell = cells[index];
      if (!isText(cell) || layout.columns.some((column) => column.index === index)) continue;
      // Answers picked from a list repeat, so only distinct ones count.
      answers.set(name, (answers.get(name) ?? new Set<string>()).add(cell.trim()));
    }
  }
  const titled = sample.some(({ layout }) => hasField(layout, "title"));
  const scored = [...answers].flatMap(([name, distinct]) => {
    const cells = [...distinct];
    if (namesAPerson(name) || matcher.isMapped(name) || cells.some(isEmailAddress)) return [];
    const asksForText = fieldInPhrase(name) === "description";
    // Beside a title, "Comment" is a tracker's thread, with its writers' names.
    if (titled && (!asksForText || /comment|コメント/i.test(name))) return [];
    if (!asksForText && !cells.some(isSentence)) return [];
    return { name, score: cells.join("").length * (asksForText ? HEADER_WEIGHT : 1) };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ name }) => name);
}

/** A form with sections asks each person one of several questions, so one column may not be enough. */
function mainTextColumns(sample: Row[], matcher: ColumnMatcher): string[] {
  let withoutText = sample;
  return textColumns(sample, matcher).filter((name) => {
    const before = withoutText.length;
    withoutText = withoutText.filter(
      ({ layout, cells }) => !isText(cells[layout.names.indexOf(name)]),
    );
    return withoutText.length < before;
  });
}

function withDescription(layout: Layout, names: string[]): Layout {
  if (hasField(layout, "description")) return layout;
  const added = names
    .map((name): Column => ({
      index: layout.names.indexOf(name),
      name: name.trim(),
      field: "description",
      by: "guess",
    }))
    .filter(({ index }) => index >= 0);
  return { ...layout, columns: [...added, ...layout.columns] };
}

/** Where no column is named as the description, gives that field to the main column of free text. */
export async function* withMainText(rows: AsyncGenerator<Row>, matcher: ColumnMatcher) {
  const sample: Row[] = [];
  try {
    for (let next; sample.length < ROWS_SAMPLED && !(next = await rows.next()).done;) {
      sample.push(next.value);
    }
    const described = sample.some(({ layout }) => hasField(layout, "description"));
    const names = described ? [] : mainTextColumns(sample, matcher);
    const layouts = new WeakMap<Layout, Layout>();
    for (const part of [sample, rows]) {
      if (names.length === 0) yield* part;
      else {
        for await (const row of part) {
          const layout = layouts.get(row.layout) ?? withDescription(row.layout, names);
          layouts.set(row.layout, layout);
          yield { ...row, layout };
        }
      }
    }
  } finally {
    await rows.return(undefined);
  }
}
