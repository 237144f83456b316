import { type ChangeRequest, pullRequestLine, type Stage } from "../../../core/contract/records.js";
import { counted } from "../../../core/text/escape.js";
import { paths } from "../http/paths.js";
import { FOLLOW_UP_LABELS, StageBadge } from "./stage.js";
import { Copyable, CopyButton, PullRequestLink } from "./text.js";

/** What became of the pull request. Each follows its link. */
export const OUTCOMES: Partial<Record<Stage, string>> = {
  in_review: "is in review. The link is permanent.",
  abandoned: "was closed without merging, or stopped naming this change request.",
  merged: "was merged. The fix is not released yet.",
  reverted: "was merged, and then reverted.",
  released: "was merged and released.",
};

export function PullRequest({
  request,
  draftUrl,
}: {
  request: ChangeRequest;
  draftUrl?: string | null;
}) {
  const { id, stage, pullRequestUrl, followUps } = request;
  const needsAnother =
    (stage === "abandoned" || stage === "reverted") &&
    !followUps.some(({ followUpKind }) => followUpKind !== "part");
  return (
    <section class="card padded passage">
      <h2>Pull request</h2>
      {pullRequestUrl && (
        <p>
          <PullRequestLink url={pullRequestUrl} /> {OUTCOMES[stage]}
        </p>
      )}
      {draftUrl && (
        <p>
          <PullRequestLink url={draftUrl} /> is a draft that names it, and is linked once it is
          ready for review.
        </p>
      )}
      {stage === "withdrawn" && <p>None. This change request was withdrawn.</p>}
      {stage === "waiting" && !draftUrl && (
        <>
          <p>
            None yet. Put this line in a pull request’s body, and the Action or the App links it:
          </p>
          <Copyable>{pullRequestLine(id)}</Copyable>
          <CopyButton />
        </>
      )}
      {needsAnother && !draftUrl && (
        <>
          <p>To go on in another pull request, comment this on it:</p>
          <Copyable>{`/opentester continue ${id}`}</Copyable>
          <CopyButton />
        </>
      )}
    </section>
  );
}

export const FollowUps = ({ followUps }: Pick<ChangeRequest, "followUps">) => (
  <section class="card">
    <h2 class="card-title">{counted(followUps.length, "follow-up")}</h2>
    <ul class="rows">
      {followUps.map(({ id, followUpKind, pullRequestUrl, ...progress }) => (
        <li>
          <div class="row-main">
            <a class="row-title" href={paths.changeRequest(id)}>
              {FOLLOW_UP_LABELS[followUpKind]}
            </a>
          </div>
          <div class="row-side">
            {pullRequestUrl && <PullRequestLink url={pullRequestUrl} />}
            <StageBadge {...progress} />
          </div>
        </li>
      ))}
    </ul>
  </section>
);
