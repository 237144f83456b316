import * as z from "zod";
import { integer, numeric } from "../../core/contract/fields.js";

// Each takes the text of a flag, variable or input, or the typed value of a YAML file.

const TRUTH: Record<string, boolean> = { true: true, 1: true, false: false, 0: false };

export const boolean = () =>
  z.preprocess(
    (value) => (typeof value === "string" ? TRUTH[value.toLowerCase()] : undefined) ?? value,
    z.boolean("must be true or false"),
  );

export const wholeNumber = (min: number, max: number) => z.preprocess(numeric, integer(min, max));

// A comma inside braces belongs to a glob.
const SEPARATOR = /[\r\n]|,(?![^{]*\})/;

export const list = (item = z.string()) =>
  z.preprocess(
    (value) =>
      typeof value === "string"
        ? value
            .split(SEPARATOR)
            .map((entry) => entry.trim())
            .filter(Boolean)
        : value,
    z.array(item, "must be a list, one a line or separated by commas"),
  );

/** A token goes into a header, where a stray line break would put it in an error message. */
export const token = () =>
  z.string().regex(/^[!-~]+$/, "must be one word of ASCII characters; check how it was pasted");

export const httpUrl = () =>
  z.string().refine((value) => {
    const url = URL.parse(value);
    return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password;
  }, "must be an http:// or https:// URL without a user name or password");

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/i.test(hostname);
}
