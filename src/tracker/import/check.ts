import { Parser } from "htmlparser2";
import * as z from "zod";
import { Failure } from "../../core/contract/errors.js";
import { text, uuid } from "../../core/contract/fields.js";
import type { ImportedFeedback } from "../../core/contract/imported-feedback.js";
import { addFeedbackInput, LONGEST_TEXT, LONGEST_TITLE } from "../../core/contract/inputs.js";
import { parseInput } from "../../core/contract/parse.js";
import { BODY_FIELDS } from "../../core/contract/records.js";
import { shorten } from "../../core/text/escape.js";
import { type Cell, type Cells, cellsOf } from "./cells.js";
import type { Choices } from "./choices.js";
import type { Column, Layout, Row } from "./columns.js";
import { type DateRules, readDate } from "./dates.js";
import { badFile } from "./problems.js";

const BLOCK = /^(p|div|li|tr|h\d|pre|blockquote|ul|ol|table)$/;

/** The text of a rich-text field, with the addresses of its links and images. Plain text stays. */
function htmlAsText(html: string): string {
  if (!/^\s*<(p|div|span|ul|ol|table|h\d|b|img|br)[\s/>]|<(br ?\/?|\/div|\/p)>/i.test(html))
    return html;
  let text = "";
  let link: string | undefined;
  const endLine = () => (text += text.endsWith("\n") ? "" : "\n");
  new Parser({
    onopentag(name, { href, src }) {
      if (BLOCK.test(name)) endLine();
      if (name === "br") text += "\n";
      if (name === "li") text += "- ";
      if (name === "img" && src && !src.startsWith("data:")) text += ` ${src} `;
      // A mention links to a person's address.
      if (name === "a") link = href?.startsWith("http") ? href : undefined;
    },
    ontext: (words) => (text += words.replaceAll("\u00a0", " ")),
    onclosetag(name) {
      if (name === "a" && link && !text.endsWith(link)) text += ` (${link})`;
      if (name === "td" || name === "th") text += "\t";
      if (BLOCK.test(name)) endLine();
    },
  }).end(html);
  return text.trim();
}

/** What a row says and when, before its text is made to fit. */
export type Content = Texts & { createdAt: string | undefined };

export interface CheckedRow {
  report: Omit<ImportedFeedback, "sourceKey" | "earlierKey" | "key" | "source" | "position">;
  content: Content;
  /** The row as release 0.1.0 read it, where that differs. */
  earlierContent: Content | undefined;
  key: Cell | undefined;
  longTitle: boolean;
  madeTitle: boolean;
}

const CONTENT = new Set<string>(["title", ...BODY_FIELDS, "createdAt", "createdTime"]);
const notesSchema = z.object({ text: z.array(text(LONGEST_TEXT)) });

function refuseExtraCells({ cells, layout: { names } }: Row): void {
  if (cells.slice(names.length).every((cell) => String(cell).trim() === "")) return;
  throw badFile(
    `It has ${cells.length} cells, and the header has ${names.length}. Put text that holds the separator in quotation marks.`,
  );
}

const textsOf = (cells: Cells): Texts => ({
  title: cells.title?.text ?? "",
  description: cells.description?.text ?? "",
  stepsToReproduce: cells.stepsToReproduce?.text ?? "",
  expectedResult: cells.expectedResult?.text ?? "",
  actualResult: cells.actualResult?.text ?? "",
  appVersion: cells.appVersion?.text ?? "",
  deviceInfo: cells.deviceInfo?.text ?? "",
});

/** The columns that release 0.1.0 took a row's content from, unless they are the same today. */
function earlierColumns({ columns, basicColumns }: Layout): Column[] | undefined {
  const [now, basic] = [columns, basicColumns].map((all) =>
    all.filter(({ field }) => CONTENT.has(field)),
  ) as [Column[], Column[]];
  const shape = (some: Column[]) => some.map(({ field, index }) => field + String(index)).join();
  if (basic.some(({ field }) => field === "title"))
    return shape(now) === shape(basic) ? undefined : basic;
  // It needed --map for a title, which is usually the column that gives today's first sentence.
  const main = now.find(({ field }) => field === "title" || field === "description");
  return main && [{ ...main, field: "title" }, ...basic.filter((c) => c.index !== main.index)];
}

