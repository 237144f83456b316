import type { AnyChangeRequest } from "../contract/operations/tracker.js";
import type { Warning } from "./retrieval.js";
import { jsonBytes, LARGEST_RESULT_BYTES } from "./size.js";

const FIELDS_LEFT_OUT: Warning = {
  source: "changeRequest",
  error: "too_large: Its longest fields are left out. Read them with get_full_text.",
};

/** For `retrieval`, in a result that has nothing else. */
const ENVELOPE_BYTES = 300;

/** A change request, less its longest fields until it fits in `bytes` together with its warning. */
export function fitChangeRequest<Request extends AnyChangeRequest>(
  whole: Request,
  bytes = LARGEST_RESULT_BYTES - ENVELOPE_BYTES,
): { changeRequest: Partial<Request> & { id: string }; warnings: Warning[] } {
  if (jsonBytes(whole) <= bytes) return { changeRequest: whole, warnings: [] };
  let excess = jsonBytes([whole, FIELDS_LEFT_OUT]) - bytes;
  const { id, ...fields } = whole;
  const sizes = Object.entries(fields).map(([name, value]) => ({
    name,
    size: jsonBytes(name) + jsonBytes(value ?? null),
  }));
  const dropped = new Set<string>();
  for (const { name, size } of sizes.sort((a, b) => b.size - a.size)) {
    if (excess <= 0) break;
    dropped.add(name);
    excess -= size;
  }
  const kept = Object.entries(fields).filter(([name]) => !dropped.has(name));
  const changeRequest = { id, ...Object.fromEntries(kept) } as Partial<Request> & { id: string };
  return { changeRequest, warnings: [FIELDS_LEFT_OUT] };
}
