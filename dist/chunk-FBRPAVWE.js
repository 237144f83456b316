import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  discardFailedJobs
} from "./chunk-FEVKNBH2.js";
import {
  lastPosition
} from "./chunk-O3IQ42G4.js";
import {
  now
} from "./chunk-N2KIZT3I.js";
import {
  NAME,
  VERSION
} from "./chunk-5MJIMC5E.js";
import {
  isLoopback
} from "./chunk-PIV2G2II.js";
import {
  parseInput
} from "./chunk-XOI3UNHS.js";
import {
  agentFor,
  fetchThrough,
  limitSize
} from "./chunk-I3HBJN7S.js";
import {
  API_VERSION
} from "./chunk-CVNNLPLP.js";
import {
  parseRetryAfter,
  withDeadline
} from "./chunk-XI3PSGCP.js";
import {
  counted,
  slackText
} from "./chunk-UL6IYCQG.js";
import {
  text
} from "./chunk-OPVZSNON.js";
import {
  _enum,
  array,
  boolean,
  object,
  string
} from "./chunk-PEGJRCJP.js";
import {
  Failure,
  InputError
} from "./chunk-WOOIL2WA.js";

// src/runtime/http/checked-fetch.ts
import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { interceptors } from "undici";
var LONGEST_URL = 2048;
var LARGEST_REPLY_BYTES = 1024 * 1024;
var GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
var NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");
function checkedFetch(rules) {
  return async (address, init) => {
    const url = checkUrl(String(address), rules);
    let agent = agentFor(url);
    if (!rules.allowPrivate && !isIP(hostOf(url))) {
      const records = (await allowedAddresses(url.hostname, rules)).map(({ address: address2 }) => ({
        address: address2,
        family: isIP(address2),
        ttl: 6e4
      }));
      agent = agent.compose(interceptors.dns({ lookup: (_url, _, done) => done(null, records) }));
    }
    const response = await fetchThrough(agent)(url, { ...init, redirect: "manual" });
    const message = `${rules.owner} answered with more than 1 MB.`;
    return limitSize(
      response,
      LARGEST_REPLY_BYTES,
      () => new Failure("unexpected_response", message)
    );
  };
}
function checkUrl(text2, rules) {
  const url = text2.length <= LONGEST_URL ? URL.parse(text2) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InputError(
      `${rules.owner}'s URL must be an https:// URL of at most ${LONGEST_URL} characters, without a user name or password.`
    );
  }
  if (url.protocol === "http:" && !(rules.allowLoopback && isLoopback(url.hostname))) {
    const exception = rules.allowLoopback ? ", unless it is on loopback" : "";
    throw new InputError(`${rules.owner}'s URL must be https://${exception}.`);
  }
  const host = hostOf(url);
  if (isIP(host) && !rules.allowPrivate) checkAddress(host, host, rules);
  return url;
}
async function allowedAddresses(hostname, rules) {
  const addresses = await (rules.lookUp?.(hostname) ?? lookup(hostname, { all: true }));
  for (const { address } of addresses) checkAddress(hostname, address, rules);
  return addresses;
}
var hostOf = (url) => url.hostname.replace(/^\[|\]$/g, "");
function checkAddress(hostname, address, rules) {
  const wanted = rules.allowLoopback && isLoopback(hostname) ? "loopback" : "unicast";
  if (rangeOf(address) === wanted) return;
  const { owner, advice = "Use a public one." } = rules;
  throw new InputError(`${owner}'s host has a private, link-local or reserved address. ${advice}`);
}
function rangeOf(address) {
  const ip = ipaddr.process(address);
  if (!(ip instanceof ipaddr.IPv6)) return ip.range();
  if (ip.match(NAT64)) return ipaddr.fromByteArray(ip.toByteArray().slice(12)).range();
  return ip.range() === "unicast" && !ip.match(GLOBAL_IPV6) ? "reserved" : ip.range();
}

