import { asFailure } from "../../../core/contract/errors.js";

export interface Check {
  name: string;
  /** A `warning` may be meant, so it does not fail the run. */
  status: "ok" | "warning" | "failed" | "skipped";
  detail: string;
  /** For `warning` and `failed`. */
  fix?: string;
}

export const ok = (name: string, detail: string): Check => ({ name, status: "ok", detail });

export const skipped = (name: string, detail: string): Check => ({
  name,
  status: "skipped",
  detail,
});

export function warning(name: string, detail: string, fix: string): Check {
  return { name, status: "warning", detail, fix };
}

export function failed(name: string, error: unknown, fix: string): Check {
  return { name, status: "failed", detail: asFailure(error).fullMessage, fix };
}

/** Turns what a task throws into its result, so that one failure hides no other. */
export async function attempt(
  name: string,
  fix: string,
  task: () => Check | Check[] | Promise<Check | Check[]>,
): Promise<Check[]> {
  try {
    return [await task()].flat();
  } catch (error) {
    return [failed(name, error, fix)];
  }
}
