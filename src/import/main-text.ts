import { type Column, type ColumnMatcher, hasField, type Layout, namesAPerson } from "./columns.js";
import { fieldInPhrase } from "./header-phrases.js";
import { isEmailAddress } from "./personal.js";
import type { Row } from "./row.js";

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

function mainTextColumn(sample: Row[], matcher: ColumnMatcher): string | undefined {
  const answers = new Map<string, Set<string>>();
  for (const { layout, cells } of sample) {
    for (const [index, name] of layout.names.entries()) {
      const cell = cells[index];
      if (!isText(cell) || layout.columns.some((column) => column.index === index)) continue;
      // A choice from a list repeats, and so counts once.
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
  return scored.sort((a, b) => b.score - a.score)[0]?.name;
}

function withDescription(layout: Layout, name: string): Layout {
  const index = layout.names.indexOf(name);
  if (index < 0 || hasField(layout, "description")) return layout;
  const column: Column = { index, name: name.trim(), field: "description", by: "guess" };
  return { ...layout, columns: [column, ...layout.columns] };
}

/** Where no column is named as the description, gives that field to the main column of free text. */
export async function* withMainText(rows: AsyncGenerator<Row>, matcher: ColumnMatcher) {
  const sample: Row[] = [];
  try {
    for (let next; sample.length < ROWS_SAMPLED && !(next = await rows.next()).done;) {
      sample.push(next.value);
    }
    const described = sample.some(({ layout }) => hasField(layout, "description"));
    const name = described ? undefined : mainTextColumn(sample, matcher);
    const layouts = new WeakMap<Layout, Layout>();
    for (const part of [sample, rows]) {
      if (name === undefined) yield* part;
      else {
        for await (const row of part) {
          const layout = layouts.get(row.layout) ?? withDescription(row.layout, name);
          layouts.set(row.layout, layout);
          yield { ...row, layout };
        }
      }
    }
  } finally {
    await rows.return(undefined);
  }
}
