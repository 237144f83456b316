import { asFailure } from "../contract/errors.js";
import { shorten } from "../text/escape.js";

const LONGEST_ERROR = 300;

export interface Warning {
  source: string;
  /** A code, a colon, and what to do. */
  error: string;
}

/** What tells "there is no data" from "we could not get the data". */
export function retrieval(warnings: Warning[]) {
  return { retrieved_at: new Date().toISOString(), partial: warnings.length > 0, warnings };
}

export function warningOf(source: string, error: unknown): Warning {
  const { code, fullMessage } = asFailure(error);
  return { source, error: shorten(`${code}: ${fullMessage}`, LONGEST_ERROR) };
}