/** Gives a function that holds a row to the rules of any other report. A row without text has none. */
export function rowChecker(dates: DateRules, choices: Choices) {
  const id = uuid();
  const earlier = new WeakMap<Layout, Column[] | undefined>();
  const dateOf = (date?: Cell, time?: Cell) => date && readDate(date, time, dates);

  async function earlierContent(row: Row): Promise<Content | undefined> {
    if (!earlier.has(row.layout)) earlier.set(row.layout, earlierColumns(row.layout));
    const columns = earlier.get(row.layout);
    if (!columns) return undefined;
    try {
      const cells = cellsOf(row, columns);
      return { ...textsOf(cells), createdAt: await dateOf(cells.createdAt) };
    } catch (error) {
      // That release refused such a row, so it stored none.
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }

  return async (row: Row): Promise<CheckedRow | undefined> => {
    refuseExtraCells(row);
    const cells = cellsOf(row);
    const given = textsOf(cells);
    const readable = { ...given };
    if (row.layout.html)
      for (const field of BODY_FIELDS) readable[field] = htmlAsText(given[field]);
    const { texts, notes, longTitle, madeTitle } = fitText(readable);
    if (texts.title === "") return undefined;
    if (notes.length > 0) parseInput(notesSchema, { text: notes });
    const report = Object.assign(parseInput(addFeedbackInput, texts), {
      // Row numbers and the like repeat from one file to the next, so only a UUID is kept as an ID.
      id: cells.id?.text.length === 36 ? id.safeParse(cells.id.text).data : undefined,
      kind: choices.kindOf(cells),
      status: choices.statusOf(cells),
      createdAt: await dateOf(cells.createdAt, cells.createdTime),
      updatedAt: await dateOf(cells.updatedAt, cells.updatedTime),
      notes,
    });
    const content = Object.assign(given, { createdAt: report.createdAt });
    return {
      report,
      content,
      earlierContent: await earlierContent(row),
      key: cells.key,
      longTitle,
      madeTitle,
    };
  };
}

/** A missing title is taken from the first of these that has text. */
export const TITLE_SOURCES = [
  "description",
  "actualResult",
  "stepsToReproduce",
  "expectedResult",
] as const;

export type Texts = Record<"title" | (typeof BODY_FIELDS)[number], string>;

// A full stop ends a sentence only before a space, and not in "1. Open the app" or "e.g. this".
const SENTENCE_END = /\n|[。！？]+|[!?]+(?=\s)|(?<!^\d+|\b(?:e\.g|i\.e|vs|etc|ver))\.+(?=\s)/i;

function firstSentence(text: string): string {
  const start = text.slice(Math.max(text.search(/^.*[\p{L}\p{N}]/mu), 0)).trimStart();
  const end = SENTENCE_END.exec(start.slice(0, 4 * LONGEST_TITLE));
  return (end ? start.slice(0, end.index + end[0].length) : start).trim();
}

/** Cuts a text after so many code points. */
function cut(text: string, length: number): [string, string] {
  const head = Array.from(text.slice(0, 2 * length))
    .slice(0, length)
    .join("");
  return [head, text.slice(head.length)];
}

/**
 * Makes a row's texts fit a report, and loses none of them: a long title also starts the
 * description, and the end of a long text goes into notes. A missing title is the first sentence.
 */
function fitText(given: Texts) {
  const texts = { ...given };
  const notes: string[] = [];
  const title = given.title.trim();
  const longTitle = title.length > LONGEST_TITLE && shorten(title, LONGEST_TITLE) !== title;
  if (longTitle) {
    texts.title = shorten(title, LONGEST_TITLE);
    texts.description = given.description ? `${title}\n\n${given.description}` : title;
  } else if (title === "") {
    const main = TITLE_SOURCES.map((field) => given[field]).find((text) => text.trim());
    texts.title = shorten(firstSentence(main ?? ""), LONGEST_TITLE);
  }
  for (const field of BODY_FIELDS) {
    if (texts[field].length <= LONGEST_TEXT) continue;
    const heading = `${field}, continued:\n`;
    let rest: string, part: string;
    [texts[field], rest] = cut(texts[field], LONGEST_TEXT);
    while (rest !== "") {
      [part, rest] = cut(rest, LONGEST_TEXT - heading.length);
      notes.push(heading + part);
    }
  }
  return { texts, notes, longTitle, madeTitle: title === "" };
}
