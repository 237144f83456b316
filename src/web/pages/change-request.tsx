import { unchecked } from "../../contract/parse.js";
import { type ChangeRequest, type Feedback, pullRequestLine } from "../../contract/records.js";
import { feedbackByIds } from "../../store/inbox.js";
import { callerTracker } from "../../store/tracker.js";
import { counted } from "../../text/escape.js";
import { paths } from "../paths.js";
import { LinkBadge, ReportRows } from "../views/rows.js";
import { Copyable, Passage, PullRequestLink, Time, Words } from "../views/text.js";
import { may } from "../views/visitor.js";
import type { Site } from "./site.js";

export function addChangeRequest({ pages, db, needs, show }: Site): void {
  pages.get(paths.changeRequest(":changeRequestId"), needs("work-items:read"), async (context) => {
    const { visitor } = context.var;
    const { changeRequest } = await callerTracker(db, visitor).getChangeRequest(
      unchecked(context.req.param()),
    );
    const reports = may(visitor, "feedback:read")
      ? await feedbackByIds(db, visitor.app.id, changeRequest.issueIds)
      : undefined;
    const layout = { title: changeRequest.title, section: paths.changeRequests };
    return show(context, layout, <Details request={changeRequest} reports={reports} />);
  });
}

interface DetailsProps {
  request: ChangeRequest;
  reports: Feedback[] | undefined;
}

const Details = ({ request, reports }: DetailsProps) => (
  <>
    <header class="record-head">
      <h1>
        <Words text={request.title} />
      </h1>
      <p class="meta">
        <LinkBadge pullRequestUrl={request.pullRequestUrl} />
        <span>
          Created <Time at={request.createdAt} />
        </span>
      </p>
    </header>
    <PullRequest id={request.id} url={request.pullRequestUrl} />
    <article class="card padded stack">
      <Passage heading="Instructions" text={request.instructions} />
      <Passage heading="Acceptance criteria" text={request.acceptanceCriteria} />
    </article>
    <section class="card">
      <h2 class="card-title">{counted(request.issueIds.length, "report")}</h2>
      {reports ? (
        <ReportRows reports={reports} />
      ) : (
        <p class="empty">
          Reading reports takes the <code>feedback:read</code> scope.
        </p>
      )}
    </section>
  </>
);

export const PullRequest = ({ id, url }: { id: string; url: string | null }) => (
  <section class="card padded passage">
    <h2>Pull request</h2>
    {url ? (
      <p>
        Linked for good to <PullRequestLink url={url} />. Further work needs a new change request.
      </p>
    ) : (
      <p>None yet. Put this line in a pull request’s body, and the Action or the App links it:</p>
    )}
    <Copyable>{pullRequestLine(id)}</Copyable>
  </section>
);
