import { randomUUID } from "node:crypto";
import type { Context } from "hono";
import type * as z from "zod";
import { isBlank } from "../../../core/contract/fields.js";
import { en, type Messages } from "../languages/en.js";
import { withQuery } from "./paths.js";

export interface FieldSpec {
  name: string;
  label: string;
  hint?: string;
  required?: boolean;
  /** Makes it a text area. */
  rows?: number;
  /** Masked, and never sent back to the browser. */
  secret?: boolean;
}

/** Messages by field name. */
export type Problems = Record<string, string>;

/** Browsers send each line break as CRLF, which would count twice. */
export const parseForm = (body: string) => new URLSearchParams(body.replace(/%0D%0A/gi, "%0A"));

export const readForm = async (context: Context) => parseForm(await context.req.text());

export function valuesOf(form: URLSearchParams, fields: readonly FieldSpec[]) {
  return Object.fromEntries(fields.map(({ name }) => [name, form.get(name) ?? ""]));
}

/** The nonce of a posted `DraftForm`. A post that has none is a form of its own. */
export function nonceOf(form: URLSearchParams): string {
  const nonce = form.get("nonce") ?? "";
  return /^[\w-]{32,64}$/.test(nonce) ? nonce : randomUUID();
}

type Query = Parameters<typeof withQuery>[1];

/** Where to go once the post of a `DraftForm` is stored. The script there forgets its draft. */
export const sentPath = (context: Context, path: string, query?: Query) =>
  withQuery(path, { ...query, sent: context.req.query("send") ?? "1" });

/** Ends such a post without a notice. */
export const sentTo = (context: Context, path: string, query?: Query) =>
  context.redirect(sentPath(context, path, query), 303);

/** Checks each field by the operation's own schema, and words its problem as the page would. */
export function findProblems(
  { shape }: z.ZodObject<Record<string, z.ZodType>>,
  fields: readonly FieldSpec[],
  values: Record<string, string>,
  { problems: messages }: Messages = en,
): Problems | undefined {
  function describe(issue: z.core.$ZodIssue, label: string, value = "") {
    const longest: unknown = issue.code === "custom" && issue.params?.longest;
    if (typeof longest === "number") return messages.tooLong(label, longest);
    if (isBlank(value)) return messages.empty(label);
    return value.includes("\0") ? messages.badCharacter(label) : messages.other(label);
  }
  const problems = fields.flatMap(({ name, label }) => {
    const issue = shape[name]?.safeParse(values[name]).error?.issues[0];
    return issue ? [[name, describe(issue, label, values[name])] as const] : [];
  });
  return problems.length > 0 ? Object.fromEntries(problems) : undefined;
}
