import { randomBytes, randomUUID } from "node:crypto";
import * as z from "zod";
import { InputError } from "../../core/contract/errors.js";
import { EVENT_TYPES, WEBHOOK_FORMATS } from "../../core/contract/events.js";
import { text } from "../../core/contract/fields.js";
import { parseInput } from "../../core/contract/parse.js";
import { checkUrl } from "../../runtime/http/checked-fetch.js";
import { discardFailedJobs } from "../../runtime/jobs/failed.js";
import type { Jobs } from "../../runtime/jobs/jobs.js";
import type { GitHubSettings } from "../../runtime/settings/groups.js";
import { isLoopback } from "../../runtime/settings/values.js";
import type { App } from "../store/access/apps.js";
import { type Db, now } from "../store/database.js";
import type { Sealer } from "../store/sealing.js";
import {
  deleteWebhook,
  findWebhook,
  insertWebhook,
  type StoredWebhook,
} from "../store/webhooks.js";
import type { DeliveryTask } from "./queue.js";
import { send, type Target, webhookRules } from "./send.js";

const newWebhook = z.object({
  url: z.string(),
  event: z.array(z.enum(EVENT_TYPES)).min(1),
  format: z.enum(WEBHOOK_FORMATS),
  name: text(100).default(""),
  allowPrivate: z.boolean().default(false),
});

export interface Managing {
  db: Db;
  app: Pick<App, "id" | "name">;
  sealer: Sealer;
}

function dispatchToken(url: URL, github: GitHubSettings): string {
  const { "github-api-url": api, "github-token": token } = github;
  // The token may come from the shell's GITHUB_TOKEN, so a mistyped host must not get it.
  const isGitHub = url.origin === new URL(api).origin || isLoopback(url.hostname);
  if (!isGitHub || !/\/repos\/[^/]+\/[^/]+\/dispatches$/.test(url.pathname)) {
    throw new InputError(
      `For github-dispatch, the URL must be ${api}/repos/OWNER/REPO/dispatches. For another GitHub, set github-api-url.`,
    );
  }
  if (token) return token;
  throw new InputError(
    'github-dispatch needs a token with "contents: write" on the repository. For the command, set OPENTESTER_LINK_GITHUB_TOKEN.',
  );
}

/**
 * Stores a webhook for the events from now on. `secret` is null unless it signs its deliveries.
 * A repeat with the same `id` gives the first one.
 */
export async function addWebhook(
  { db, app, sealer }: Managing,
  input: object,
  github: GitHubSettings,
  id: string = randomUUID(),
) {
  const { format, name, allowPrivate, ...given } = parseInput(newWebhook, input);
  const url = checkUrl(given.url, webhookRules(allowPrivate));
  const isSigned = format === "standard";
  const secret = isSigned ? `whsec_${randomBytes(32).toString("base64")}` : "";
  const target: Target = {
    url: url.href,
    secret: format === "github-dispatch" ? dispatchToken(url, github) : secret,
    allowPrivate,
  };
  const sealedTarget = sealer.seal(JSON.stringify(target), id);
  const events = [...new Set(given.event)].join(" ");
  await insertWebhook(db, { id, appId: app.id, name, format, events, sealedTarget });
  const stored = targetOf(await findWebhook(db, app.id, id), sealer);
  return { id, secret: isSigned ? stored.secret : null };
}

/** Removes a webhook with its deliveries and their failed jobs. */
export async function removeWebhook(jobs: Jobs<DeliveryTask, Db>, appId: string, id: string) {
  await deleteWebhook(jobs.db, appId, id);
  await discardFailedJobs(jobs, ({ webhookId }) => Promise.resolve(webhookId !== id));
}

export const targetOf = ({ id, sealedTarget }: StoredWebhook, sealer: Sealer) =>
  JSON.parse(sealer.open(sealedTarget, id, "webhook")) as Target;

/** Sends a `webhook.test` event from this process, once. */
export async function testWebhook({ db, app, sealer }: Managing, id: string): Promise<void> {
  const webhook = await findWebhook(db, app.id, id);
  await send(webhook.format, targetOf(webhook, sealer), {
    id: randomUUID(),
    event: { type: "webhook.test", timestamp: now(), data: { app: app.name, actor: "local" } },
  });
}
