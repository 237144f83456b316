import { counted } from "../../../core/text/escape.js";
import type { DeliverySummary } from "../../store/webhook-deliveries.js";
import type { WebhookSummary } from "../../store/webhooks.js";
import { pathOfEvent, paths } from "../http/paths.js";
import { Badge, labelOf, Time, Words } from "./text.js";
import { PostForm } from "./visitor.js";

const nameOf = ({ name, format }: { name: string; format: string }, id: string) =>
  name || `${format} ${id.slice(0, 8)}`;

export const Webhooks = ({ webhooks }: { webhooks: WebhookSummary[] }) => (
  <section class="card">
    <h2 class="card-title">Where events go</h2>
    {webhooks.length === 0 && (
      <p class="empty">
        Nowhere yet. To tell Slack, a GitHub workflow or your own service of new reports and fixes,
        run <code>opentester-link webhook add</code> on the server.
      </p>
    )}
    <ul class="rows">
      {webhooks.map((webhook) => (
        <li>
          <div class="row-main">
            <span class="row-title">
              <Words text={nameOf(webhook, webhook.id)} />
            </span>
            <p>{webhook.events.join(", ")}</p>
            <p class="meta">
              <span>{webhook.format}</span>
              <code>{webhook.id}</code>
            </p>
          </div>
          <div class="row-side">
            {webhook.pending > 0 && <Badge state="retrying" label={`${webhook.pending} pending`} />}
            {webhook.failed > 0 && <Badge state="failed" label={`${webhook.failed} failed`} />}
          </div>
        </li>
      ))}
    </ul>
  </section>
);

function Delivery({ delivery }: { delivery: DeliverySummary }) {
  const { id, event, state, attempts, error, updatedAt } = delivery;
  const { title = counted(event.data.count ?? 0, "report") } = event.data;
  const shown = state === "pending" && error ? "retrying" : state;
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
        {error && (
          <PostForm action={paths.retryDelivery} hidden={{ id, attempts: `${attempts}` }}>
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
