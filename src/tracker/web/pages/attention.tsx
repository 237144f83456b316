import type { Scope } from "../../../core/contract/scopes.js";
import {
  conflictsAndHolds,
  failedWork,
  type Item,
  reopenedReports,
  staleWork,
  unansweredQuestions,
  unknownFixes,
  unreadReplies,
} from "../../store/reports/attention.js";
import type { ReadAccess } from "../../store/write.js";
import { paths, withQuery } from "../http/paths.js";
import { labelOf, PullRequestLink, Time, Words } from "../views/text.js";
import { may } from "../views/visitor.js";
import type { Site } from "./site.js";

const SHOWN = 10;
const MOST_SHOWN = 1000;

interface List {
  heading: string;
  read: (reading: ReadAccess, most: number) => Promise<Item[]>;
  scope: Scope;
  pathOf: (id: string) => string;
}

const OF_REPORTS = { scope: "feedback:read", pathOf: paths.report } as const;
const OF_WORK = { scope: "work-items:read", pathOf: paths.changeRequest } as const;

const LISTS: Record<string, List> = {
  reopened: { heading: "Reopened reports", read: reopenedReports, ...OF_REPORTS },
  unread: { heading: "Unread replies", read: unreadReplies, ...OF_REPORTS },
  unanswered: { heading: "Unanswered questions", read: unansweredQuestions, ...OF_REPORTS },
  failed: { heading: "Abandoned or reverted, with no successor", read: failedWork, ...OF_WORK },
  held: { heading: "Conflicts and holds", read: conflictsAndHolds, ...OF_WORK },
  unknown: { heading: "Fixes whose presence is unknown", read: unknownFixes, ...OF_WORK },
  stale: { heading: "In one stage for over a week", read: staleWork, ...OF_WORK },
};

/** By an item's reason, or else its list: what to do, and whether that is done on GitHub. */
const NEXT_STEPS: Record<string, [words: string, isOnGitHub?: true]> = {
  reopened: ["Confirm it, or file a change request"],
  unread: ["Read the reply"],
  unanswered: ["Ask again, or decide without it"],
  abandoned: ["Continue it in another pull request"],
  reverted: ["Continue it in another pull request"],
  conflict: ["Follow the comment on the pull request", true],
  untrusted: ["Have a maintainer approve the link", true],
  draft: ["Finish the draft", true],
  unknown: ["See whether this commit reverts it", true],
  waiting: ["Open a pull request, or withdraw it"],
  in_review: ["Review the pull request", true],
  merged: ["Ship it in a build"],
};

const STATES: Record<string, string> = {
  conflict: "In conflict",
  untrusted: "Held",
  draft: "Held as a draft",
  unknown: "Perhaps reverted",
};

export function addAttention({ pages, db, needs, show }: Site): void {
  pages.get(paths.attention, needs("feedback:read"), async (context) => {
    const { visitor } = context.var;
    const lists = [];
    for (const [name, list] of Object.entries(LISTS)) {
      const most = context.req.query("all") === name ? MOST_SHOWN : SHOWN;
      const items = may(visitor, list.scope)
        ? await list.read({ db, appId: visitor.app.id }, most + 1)
        : [];
      if (items.length > 0) lists.push(<Section {...list} name={name} items={items} most={most} />);
    }
    return show(
      context,
      { title: "Needs attention", section: paths.attention },
      <>
        <h1>Needs attention</h1>
        {lists.length > 0 ? lists : <p class="card empty">Nothing needs you just now.</p>}
      </>,
    );
  });
}

const Section = ({
  name,
  heading,
  pathOf,
  items,
  most,
}: List & { name: string; items: Item[]; most: number }) => (
  <section class="card" id={name}>
    <h2 class="card-title">{heading}</h2>
    <ul class="rows">
      {items
        .slice(0, most)
        .map(({ id, title, since, pullRequestUrl, commitUrl, reason = name }) => {
          const [step, isOnGitHub] = NEXT_STEPS[reason] ?? [];
          const page = id && pathOf(id);
          const next = isOnGitHub ? (commitUrl ?? pullRequestUrl ?? page) : page;
          return (
            <li>
              <div class="row-main">
                <a class="row-title" href={page ?? next}>
                  <Words text={title} />
                </a>
                <p class="meta">
                  <span>
                    {STATES[reason] ?? labelOf(reason)} since <Time at={since} />
                  </span>
                  {pullRequestUrl && <PullRequestLink url={pullRequestUrl} />}
                </p>
              </div>
              <div class="row-side">
                <a href={reason === "merged" ? paths.releases : next} rel="noreferrer">
                  {step}
                </a>
              </div>
            </li>
          );
        })}
    </ul>
    {items.length > most && (
      <p class="card-foot">
        {most === SHOWN ? (
          <a href={`${withQuery(paths.attention, { all: name })}#${name}`}>Show more</a>
        ) : (
          "More will show as these are dealt with."
        )}
      </p>
    )}
  </section>
);
