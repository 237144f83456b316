// OpenTester's reference names no field of a report, and only `id` and `pullRequestUrl` of a change
// request. So a field is taken by our own name for it, or by its value where that leaves no doubt.
// A field that is not found is `undefined`.
import { uuid } from "../fields.js";
import { BODY_FIELDS, FEEDBACK_KINDS } from "../records.js";
import type { AnyChangeRequest, AnyFeedback } from "./tracker.js";

const UUID = uuid();
const asUuid = (value: unknown) => UUID.safeParse(value).data;
const asKind = (value: unknown) => FEEDBACK_KINDS.find((kind) => kind === value);

/** Without the characters that a database refuses. */
const asText = (value: unknown) =>
  typeof value === "string" ? value.toWellFormed().replaceAll("\0", "\ufffd") : undefined;

function asTime(value: unknown): string | undefined {
  const time = typeof value === "string" && /^\d{4}-/.test(value) ? Date.parse(value) : NaN;
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}

function asUuids(value: unknown): string[] | undefined {
  const ids = Array.isArray(value) ? value.map(asUuid) : [];
  return ids.length > 0 && ids.every((id) => id !== undefined) ? [...new Set(ids)] : undefined;
}

/** Reads a record's fields one by one. `rest` then gives those that were not read, as text. */
function fieldsOf(record: object) {
  const unread = new Map(Object.entries(record));
  function take<T>(names: string[], read: (value: unknown) => T | undefined): T | undefined {
    const [name, ...others] = names.filter((one) => read(unread.get(one)) !== undefined);
    if (name === undefined || others.length > 0) return undefined;
    const value = read(unread.get(name));
    unread.delete(name);
    return value;
  }
  // `created_at` is `createdAt`.
  const plain = (name: string) => name.replaceAll("_", "").toLowerCase();
  const named = <T>(name: string, read: (value: unknown) => T | undefined) =>
    take(
      [...unread.keys()].filter((other) => plain(other) === plain(name)),
      read,
    );
  return {
    named,
    namedOrOnly: <T>(name: string, read: (value: unknown) => T | undefined) =>
      named(name, read) ?? take([...unread.keys()], read),
    rest: (except: string[]) =>
      [...unread]
        .filter(([name, value]) => !except.includes(name) && !asUuid(value))
        .filter(([, value]) => value !== null && value !== "")
        .map(([name, value]) => asText(`${name}: ${asText(value) ?? JSON.stringify(value)}`))
        .join("\n"),
  };
}

export function readReport(record: AnyFeedback) {
  const { named, namedOrOnly, rest } = fieldsOf(record);
  const texts = BODY_FIELDS.map((name) => [name, named(name, asText)]);
  return {
    id: namedOrOnly("id", asUuid),
    kind: namedOrOnly("kind", asKind),
    title: named("title", asText),
    ...(Object.fromEntries(texts) as Record<(typeof BODY_FIELDS)[number], string | undefined>),
    createdAt: named("createdAt", asTime),
    updatedAt: named("updatedAt", asTime),
    rest: rest(["status"]),
  };
}

export function readChangeRequest(record: AnyChangeRequest) {
  const { named, namedOrOnly, rest } = fieldsOf(record);
  return {
    issueIds: namedOrOnly("issueIds", asUuids),
    title: named("title", asText),
    instructions: named("instructions", asText),
    acceptanceCriteria: named("acceptanceCriteria", asText),
    createdAt: named("createdAt", asTime),
    rest: rest(["status", "pullRequestUrl", "updatedAt"]),
  };
}
