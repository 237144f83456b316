import type { ChangeRequest, Feedback } from "../../../core/contract/records.js";
import { counted } from "../../../core/text/escape.js";
import { attemptsOn } from "../../store/reports/attempts.js";
import { findChangeRequest } from "../../store/reports/change-requests.js";
import { feedbackByIds } from "../../store/reports/feedback.js";
import { paths } from "../http/paths.js";
import { Confirm } from "../views/fields.js";
import { FollowUps, PullRequest } from "../views/progress.js";
import { ReportRows } from "../views/rows.js";
import { FOLLOW_UP_LABELS, StageBadge } from "../views/stage.js";
import { Passage, Time, Words } from "../views/text.js";
import { may, useMay } from "../views/visitor.js";
import { linkedId } from "./error.js";
import type { Site } from "./site.js";

export function addChangeRequest({ pages, db, needs, show }: Site): void {
  pages.get(paths.changeRequest(":changeRequestId"), needs("work-items:read"), async (context) => {
    const { visitor } = context.var;
    const id = linkedId(context.req.param("changeRequestId"));
    const changeRequest = await findChangeRequest({ db, appId: visitor.app.id }, id);
    const reports = may(visitor, "feedback:read")
      ? await feedbackByIds(db, visitor.app.id, changeRequest.issueIds)
      : undefined;
    const attempts = await attemptsOn(
      db,
      changeRequest.issueIds.slice(0, 1).map((one) => ({ id: one })),
    );
    const draftUrl =
      attempts.find((attempt) => attempt.id === id && attempt.live)?.draftUrl ?? null;
    const layout = { title: changeRequest.title, section: paths.changeRequests };
    return show(
      context,
      layout,
      <>
        {context.req.query("sent") && (
          <span hidden data-untick={changeRequest.issueIds.join(" ")} />
        )}
        <Details request={changeRequest} reports={reports} draftUrl={draftUrl} />
      </>,
    );
  });
}

interface DetailsProps {
  request: ChangeRequest;
  reports: Feedback[] | undefined;
  draftUrl: string | null;
}

const Details = ({ request, reports, draftUrl }: DetailsProps) => (
  <>
    <header class="record-head">
      <h1>
        <Words text={request.title} />
      </h1>
      <p class="meta">
        <StageBadge {...request} />
        {request.followUpKind && request.followUpOf && (
          <span>
            {FOLLOW_UP_LABELS[request.followUpKind]} of{" "}
            <a href={paths.changeRequest(request.followUpOf)}>an earlier change request</a>
          </span>
        )}
        <span>
          Created <Time at={request.createdAt} />
        </span>
      </p>
    </header>
    <PullRequest request={request} draftUrl={draftUrl} />
    {request.followUps.length > 0 && <FollowUps followUps={request.followUps} />}
    <article class="card padded stack">
      <Passage heading="Instructions" text={request.instructions} />
      <Passage heading="Acceptance criteria" text={request.acceptanceCriteria} />
      {useMay("work-items:write") && request.stage === "waiting" && (
        <div class="actions top">
          <a class="button" href={paths.editChangeRequest(request.id)}>
            Edit
          </a>
          <Confirm
            label="Withdraw"
            warning="No pull request can be linked to it afterwards, and its reports go back to the agents."
            action={paths.withdraw(request.id)}
          />
        </div>
      )}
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