// src/tracker/store/webhooks.ts
var missing = () => new Failure(
  "not_found",
  'The app has no webhook with that ID. Take it from "opentester-link webhook list".'
);
async function insertWebhook(db, webhook) {
  const position = await lastPosition({ db, appId: webhook.appId });
  await db.insertInto("webhooks").values({ ...webhook, position, createdAt: now() }).onConflict((conflict) => conflict.column("id").doNothing()).execute();
}
function findWebhook(db, appId, id) {
  const ofApp = db.selectFrom("webhooks").selectAll().where("appId", "=", appId);
  return ofApp.where("id", "=", id).executeTakeFirstOrThrow(missing);
}
async function listWebhooks(db, appId) {
  const count = (state) => db.selectFrom("webhookDeliveries").select((eb) => eb.fn.countAll().as("count")).whereRef("webhookId", "=", db.dynamic.ref("webhooks.id")).where("state", "=", state).as(state);
  const webhooks = await db.selectFrom("webhooks").select([
    "id",
    "name",
    "format",
    "events",
    "createdAt",
    "disabledReason",
    count("pending"),
    count("failed")
  ]).where("appId", "=", appId).orderBy("createdAt").execute();
  return webhooks.map((webhook) => ({
    ...webhook,
    events: webhook.events.split(" "),
    pending: Number(webhook.pending),
    failed: Number(webhook.failed)
  }));
}
async function disableWebhook(db, id, disabledReason) {
  await db.updateTable("webhooks").set({ disabledReason }).where("id", "=", id).execute();
}
function enableWebhook(db, appId, id) {
  return db.transaction().execute(async (tx) => {
    await findWebhook(tx, appId, id);
    await tx.updateTable("webhooks").set({ disabledReason: null }).where("id", "=", id).execute();
    await tx.updateTable("webhookDeliveries").set({ queued: 0, error: null }).where("webhookId", "=", id).where("state", "=", "pending").execute();
  });
}
async function deleteWebhook(db, appId, id) {
  const query = db.deleteFrom("webhooks").where("appId", "=", appId).where("id", "=", id);
  await query.returning("id").executeTakeFirstOrThrow(missing);
}
function webhooksBehind(db) {
  return db.selectFrom("webhooks").innerJoin("apps", "apps.id", "webhooks.appId").select(["webhooks.id", "appId", "apps.name as app", "events", "position"]).where(
    "position",
    "<",
    (eb) => eb.selectFrom("history").select((inner) => inner.fn.max("history.position").as("last")).whereRef("history.appId", "=", "webhooks.appId")
  ).execute();
}

// src/core/contract/events.ts
var EVENT_TYPES = [
  "feedback.created",
  "feedback.imported",
  "feedback.confirmed",
  "feedback.reopened",
  "feedback.fixed",
  "feedback.replied",
  "change_request.created",
  "change_request.in_review",
  "change_request.abandoned",
  "change_request.merged",
  "change_request.reverted",
  "change_request.released",
  "change_request.withdrawn"
];
var WEBHOOK_FORMATS = ["standard", "slack", "github-dispatch"];

// src/tracker/webhooks/manage.ts
import { randomBytes, randomUUID } from "node:crypto";

// src/tracker/webhooks/send.ts
import { Webhook } from "standardwebhooks";
var HEADLINES = {
  "feedback.created": "New report",
  "feedback.imported": "Imported",
  "feedback.confirmed": "Report confirmed",
  "feedback.reopened": "Report reopened",
  "feedback.fixed": "Report fixed",
  "feedback.replied": "Tester replied",
  "change_request.created": "New change request",
  "change_request.in_review": "Fix in review",
  "change_request.abandoned": "Fix abandoned",
  "change_request.merged": "Fix merged",
  "change_request.reverted": "Fix reverted",
  "change_request.released": "Fix released",
  "change_request.withdrawn": "Change request withdrawn",
  "webhook.test": "This webhook works"
};
function slackMessage({ type, data }, pageUrl) {
  const { app, title, count, version, pullRequestUrl } = data;
  const subject = count === void 0 ? title : counted(count, "report");
  const headline = `[${app}] ${HEADLINES[type]}${version ? ` in ${version}` : ""}`;
  const lines = [
    slackText(subject ? `${headline}: ${subject}` : headline),
    pageUrl ?? data.issueId ?? data.changeRequestId,
    pullRequestUrl
  ];
  return { text: lines.filter(Boolean).join("\n"), mrkdwn: false, unfurl_links: false };
}
var DEADLINE_MS = 15e3;
var LONGEST_ASKED_WAIT_MS = 36e5;
var webhookRules = (allowPrivate) => ({
  owner: "The webhook",
  advice: "If you trust that network, add the webhook with --allow-private.",
  allowLoopback: true,
  allowPrivate
});
var FORMATS = {
  standard({ id, event }, secret) {
    const [body, sentAt] = [JSON.stringify(event), /* @__PURE__ */ new Date()];
    const headers = {
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(sentAt.getTime() / 1e3)),
      "webhook-signature": new Webhook(secret).sign(id, sentAt, body)
    };
    return { body, headers };
  },
  slack: ({ event, pageUrl }) => ({ body: JSON.stringify(slackMessage(event, pageUrl)) }),
  // IDs only: a workflow may put its payload into a script or a prompt.
  "github-dispatch"({ id, event: { type, data } }, token) {
    const { issueId, changeRequestId, issueIds } = data;
    const ids = { deliveryId: id, issueId, changeRequestId, issueIds };
    return {
      body: JSON.stringify({ event_type: type, client_payload: ids }),
      headers: {
        accept: "application/vnd.github+json",
        authorization: `Bearer ${token}`,
        "x-github-api-version": API_VERSION
      }
    };
  }
};
var Gone = class extends Failure {
};
async function slackRefusal(reply) {
  const [reason = "no reason"] = /^[a-z_]{1,60}$/.exec(await reply.text().catch(() => "")) ?? [];
  const refused = `Slack answered HTTP ${reply.status} (${reason}).`;
  if (reply.status === 400)
    return new Failure("invalid_input", `${refused} It will not take this message.`);
  return new Gone("not_found", `${refused} Check the channel and its incoming webhook in Slack.`);
}
async function statusFailure(reply, format) {
  const { status, headers } = reply;
  if (format === "slack" && [400, 403, 404, 410].includes(status)) return slackRefusal(reply);
  const answered = `The receiver answered HTTP ${status}`;
  if (status === 410) return new Gone("not_found", `${answered}, so it wants no more events.`);
  if (status < 400) {
    const message = `${answered}. Redirects are never followed: add the webhook with the final address.`;
    return new Failure("unexpected_response", message);
  }
  const advice = format === "github-dispatch" && [401, 403, 404].includes(status) ? 'Check the repository, and that the token has not expired and has "contents: write".' : "Check the receiver and its log.";
  const askedMs = parseRetryAfter(headers.get("retry-after")) ?? 0;
  const retryAfterMs = Math.min(askedMs, LONGEST_ASKED_WAIT_MS);
  return new Failure("unexpected_response", `${answered}. ${advice}`, { retryAfterMs });
}
function networkFailure(error) {
  if (error instanceof Failure) return error;
  const { code = "the connection failed" } = Object(error);
  const message = `Could not reach the receiver (${code}). Check that it is running.`;
  return new Failure("unavailable", message);
}
async function send(format, target, message) {
  const { body, headers } = FORMATS[format](message, target.secret);
  const fetch = checkedFetch(webhookRules(target.allowPrivate));
  const connection = new AbortController();
  try {
    await withDeadline("The receiver", DEADLINE_MS, async () => {
      const reply = await fetch(target.url, {
        method: "POST",
        headers: {
          "content-type": "application/json",
          "user-agent": `${NAME}/${VERSION}`,
          ...headers
        },
        body,
        signal: connection.signal
      });
      if (!reply.ok) throw await statusFailure(reply, format);
    });
  } catch (error) {
    throw networkFailure(error);
  } finally {
    connection.abort();
  }
}

