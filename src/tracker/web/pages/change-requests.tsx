import { STAGES } from "../../../core/contract/records.js";
import { counted } from "../../../core/text/escape.js";
import { newestFirst } from "../../store/paging.js";
import { toRecords } from "../../store/reports/change-requests.js";
import { filterChangeRequests } from "../../store/search/change-requests.js";
import { paths, withQuery } from "../http/paths.js";
import { readSearch, SearchForm } from "../views/filters.js";
import { lastPage, pageNumber, Pager, rangeOf } from "../views/pager.js";
import { ChangeRequestRows } from "../views/rows.js";
import { PostForm } from "../views/visitor.js";
import { idsIn } from "./error.js";
import type { Site } from "./site.js";

const NoneYet = () => (
  <p class="empty">
    None yet. Select reports in the inbox to create one, or let an agent call{" "}
    <code>create_change_request</code>.
  </p>
);

/** The list. With reports in `add`, it offers the waiting change requests that can take them. */
export function addChangeRequests({ pages, db, needs, show }: Site): void {
  pages.get(paths.changeRequests, needs("work-items:read"), async (context) => {
    const query = new URL(context.req.url).searchParams;
    const reportIds = idsIn(query.get("add") ?? "");
    const add = reportIds.join(" ");
    const stage = add ? "waiting" : STAGES.find((one) => one === query.get("stage"));
    const search = readSearch(query);
    if (search.problems) context.status(400);
    const filter = { stage, ...search.inForce } as const;
    const link = (page: number) => withQuery(paths.changeRequests, { ...filter, add, page });

    const page = pageNumber.parse(query.get("page"));
    const matches = await filterChangeRequests({ db, appId: context.var.visitor.app.id }, filter);
    const {
      rows,
      page: { total },
    } = await newestFirst(matches, rangeOf(page));
    if (page > lastPage(total)) return context.redirect(link(lastPage(total)), 303);

    const title = add ? `Add ${counted(reportIds.length, "report")} to…` : "Change requests";
    const addButton = (id: string, name: string) => (
      <PostForm action={paths.addReports(id)} hidden={{ add }}>
        <button aria-label={`Add to: ${name}`}>Add</button>
      </PostForm>
    );
    const noMatch = (
      <p class="empty">
        No {add && "waiting "}change request matches. <a href={paths.changeRequests}>Show all</a>
      </p>
    );
    return show(
      context,
      { title, section: paths.changeRequests },
      <>
        <div class="heading">
          <h1>{title}</h1>
          <SearchForm
            {...search}
            action={paths.changeRequests}
            label="Search change requests"
            kept={{ add }}
            choice={add ? undefined : { name: "stage", options: STAGES, chosen: stage }}
          />
        </div>
        <div class="card">
          <ChangeRequestRows
            changeRequests={await toRecords(db, rows)}
            action={add ? addButton : undefined}
          />
          {total === 0 && (Object.values(filter).some(Boolean) ? noMatch : <NoneYet />)}
        </div>
        <Pager page={page} total={total} link={link} />
      </>,
    );
  });
}
