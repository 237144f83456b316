import type { Input, ToolMethod, Tracker } from "../contract/tracker.js";
import { changeRequestContext } from "./change-request-context.js";
import { fullText } from "./full-text.js";
import { searchByPaging } from "./search-by-paging.js";
import { unclaimedFeedback } from "./unclaimed-feedback.js";

/** Our own tools that can be built from OpenTester's six, for a tracker that does not offer them. */
export const FALLBACKS: {
  [M in ToolMethod]?: (tracker: Tracker, input: Input<M>) => Promise<object>;
} = {
  getChangeRequestContext: changeRequestContext,
  listUnclaimedFeedback: unclaimedFeedback,
  searchFeedback: searchByPaging,
  getFullText: fullText,
};
