import * as z from "zod";
import { text } from "../../contract/fields.js";
import { listFeedback } from "../../contract/operations/list-feedback.js";
import { parseInput } from "../../contract/parse.js";
import { FEEDBACK_STATUSES } from "../../contract/records.js";
import { filterInbox } from "../../store/inbox.js";
import { attemptsOn } from "../../store/stages/attempts.js";
import { formKeyOf } from "../../store/tester-form.js";
import { paths, withQuery } from "../paths.js";
import { FirstSteps } from "../views/first-steps.js";
import { SearchForm, StatusTabs } from "../views/inbox-filters.js";
import { lastPage, pageNumber, Pager, rangeOf } from "../views/pager.js";
import { ReportRows } from "../views/rows.js";
import { labelOf } from "../views/text.js";
import { may, PostForm, useMay } from "../views/visitor.js";
import { currentPath } from "./session.js";
import type { Site } from "./site.js";

const LONGEST_SEARCH = 100;
const LAYOUT = { title: "Inbox", section: paths.inbox };

const inboxQuery = z.object({
  ...listFeedback.input.pick({ kind: true, status: true }).shape,
  search: text(LONGEST_SEARCH).optional(),
  page: pageNumber,
});

export function addInbox({ pages, db, databaseFile, publicUrl, needs, show }: Site): void {
  pages.get(paths.inbox, needs("feedback:read"), async (context) => {
    const { visitor } = context.var;
    const appId = visitor.app.id;
    const given = Object.entries(context.req.query()).filter(([, value]) => value.trim());
    const { page: wanted, ...filter } = parseInput(inboxQuery, Object.fromEntries(given));
    const { counts, read } = await filterInbox(db, appId, filter, rangeOf(wanted));

    if (counts.all === 0 && !filter.kind && !filter.search) {
      const key = may(visitor, "admin") ? await formKeyOf(db, appId) : undefined;
      const admin = key
        ? {
            formUrl: new URL(paths.testerForm(key), publicUrl),
            databaseFile,
            appName: visitor.app.name,
          }
        : undefined;
      return show(
        context,
        { ...LAYOUT, width: "medium" },
        <>
          <h1>Inbox</h1>
          <FirstSteps admin={admin} />
        </>,
      );
    }

    const total = counts[filter.status ?? "all"];
    const page = Math.min(wanted, lastPage(total));
    const reports = total > 0 ? await read(rangeOf(page)) : [];
    const attempts = may(visitor, "work-items:read") ? await attemptsOn(db, reports) : [];
    const selectable = may(visitor, "feedback:write") || may(visitor, "work-items:write");
    const link = (to: number) => withQuery(paths.inbox, { ...filter, page: to });
    return show(
      context,
      LAYOUT,
      <>
        <div class="heading">
          <h1>Inbox</h1>
          <SearchForm filter={filter} />
        </div>
        <div class="card">
          <StatusTabs filter={filter} counts={counts} />
          {total === 0 ? (
            <p class="empty">
              No report matches. <a href={paths.inbox}>Show all reports</a>
            </p>
          ) : (
            <PostForm
              action={paths.setStatus}
              class="selection"
              hidden={{ next: currentPath(context) }}
            >
              <ReportRows reports={reports} attempts={attempts} selectable={selectable} />
              {selectable && <SelectionBar />}
            </PostForm>
          )}
        </div>
        <Pager page={page} total={total} link={link} />
      </>,
    );
  });
}

const SelectionBar = () => (
  <div class="selection-bar">
    <span class="selected muted">selected</span>
    {useMay("feedback:write") && (
      <span class="joined">
        <select name="status" aria-label="New status">
          {/* Enter on a ticked box sends the form, and should change nothing by accident. */}
          <option value="">Status…</option>
          {FEEDBACK_STATUSES.map((status) => (
            <option value={status}>{labelOf(status)}</option>
          ))}
        </select>
        <button>Set status</button>
      </span>
    )}
    {useMay("work-items:write") && (
      <button class="primary" formaction={paths.newChangeRequest}>
        Create change request
      </button>
    )}
  </div>
);