// src/tracker/webhooks/manage.ts
var newWebhook = object({
  url: string(),
  event: array(_enum(EVENT_TYPES)).min(1),
  format: _enum(WEBHOOK_FORMATS),
  name: text(100).default(""),
  allowPrivate: boolean().default(false)
});
function dispatchToken(url, github) {
  const { "github-api-url": api, "github-token": token } = github;
  const isGitHub = url.origin === new URL(api).origin || isLoopback(url.hostname);
  if (!isGitHub || !/\/repos\/[^/]+\/[^/]+\/dispatches$/.test(url.pathname)) {
    throw new InputError(
      `For github-dispatch, the URL must be ${api}/repos/OWNER/REPO/dispatches. For another GitHub, set github-api-url.`
    );
  }
  if (token) return token;
  throw new InputError(
    'github-dispatch needs a token with "contents: write" on the repository. For the command, set OPENTESTER_LINK_GITHUB_TOKEN.'
  );
}
async function addWebhook({ db, app, sealer }, input, github, id = randomUUID()) {
  const { format, name, allowPrivate, ...given } = parseInput(newWebhook, input);
  const url = checkUrl(given.url, webhookRules(allowPrivate));
  const isSigned = format === "standard";
  const secret = isSigned ? `whsec_${randomBytes(32).toString("base64")}` : "";
  const target = {
    url: url.href,
    secret: format === "github-dispatch" ? dispatchToken(url, github) : secret,
    allowPrivate
  };
  const sealedTarget = sealer.seal(JSON.stringify(target), id);
  const events = [...new Set(given.event)].join(" ");
  await insertWebhook(db, { id, appId: app.id, name, format, events, sealedTarget });
  const stored = targetOf(await findWebhook(db, app.id, id), sealer);
  return { id, secret: isSigned ? stored.secret : null };
}
async function removeWebhook(jobs, appId, id) {
  await deleteWebhook(jobs.db, appId, id);
  await discardFailedJobs(jobs, ({ webhookId }) => Promise.resolve(webhookId !== id));
}
var targetOf = ({ id, sealedTarget }, sealer) => JSON.parse(sealer.open(sealedTarget, id, "webhook"));
async function testWebhook({ db, app, sealer }, id) {
  const webhook = await findWebhook(db, app.id, id);
  await send(webhook.format, targetOf(webhook, sealer), {
    id: randomUUID(),
    event: { type: "webhook.test", timestamp: now(), data: { app: app.name, actor: "local" } }
  });
}

export {
  checkedFetch,
  checkUrl,
  listWebhooks,
  disableWebhook,
  enableWebhook,
  webhooksBehind,
  EVENT_TYPES,
  WEBHOOK_FORMATS,
  Gone,
  send,
  addWebhook,
  removeWebhook,
  targetOf,
  testWebhook
};
