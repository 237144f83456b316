import { isRecord } from "../../core/text/json.js";
import type { Column, Row } from "./columns.js";
import { type Field, isEmailAddress } from "./header-names.js";
import { badFile, leaveOutAdvice, NeedsOption, quote } from "./problems.js";

const ONE_VALUE: Field[] = ["id", "kind", "status", "title", "createdAt", "updatedAt"];
/** A tracker's API gives these as objects, such as `{"id": 1, "name": "Bug"}`. */
const NAMED_OBJECTS: Field[] = ["kind", "status", "resolution", "labels", "appVersion"];
// NFC would replace these variant kanji, which names are written with.
const NOT_VARIANT_KANJI = /[^\uf900-\ufaff\u{2f800}-\u{2fa1f}]+/gu;

/** Undoes what differs between two programs' copies of the same text. */
function tidy(text: string): string {
  const trimmed = text.trim();
  if (!/[^\n -~]/.test(trimmed)) return trimmed;
  return trimmed
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(NOT_VARIANT_KANJI, (run) => run.normalize("NFC"));
}

function textOf(cell: unknown, { name, field, by }: Column): string {
  if (typeof cell === "string") return cell;
  const lines = [cell]
    .flat()
    .map((line) => (isRecord(line) && NAMED_OBJECTS.includes(field) ? (line.name ?? line) : line))
    .filter((line) => line !== null && line !== undefined);
  if (lines.every((line) => typeof line !== "object")) return lines.map(String).join("\n");
  if (by === "guess" || field === "labels" || field === "key") return "";
  throw badFile(`${quote(name)} holds a JSON object. Make it text, or ${leaveOutAdvice(name)}.`);
}

export interface Cell {
  text: string;
  column: string;
}
export type Cells = Partial<Record<Field, Cell>>;

/** The text that a row has for each field. Several columns for one long field are joined. */
export function cellsOf({ layout, cells }: Row, columns = layout.columns): Cells {
  const found: Cells = {};
  for (const column of columns) {
    const { field, name, by } = column;
    const raw = textOf(cells[column.index], column);
    const text = layout.ours ? raw : tidy(raw);
    const earlier = found[field];
    if (text === "" || text === earlier?.text) continue;
    if (by !== "name" && isEmailAddress(text)) {
      if (by === "guess") continue;
      throw new NeedsOption(
        `${quote(name)} holds an email address, and those are never stored. Remove its --map.`,
      );
    }
    if (earlier && ONE_VALUE.includes(field)) {
      if (by === "guess") continue;
      throw badFile(
        `${quote(earlier.column)} and ${quote(name)} give different values for ${field}. Rename one of these columns.`,
      );
    }
    found[field] = { text: earlier ? `${earlier.text}\n\n${text}` : text, column: name };
  }
  return found;
}
