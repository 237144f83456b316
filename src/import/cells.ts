import type { ReportField } from "../contract/records.js";
import type { Column } from "./columns.js";
import { badFile, NeedsOption, quote } from "./problems.js";
import type { Row } from "./row.js";

const ONE_VALUE: ReportField[] = ["id", "kind", "status", "title", "createdAt", "updatedAt"];
const EMAIL_ADDRESS = /^(?:[^<>@\n]{0,100}<)?[\w.+-]{1,64}@[a-z][\w-]*(?:\.[\w-]+)*\.[a-z]{2,}>?$/i;
// NFC would replace these variant kanji, which names are written with.
const NOT_VARIANT_KANJI = /[^\uf900-\ufaff\u{2f800}-\u{2fa1f}]+/gu;

export const leaveOutAdvice = (column: string) =>
  `leave the column out with --map ${quote(`${column}=`)}`;

/** Undoes what differs between two programs' copies of the same text. */
function tidy(text: string): string {
  const trimmed = text.trim();
  if (!/[^\n -~]/.test(trimmed)) return trimmed;
  return trimmed
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(NOT_VARIANT_KANJI, (run) => run.normalize("NFC"));
}

function textOf(cell: unknown, { name }: Column): string {
  if (typeof cell === "string") return cell;
  const lines = [cell].flat().filter((line) => line !== null && line !== undefined);
  if (lines.every((line) => typeof line !== "object")) return lines.map(String).join("\n");
  throw badFile(`${quote(name)} holds a JSON object. Make it text, or ${leaveOutAdvice(name)}.`);
}

export type Cells = Partial<Record<ReportField, { text: string; column: string }>>;

/** The text that a row has for each field. Several columns for one long field are joined. */
export function cellsOf({ layout, cells }: Row): Cells {
  const found: Cells = {};
  for (const column of layout.columns) {
    const { field, name } = column;
    const raw = textOf(cells[column.index], column);
    const text = layout.ours ? raw : tidy(raw);
    const earlier = found[field];
    if (text === "" || text === earlier?.text) continue;
    if (column.mapped && EMAIL_ADDRESS.test(text)) {
      throw new NeedsOption(
        `${quote(name)} holds an email address, and those are never stored. Remove its --map.`,
      );
    }
    if (earlier && ONE_VALUE.includes(field)) {
      throw badFile(
        `${quote(earlier.column)} and ${quote(name)} give different values for ${field}. Rename one of these columns.`,
      );
    }
    found[field] = { text: earlier ? `${earlier.text}\n\n${text}` : text, column: name };
  }
  return found;
}
