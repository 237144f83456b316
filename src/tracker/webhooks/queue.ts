import type { QueueDefinition } from "../../runtime/jobs/definition.js";

export interface DeliveryTask {
  kind: "webhook";
  appId: string;
  webhookId: string;
  deliveryId: string;
}

export const WEBHOOK_QUEUE: QueueDefinition<DeliveryTask> = {
  name: "webhooks",
  job: ({ deliveryId }) => ({ key: `webhook:${deliveryId}` }),
  subject: ({ webhookId }) => `webhook ${webhookId}`,
};
