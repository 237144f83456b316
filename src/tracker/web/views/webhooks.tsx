import type { PropsWithChildren } from "hono/jsx";
import { counted } from "../../../core/text/escape.js";
import type { DeliverySummary } from "../../store/webhook-deliveries.js";
import type { WebhookSummary } from "../../store/webhooks.js";
import { pathOfEvent, paths } from "../http/paths.js";
import { Confirm } from "./fields.js";
import { Badge, labelOf, Time, Words } from "./text.js";
import { PostForm } from "./visitor.js";

const nameOf = ({ name, format }: { name: string; format: string }, id: string) =>
  name || `${format} ${id.slice(0, 8)}`;

export const Webhooks = ({
  webhooks,
  children,
}: PropsWithChildren<{ webhooks: WebhookSummary[] }>) => (
  <section class="card">
    <h2 class="card-title">Where events go</h2>
    {webhooks.length === 0 && (
      <p class="empty">
        Nowhere yet. A webhook tells Slack, a GitHub workflow or your own service of new reports and
        fixes.
      </p>
    )}
    <ul class="rows">
      {webhooks.map((webhook) => (
        <Webhook {...webhook} />
      ))}
    </ul>
    {children}
  </section>
);

function Webhook(webhook: WebhookSummary) {
  const { id, events, format, pending, failed, disabledReason } = webhook;
  const name = nameOf(webhook, id);
  return (
    <li>
      <div class="row-main">
        <span class="row-title">
          <Words text={name} />
        </span>
        <p>{events.join(", ")}</p>
        <p class="meta">
          <span>{format}</span>
          <code>{id}</code>
        </p>
        {disabledReason && (
          <p class="problem">
            {disabledReason} Nothing is sent until you enable it, and then the pending events are.
          </p>
        )}
        <div class="actions top row-actions">
          {disabledReason && (
            <PostForm action={paths.enableWebhook} hidden={{ id }}>
              <button class="primary" aria-label={`Enable ${name}`}>
                Enable
              </button>
            </PostForm>
          )}
          <PostForm action={paths.testWebhook} hidden={{ id }}>
            <button aria-label={`Test ${name}`}>Test</button>
          </PostForm>
          <Confirm
            label="Remove"
            warning="Its unsent events are dropped."
            action={paths.removeWebhook}
            hidden={{ id }}
          />
        </div>
      </div>
      <div class="row-side">
        {disabledReason && <Badge state="failed" label="Disabled" />}
        {pending > 0 && <Badge state="retrying" label={`${pending} pending`} />}
        {failed > 0 && <Badge state="failed" label={`${failed} failed`} />}
      </div>
    </li>
  );
}

function Delivery({ delivery }: { delivery: DeliverySummary }) {
  const { id, event, state, attempts, error, updatedAt } = delivery;
  const { title = counted(event.data.count ?? 0, "report") } = event.data;
  const canRetry = error && !delivery.disabledReason;
  const shown = state === "pending" && canRetry ? "retrying" : state;
  return (
    <li>
      <div class="row-main">
        <a class="row-title" href={pathOfEvent(event)}>
          <Words text={title} />
        </a>
        {error && <p>{error}</p>}
        <p class="meta">
          <span>{event.type}</span>
          <span>
            To <Words text={nameOf(delivery, delivery.webhookId)} />
          </span>
          <span>{counted(attempts, "attempt")}</span>
          <Time at={updatedAt} />
        </p>
      </div>
      <div class="row-side">
        <Badge state={shown === "delivered" ? "passed" : shown} label={labelOf(shown)} />
        {canRetry && (
          <PostForm action={paths.retryDelivery} hidden={{ id }}>
            <button aria-label={`Retry ${event.type}: ${title}`}>Retry</button>
          </PostForm>
        )}
      </div>
    </li>
  );
}

export const Deliveries = (props: { heading: string; deliveries: DeliverySummary[] }) => (
  <section class="card">
    <h2 class="card-title">{props.heading}</h2>
    {props.deliveries.length === 0 && <p class="empty">None.</p>}
    <ul class="rows">
      {props.deliveries.map((delivery) => (
        <Delivery delivery={delivery} />
      ))}
    </ul>
  </section>
);
