import type { Input, ToolMethod, Tracker } from "../contract/operations/tracker.js";

/**
 * Our own tools that can be built from OpenTester's six, for a tracker that does not offer them.
 * Each is loaded when it is needed, since most trackers never need it.
 */
export const FALLBACKS: {
  [M in ToolMethod]?: () => Promise<(tracker: Tracker, input: Input<M>) => Promise<object>>;
} = {
  getChangeRequestContext: async () =>
    (await import("./change-request-context.js")).changeRequestContext,
  listUnclaimedFeedback: async () => (await import("./unclaimed-feedback.js")).unclaimedFeedback,
  searchFeedback: async () => (await import("./search-by-paging.js")).searchByPaging,
  getFullText: async () => (await import("./full-text.js")).fullText,
};
