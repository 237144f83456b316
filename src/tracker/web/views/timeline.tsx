import type { Child } from "hono/jsx";
import type { HistoryEntry } from "../../store/history.js";
import type { Action, Note } from "../../store/tables.js";
import { paths } from "../http/paths.js";
import { en } from "../languages/en.js";
import { labelOf, PullRequestLink, Time, Typed, Words } from "./text.js";

interface TimelineItem {
  at: string;
  by?: string;
  what: Child;
  text?: string;
}

const ACTORS = new Map([
  ["local", "a local command or agent"],
  ["tester", "the tester"],
  ["github-app", "the GitHub App"],
  ["import", "an import"],
]);

const actorName = (actor: string) => ACTORS.get(actor) ?? actor.replace(/^token:/, "");

type Details = HistoryEntry["details"];

const changeRequest = ({ changeRequestId }: Details, words: string) => (
  <a href={paths.changeRequest(String(changeRequestId))}>{words}</a>
);

function statusSet(details: Details) {
  const { to, duplicateOf, changeRequestId, answer } = details;
  const set = `Status set to ${labelOf(String(to))}`;
  if (duplicateOf) return `${set}, with its original`;
  if (!changeRequestId) return answer ? `${set}, since it still happens` : set;
  return (
    <>
      {set}, since {changeRequest(details, "its fix")} {to === "fixed" ? "landed" : "was reverted"}
    </>
  );
}

const original = ({ duplicateOf }: Details) => (
  <a href={paths.report(String(duplicateOf))}>another report</a>
);

/** Null where the timeline has the report's own time, or the note itself. */
const WORDS: Record<Action, string | ((details: Details) => Child) | null> = {
  "feedback.created": null,
  "feedback.imported": null,
  "feedback.noted": null,
  "feedback.replied": null,
  "feedback.confirmed": statusSet,
  "feedback.unconfirmed": statusSet,
  "feedback.reopened": statusSet,
  "feedback.fixed": statusSet,
  "feedback.closed": statusSet,
  "feedback.edited": "Corrected",
  "feedback.status_link_created": "Status link made",
  "feedback.screenshot_added": ({ logName }) => (logName ? "Log added" : "Screenshot added"),
  "feedback.screenshot_deleted": ({ logName }) => (logName ? "Log deleted" : "Screenshot deleted"),
  "feedback.claimed": ({ expiresAt }) =>
    `Claimed until ${String(expiresAt).slice(0, 16).replace("T", " ")} UTC`,
  "feedback.claim_released": "Claim released",
  "feedback.marked_duplicate": (details) => <>Marked as a duplicate of {original(details)}</>,
  "feedback.unmarked_duplicate": (details) => <>Unmarked as a duplicate of {original(details)}</>,
  "feedback.added_to_change_request": (details) => (
    <>Added to {changeRequest(details, "a change request")}</>
  ),
  "feedback.removed_from_change_request": (details) => (
    <>Taken out of {changeRequest(details, "a change request")}</>
  ),
  // These follow a link to the change request.
  "change_request.created": "created",
  "change_request.edited": "edited",
  "change_request.waiting": "waiting",
  "change_request.in_review": "in review",
  "change_request.abandoned": "abandoned",
  "change_request.merged": "merged",
  "change_request.reverted": "reverted",
  "change_request.released": "released",
  "change_request.version_corrected": "given a corrected version",
  "change_request.withdrawn": "withdrawn",
};

function describe({ action, recordId, details }: HistoryEntry, reportId: string): Child {
  if (action === "feedback.marked_duplicate" && recordId !== reportId) {
    return (
      <>
        <a href={paths.report(String(recordId))}>Another report</a> marked as its duplicate
      </>
    );
  }
  const words = WORDS[action];
  const said = typeof words === "function" ? words(details) : words;
  if (!action.startsWith("change_request.")) return said;
  const { url, releasedIn } = details;
  return (
    <>
      <a href={paths.changeRequest(String(recordId))}>Change request</a> {said}
      {releasedIn && (
        <>
          {" "}
          in <Words text={String(releasedIn)} />
        </>
      )}
      {url && (
        <>
          {" "}
          (<PullRequestLink url={String(url)} />)
        </>
      )}
    </>
  );
}

/** What a correction replaced. */
const earlierText = ({ action, details }: HistoryEntry) =>
  Object.entries(action === "feedback.edited" ? en.fields : {})
    .flatMap(([name, label]) =>
      details[name] ? `${name === "kind" ? "Kind" : label} was: ${String(details[name])}` : [],
    )
    .join("\n");

/** A report's life, oldest first. */
export function timelineOf(
  { id, createdAt }: { id: string; createdAt: string },
  history: HistoryEntry[],
  notes: (Note & { feedbackId: string })[],
) {
  const by = history.find(({ action }) => action === "feedback.created")?.actor;
  const later: TimelineItem[] = [
    ...notes.map(({ feedbackId, createdAt: at, author, text }) => {
      const own = author === "tester" ? "Reply" : "Note";
      const other = (
        <>
          Reply on <a href={paths.report(feedbackId)}>a report of the same problem</a>
        </>
      );
      return { at, by: author, what: feedbackId === id ? own : other, text };
    }),
    ...history.flatMap((entry) => {
      const what = describe(entry, id);
      return what ? [{ at: entry.at, by: entry.actor, what, text: earlierText(entry) }] : [];
    }),
  ];
  const reported: TimelineItem = { at: createdAt, by, what: "Reported" };
  return [reported, ...later.sort((a, b) => Date.parse(a.at) - Date.parse(b.at))];
}

export const Timeline = ({ items }: { items: TimelineItem[] }) => (
  <ol class="timeline">
    {items.map(({ at, by, what, text }) => (
      <li>
        <p>
          {what}{" "}
          <span class="hint">
            {by && (
              <>
                by <Words text={actorName(by)} />,{" "}
              </>
            )}
            <Time at={at} />
          </span>
        </p>
        {text && <Typed text={text} />}
      </li>
    ))}
  </ol>
);
