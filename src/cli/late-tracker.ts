import { callOf, type OpenTracker, trackerMethods } from "../contract/tracker.js";

const LATEST_OPENING_MS = 500;

/**
 * A local tracker that opens on its first call, or soon after start at the latest. An agent waits
 * for the list of tools before it starts, and that list needs no database.
 */
export function lateTracker(description: string, open: () => Promise<OpenTracker>) {
  let begin!: () => void;
  const opened = new Promise<void>((resolve) => (begin = resolve)).then(open);
  const timer = setTimeout(begin, LATEST_OPENING_MS);
  const ready = () => {
    begin();
    return opened;
  };
  const tracker: OpenTracker = {
    description,
    offers: () => Promise.resolve(true),
    ...trackerMethods((method) => async (input) => callOf(await ready(), method)(input)),
    // It opens even if it was never used, so that a wrong database is always reported.
    async close() {
      clearTimeout(timer);
      await (await ready()).close();
    },
  };
  return { tracker, opened };
}
