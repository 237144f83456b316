import type { ChangeRequest, FollowUpKind } from "../../../core/contract/records.js";
import { shorten } from "../../../core/text/escape.js";
import { labelOf, Words } from "./text.js";

type Progress = Pick<ChangeRequest, "stage" | "releasedIn">;

export const FOLLOW_UP_LABELS: Record<FollowUpKind, string> = {
  replacement: "Replacement",
  beside: "Follow-up",
  part: "Part",
};

export const StageText = ({ stage, releasedIn }: Progress) => (
  <>
    {releasedIn ? "Released in " : labelOf(stage)}
    {releasedIn && <Words text={shorten(releasedIn, 24)} />}
  </>
);

export const StageBadge = (progress: Progress) => (
  <span class="badge" data-state={progress.stage}>
    <StageText {...progress} />
  </span>
);
