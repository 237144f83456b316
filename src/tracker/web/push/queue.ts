import type { QueueDefinition } from "../../../runtime/jobs/definition.js";

export interface PushTask {
  kind: "push";
  appId: string;
  feedbackId: string;
  subscriptionId: string;
}

export const PUSH_QUEUE: QueueDefinition<PushTask> = {
  name: "push",
  job: ({ subscriptionId }) => ({ key: `push:${subscriptionId}` }),
  subject: ({ feedbackId }) => `notification about report ${feedbackId}`,
};
