import { FEEDBACK_STATUSES } from "../../../core/contract/records.js";
import { counted } from "../../../core/text/escape.js";
import { paths } from "../http/paths.js";
import { Notice } from "./layout.js";
import { labelOf } from "./text.js";
import { PostForm, useMay } from "./visitor.js";

interface SelectionBarProps {
  status?: string | null | undefined;
  problem?: string | undefined;
  hasPages: boolean;
}

export const SelectionBar = ({ status, problem, hasPages }: SelectionBarProps) => (
  <div class="selection-bar" id="actions">
    {problem && (
      <p class="problem" role="alert">
        {problem}
      </p>
    )}
    <span class="selected muted">
      selected
      <span data-elsewhere />
      {hasPages && <noscript> (without JavaScript, ticks are lost on another page)</noscript>}{" "}
      <button type="button" class="quiet" data-clear hidden>
        Untick all
      </button>
    </span>
    {useMay("feedback:write") && (
      <span class="joined">
        <select name="status" aria-label="New status">
          <option value="">Status…</option>
          {FEEDBACK_STATUSES.map((choice) => (
            <option value={choice} selected={choice === status}>
              {labelOf(choice)}
            </option>
          ))}
        </select>
        <button>Set status</button>
      </span>
    )}
    {useMay("work-items:write") && useMay("work-items:read") && (
      <button name="existing" value="1" formaction={paths.newChangeRequest}>
        Add to change request
      </button>
    )}
    {useMay("work-items:write") && (
      <button class="primary" formaction={paths.newChangeRequest}>
        Create change request
      </button>
    )}
  </div>
);

interface BulkChangeProps {
  appId: string;
  /** What the undo is given. */
  change: string;
  count: number;
  status: string;
  next: string;
}

export const BulkChangeNotice = ({ appId, change, count, status, next }: BulkChangeProps) => (
  <Notice tone="good">
    <PostForm
      action={paths.undoStatus}
      class="actions"
      hidden={{ change, next }}
      data-untick-all={appId}
    >
      {count > 0 ? (
        <>
          <p>{`${counted(count, "report")} changed to ${labelOf(status)}.`}</p>
          <button>Undo</button>
        </>
      ) : (
        <p>Nothing is changed: the ticked reports have that status already.</p>
      )}
    </PostForm>
  </Notice>
);
