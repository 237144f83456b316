import { redact } from "./redact.js";

/** A service's reply, or `undefined` if it is not JSON. It may repeat the secret that we sent. */
export function parseJson(json: string, secret?: string): unknown {
  try {
    return JSON.parse(json, (_name, value: unknown) =>
      secret && typeof value === "string" && value.includes(secret)
        ? redact(value, [secret])
        : value,
    );
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
