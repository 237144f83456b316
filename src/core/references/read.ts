import { findIds, type Id } from "./ids.js";
import { mayHoldId } from "./may-hold-id.js";
import { type Page, reasonIn } from "./page.js";
import { findIdsAfterPartial } from "./qualifiers.js";
import { type Ignored, type IgnoreReason, limits, type BodyReferences } from "./reading.js";
import { renderPage } from "./render.js";
import { findStatements, type Statement } from "./statements.js";

/** Finds the change requests that a pull request's body refers to, and the IDs it only holds. */
export function readReferences(body: string | null | undefined): BodyReferences {
  const source = body?.replace(/^\uFEFF+/, "") ?? "";
  if (isTooLong(source))
    return { references: [], parts: [], ignored: [], none: false, limit: "body" };

  const page = renderPage(source.replace(/\r\n?/g, "\n").replace(/\p{Zs}(?<! )/gu, " "));
  const ids = findIds(page);
  const statementOf = new Map<Id, Statement>();
  let none = false;
  for (const statement of findStatements(page, ids)) {
    none ||= statement.list.none && statement.kind === "counts";
    for (const id of statement.list.ids) if (!statementOf.has(id)) statementOf.set(id, statement);
  }

  const references = new Set<string>();
  const parts = new Set<string>();
  const afterPartial = findIdsAfterPartial(page, ids);
  const ignored = new Map<string, Ignored>();
  // A commit hash looks like a broken ID, so report one only where the source shows it plainly.
  const reportsBroken = mayHoldId(source);
  for (const found of [...ids.values()].sort((a, b) => a.start - b.start)) {
    const statement = statementOf.get(found);
    const reason = whyIgnored(page, found, statement);
    if (found.fault === "broken" && !(reason === "malformed" && reportsBroken)) continue;
    if (!reason) (statement?.list.part ? parts : references).add(found.id);
    else {
      const line = page.contexts[found.start]?.line ?? 1;
      const labelled = statement?.labelled ?? false;
      const partial = !!statement?.partial || afterPartial.has(found);
      keep(ignored, { id: found.id, reason, line, labelled, partial });
    }
  }

  for (const id of [...references, ...parts]) ignored.delete(id);
  // Where the body says both, a part is the safer reading: it marks no report fixed.
  for (const id of parts) references.delete(id);
  const rest = { ignored: [...ignored.values()], none };
  if (references.size + parts.size > limits.references) {
    return { references: [], parts: [], ...rest, limit: "references" };
  }
  return { references: [...references], parts: [...parts], ...rest };
}

function isTooLong(text: string): boolean {
  if (text.length <= limits.body) return false;
  // A code point is one or two UTF-16 units.
  if (text.length > 2 * limits.body) return true;
  return text.replace(/[\u{10000}-\u{10FFFF}]/gu, "x").length > limits.body;
}

function whyIgnored(page: Page, id: Id, statement?: Statement): IgnoreReason | undefined {
  const reason = reasonIn(page, id.start, id.end);
  if (reason) return reason;
  if (statement?.kind === "code") return "code";
  if (id.fault === "clash") return "malformed";
  if (statement?.kind !== "counts") return "mention";
  return id.fault && "malformed";
}

/** An ID is reported where it first stands, unless it is malformed further down. */
function keep(ignored: Map<string, Ignored>, entry: Ignored): void {
  const first = ignored.get(entry.id) ?? entry;
  const kept = entry.reason === "malformed" && first.reason !== "malformed" ? entry : first;
  kept.labelled = first.labelled || entry.labelled;
  kept.partial = first.partial || entry.partial;
  ignored.set(entry.id, kept);
}
