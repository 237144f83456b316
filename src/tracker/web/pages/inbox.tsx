import type { Context } from "hono";
import * as z from "zod";
import { kind, status } from "../../../core/contract/inputs.js";
import { FEEDBACK_KINDS } from "../../../core/contract/records.js";
import { requireScope } from "../../../core/contract/scopes.js";
import { formKeyOf } from "../../store/access/tester-form.js";
import { attemptsOn } from "../../store/reports/attempts.js";
import { originalsOf } from "../../store/reports/duplicates.js";
import { unreadAmong } from "../../store/reports/tester-replies.js";
import { filterInbox } from "../../store/search/inbox.js";
import { inboxPath, paths, withQuery } from "../http/paths.js";
import { readSearch, SearchForm, StatusTabs } from "../views/filters.js";
import { FirstSteps } from "../views/first-steps.js";
import { lastPage, pageNumber, Pager, rangeOf } from "../views/pager.js";
import { ReportRows } from "../views/rows.js";
import { BulkChangeNotice, SelectionBar } from "../views/selection.js";
import { IgnoreEnter, may, PostForm } from "../views/visitor.js";
import { bulkChangeCookie, readBulkChange } from "./bulk-change.js";
import type { SignedIn } from "./session.js";
import type { Site } from "./site.js";

const LAYOUT = { title: "Inbox", section: paths.inbox };

export const NONE_TICKED = "Tick at least one report first.";

// Only a mistyped address has other values, and the page shows which filter is in force.
const inboxQuery = z.object({
  kind: kind.optional().catch(undefined),
  status: status.optional().catch(undefined),
  page: pageNumber,
});

/** A post of ticked reports that changed nothing, and why. */
interface Refused {
  form: URLSearchParams;
  problem: string;
}

export function addInbox(site: Site): void {
  site.pages.get(paths.inbox, site.needs("feedback:read"), (context) =>
    showInbox(site, context, new URL(context.req.url).searchParams),
  );
}

/** Shows the list that the post came from again, with its ticks. */
export function refuseTicks(site: Site, context: Context<SignedIn>, refused: Refused) {
  requireScope(context.var.visitor.token.scopes, "feedback:read");
  const list = new URL(inboxPath(refused.form.get("next")) ?? paths.inbox, site.publicUrl);
  context.status(400);
  return showInbox(site, context, list.searchParams, refused);
}

async function showInbox(
  site: Site,
  context: Context<SignedIn>,
  query: URLSearchParams,
  refused?: Refused,
) {
  const { db, show } = site;
  const { visitor } = context.var;
  const { page: wanted, ...choices } = inboxQuery.parse(Object.fromEntries(query));
  const search = readSearch(query);
  if (search.problems) context.status(400);
  const filter = { ...choices, ...search.inForce };
  const withWork = may(visitor, "work-items:read");
  const { counts, read } = await filterInbox(db, visitor.app.id, filter, rangeOf(wanted), withWork);
  const isNarrowed = [filter.kind, ...Object.values(search.typed)].some(Boolean);
  if (counts.all === 0 && !isNarrowed && !visitor.app.follows) return showFirstSteps(site, context);

  const total = counts[filter.status ?? "all"];
  const page = Math.min(wanted, lastPage(total));
  const reports = total > 0 ? await read(rangeOf(page)) : [];
  const attempts = withWork ? await attemptsOn(db, reports) : [];
  const ids = reports.map(({ id }) => id);
  const originals = await originalsOf(db, ids);
  const unread = await unreadAmong(db, ids);
  const selectable = may(visitor, "feedback:write") || may(visitor, "work-items:write");
  const link = (to: number) => withQuery(paths.inbox, { ...filter, page: to > 1 ? to : undefined });
  const here = link(page);
  const change = await takeBulkChange(site, context);
  return show(
    context,
    LAYOUT,
    <>
      {change && <BulkChangeNotice {...change} next={here} />}
      <div class="heading">
        <h1>Inbox</h1>
        <SearchForm
          {...search}
          action={paths.inbox}
          label="Search reports"
          kept={{ status: filter.status }}
          choice={{ name: "kind", options: FEEDBACK_KINDS, chosen: filter.kind }}
        />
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
            hidden={{ next: here }}
            data-ticks={selectable ? visitor.app.id : undefined}
          >
            <IgnoreEnter />
            <ReportRows
              reports={reports}
              attempts={attempts}
              originals={originals}
              unread={unread}
              ticked={selectable ? (refused?.form.getAll("report") ?? []) : undefined}
              back={inboxPath(here)}
            />
            {selectable && (
              <SelectionBar
                status={refused?.form.get("status")}
                problem={refused?.problem}
                hasPages={lastPage(total) > 1}
              />
            )}
          </PostForm>
        )}
      </div>
      <Pager page={page} total={total} link={link} />
    </>,
  );
}

async function takeBulkChange({ db, publicUrl }: Site, context: Context<SignedIn>) {
  const pending = bulkChangeCookie(publicUrl);
  const change = pending.get(context);
  if (!change) return undefined;
  pending.clear(context);
  const appId = context.var.visitor.app.id;
  const changed = await readBulkChange({ db, appId }, change);
  return { appId, change, count: changed.length, status: changed[0]?.to ?? "" };
}

async function showFirstSteps(
  { db, databaseFile, publicUrl, show }: Site,
  context: Context<SignedIn>,
) {
  const { visitor } = context.var;
  const key = may(visitor, "admin") ? await formKeyOf(db, visitor.app.id) : undefined;
  const formUrl = key ? new URL(paths.testerForm(key), publicUrl) : undefined;
  return show(
    context,
    { ...LAYOUT, width: "medium" },
    <>
      <h1>Inbox</h1>
      <FirstSteps admin={formUrl && { formUrl, databaseFile, appName: visitor.app.name }} />
    </>,
  );
}
