import type { QueueDefinition } from "./definition.js";

export interface HousekeepingTask {
  kind: "retention" | "killed-import";
}

/** The server's own chores, which belong to no app. */
export const HOUSEKEEPING_QUEUE: QueueDefinition<HousekeepingTask> = {
  name: "housekeeping",
  job: ({ kind }) => ({ key: kind }),
  subject: ({ kind }) => kind,
};
