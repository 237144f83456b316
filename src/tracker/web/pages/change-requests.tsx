import { callerTracker } from "../../store/operations/tracker.js";
import { paths, withQuery } from "../http/paths.js";
import { lastPage, pageNumber, Pager, rangeOf } from "../views/pager.js";
import { ChangeRequestRows } from "../views/rows.js";
import type { Site } from "./site.js";

const link = (page: number) => withQuery(paths.changeRequests, { page });

export function addChangeRequests({ pages, db, needs, show }: Site): void {
  pages.get(paths.changeRequests, needs("work-items:read"), async (context) => {
    const page = pageNumber.parse(context.req.query("page"));
    const tracker = callerTracker(db, context.var.visitor);
    const { changeRequests, total } = await tracker.listChangeRequests(rangeOf(page));
    if (page > lastPage(total)) return context.redirect(link(lastPage(total)), 303);
    return show(
      context,
      { title: "Change requests", section: paths.changeRequests },
      <>
        <h1>Change requests</h1>
        <div class="card">
          {total > 0 ? (
            <ChangeRequestRows changeRequests={changeRequests} />
          ) : (
            <p class="empty">
              None yet. Select reports in the inbox to create one, or let an agent call{" "}
              <code>create_change_request</code>.
            </p>
          )}
        </div>
        <Pager page={page} total={total} link={link} />
      </>,
    );
  });
}
