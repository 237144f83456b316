import { hash } from "node:crypto";
import type { CheckedRow } from "./check.js";
import { badFile } from "./problems.js";

/**
 * What a report says and when, without what triage edits (kind, status) or a spreadsheet changes on
 * saving (seconds, spacing, the zero of version 1.10). Stored keys depend on this: never change it.
 */
function fingerprint(report: CheckedRow): string {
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

/**
 * Gives a function that names each report of one file. Two testers may write the same words, so
 * identical rows are numbered. Only a row that repeats another's ID too gets no key.
 */
export function sourceKeys(): (report: CheckedRow) => string | undefined {
  const counts = new Map<string, number>();
  const contentById = new Map<string, string>();
  return (report) => {
    const content = fingerprint(report);
    if (report.id === undefined) {
      const count = (counts.get(content) ?? 0) + 1;
      counts.set(content, count);
      return `import:${content}:${count}`;
    }
    const earlier = contentById.get(report.id);
    if (earlier === content) return undefined;
    if (earlier) throw badFile(`An earlier row has the ID ${report.id} too. Remove one of them.`);
    contentById.set(report.id, content);
    return `import:${report.id}`;
  };
}
