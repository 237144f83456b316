import { hash } from "node:crypto";
import type { RowIdentity } from "../../core/contract/imported-feedback.js";
import type { Cell } from "./cells.js";
import type { CheckedRow, Content } from "./check.js";
import { plain } from "./header-names.js";
import { badFile } from "./problems.js";

const A_KEY = /^(?=.*\d)#?([\p{L}\p{N}_./-]{1,64})$/u;
/** Jira's and Backlog's keys, such as APP-7, which name their project and are never used again. */
const TRACKER_KEY = /^([^:]*(?:key|キー|키)|identifier):[a-z]\w*-\d+$/;

/**
 * What a report says and when, without what triage edits (kind, status) or a spreadsheet changes on
 * saving (seconds, spacing, the zero of version 1.10). Stored keys depend on this: never change it.
 */
function fingerprint(report: Content): string {
  const { title, description, stepsToReproduce, expectedResult, actualResult, deviceInfo } = report;
  const version = /^\d+([.,]\d+)?$/.test(report.appVersion)
    ? String(Number(report.appVersion.replace(",", ".")))
    : report.appVersion;
  const texts = [title, description, stepsToReproduce, expectedResult, actualResult, deviceInfo];
  const content = [...texts, version, report.createdAt?.slice(0, 16) ?? ""].join("\0");
  return hash("sha256", content.normalize("NFKC").replace(/\s+/g, ""), "buffer").toString(
    "base64url",
    0,
    16,
  );
}

/** Two testers may write the same words, so identical rows are numbered. */
function numbering(): (content: string) => string {
  const counts = new Map<string, number>();
  return (content) => {
    const count = (counts.get(content) ?? 0) + 1;
    counts.set(content, count);
    return `import:${content}:${count}`;
  };
}

/** The column's name is part of it, since two tools may each have an APP-7. */
function keyOf(cell: Cell | undefined): string | undefined {
  const value = cell && A_KEY.exec(cell.text)?.[1];
  return value && `${plain(cell.column).slice(0, 64)}:${value.toLowerCase()}`;
}

function trackerOf(key: string): string | undefined {
  const column = TRACKER_KEY.exec(key)?.[1];
  return column && `tracker:${column}`;
}

/**
 * Gives a function that names each row of one file. A row that repeats another, ID or key and all,
 * gets no name. `source` is the value of `--source`.
 */
export function rowIdentities(source?: string): (row: CheckedRow) => RowIdentity | undefined {
  const [numbered, numberedEarlier] = [numbering(), numbering()];
  const contentByName = new Map<string, string>();
  return (row) => {
    const content = fingerprint(row.content);
    const { id } = row.report;
    const name = id ?? keyOf(row.key);
    const first = name && contentByName.get(name);
    if (first === content) return undefined;
    if (first && id) throw badFile(`An earlier row has the ID ${id} too. Remove one of them.`);
    if (name && !first) contentByName.set(name, content);
    // A number that a sheet uses twice can stand only for the first of its rows.
    const key = id || first ? undefined : name;
    return {
      sourceKey: id ? `import:${id}` : numbered(content),
      earlierKey: row.earlierContent && numberedEarlier(fingerprint(row.earlierContent)),
      key,
      source: key && (source ? `named:${source}` : trackerOf(key)),
    };
  };
}
