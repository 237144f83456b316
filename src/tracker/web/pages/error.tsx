import type { Context } from "hono";
import { type ErrorCode, Failure, TooLarge } from "../../../core/contract/errors.js";
import { uuid } from "../../../core/contract/fields.js";
import { render } from "./render.js";

const HEADINGS: Partial<Record<ErrorCode, string>> = {
  invalid_input: "That could not be read",
  forbidden: "Not allowed",
  not_found: "Not found",
};

/** What a page says of a failure. The details of the server's own faults are for its log. */
export function explain({ code, message }: Failure): string {
  if (["internal", "unavailable", "timeout"].includes(code)) {
    return "The server could not do that just now. Try again in a moment; its log has the cause.";
  }
  // The store's advice is for agents.
  return message.replace(/Take the ID from list_\w+\./, "Check the link.");
}

export const noSuchPage = () =>
  new Failure("not_found", "There is no page at this address. Check the link.");

/** A record's ID from an address or a hidden field, where a malformed one means a broken link. */
export function linkedId(value: string | undefined): string {
  const { data } = uuid().safeParse(value);
  if (!data) throw noSuchPage();
  return data;
}

/** The IDs in pasted text, such as records' links. */
export const idsIn = (text: string) => [
  ...new Set(text.toLowerCase().match(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g)),
];

/** The IDs of the reports that a form or an address names, each once. */
export const linkedReports = (fields: URLSearchParams) => [
  ...new Set(fields.getAll("report").map(linkedId)),
];

export function errorPage(context: Context, failure: Failure) {
  const title = HEADINGS[failure.code] ?? "That did not work";
  return render(
    context,
    { title, width: "narrow" },
    <div class="card padded stack">
      <h1>{title}</h1>
      <p>{explain(failure)}</p>
      {context.req.method === "POST" && (
        <p class="muted">
          Your browser’s Back button returns to the form
          {failure instanceof TooLarge && ", where you can shorten the text"}.
        </p>
      )}
      <a href="/">Go to the home page</a>
    </div>,
  );
}
