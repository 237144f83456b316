import { randomUUID } from "node:crypto";
import { EVENT_TYPES, type WebhookFormat } from "../../../core/contract/events.js";
import type { FieldSpec } from "../http/form.js";
import { paths } from "../http/paths.js";
import { Fields } from "./fields.js";
import { Command, type DataPlace } from "./first-steps.js";
import { Notice } from "./layout.js";
import { Copyable, CopyButton } from "./text.js";
import { IgnoreEnter, PostForm } from "./visitor.js";

const FIELDS: FieldSpec[] = [
  { name: "url", label: "URL", hint: "Stored encrypted, and not shown again.", required: true },
  { name: "name", label: "Name", hint: "What to call it in this list." },
];
const TOKEN_FIELD = {
  name: "token",
  label: "GitHub token",
  hint: "Only for a GitHub workflow. It needs Contents: write.",
  secret: true,
};

const RECEIVERS: Record<WebhookFormat, string> = {
  standard: "Your own service",
  slack: "Slack",
  "github-dispatch": "A GitHub workflow",
};

interface WebhookFormProps {
  /** What was typed, if the form came back. */
  refused: URLSearchParams | undefined;
  data: DataPlace;
}

export const WebhookForm = ({ refused, data }: WebhookFormProps) => (
  <details class="card-foot" open={Boolean(refused)}>
    <summary>Add a webhook…</summary>
    <PostForm action={paths.webhooks} class="stack" hidden={{ nonce: randomUUID() }} novalidate>
      <IgnoreEnter />
      <div class="pair">
        <Fields fields={FIELDS} values={Object.fromEntries(refused ?? [])} />
        <div class="field">
          <label for="format">Receiver</label>
          <select id="format" name="format">
            {Object.entries(RECEIVERS).map(([format, label]) => (
              <option value={format} selected={format === refused?.get("format")}>
                {label}
              </option>
            ))}
          </select>
        </div>
        <Fields fields={[TOKEN_FIELD]} />
      </div>
      <fieldset>
        <legend>Events</legend>
        <div class="pair tight">
          {EVENT_TYPES.map((event) => (
            <label class="option">
              <input
                type="checkbox"
                name="event"
                value={event}
                checked={refused?.has("event", event)}
              />
              {event}
            </label>
          ))}
        </div>
      </fieldset>
      <div class="actions">
        <button class="primary">Add webhook</button>
      </div>
      <div class="passage">
        <p class="hint">A receiver on a private network is added on the server:</p>
        <Command words="webhook add URL --event feedback.created --allow-private" {...data} />
      </div>
    </PostForm>
  </details>
);

export const NewSecret = ({ secret }: { secret: string }) => (
  <Notice tone="good">
    <p>
      <strong>The webhook is added. Copy its signing secret now.</strong> It is not shown again.
    </p>
    <Copyable>{secret}</Copyable>
    <CopyButton />
  </Notice>
);
