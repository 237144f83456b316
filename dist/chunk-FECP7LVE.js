import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  findWebhook,
  insertWebhook
} from "./chunk-MZMZ5MMH.js";
import {
  API_VERSION
} from "./chunk-U2SC7VFO.js";
import {
  createFetch
} from "./chunk-NO2P7TDO.js";
import {
  now
} from "./chunk-BBR6F2ME.js";
import {
  parseRetryAfter
} from "./chunk-RRCX6GIJ.js";
import {
  EVENT_TYPES,
  Failure,
  InputError,
  NAME,
  VERSION,
  WEBHOOK_FORMATS,
  _enum,
  array,
  boolean,
  counted,
  isLoopback,
  object,
  parseInput,
  slackText,
  string,
  text,
  withDeadline
} from "./chunk-XC4ZPBWL.js";

// src/webhooks/manage.ts
import { randomBytes, randomUUID } from "node:crypto";

// src/webhooks/address-guard.ts
import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
var LONGEST_URL = 2048;
var GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
var NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");
function rangeOf(address) {
  const ip = ipaddr.process(address);
  if (!(ip instanceof ipaddr.IPv6)) return ip.range();
  if (ip.match(NAT64)) return ipaddr.fromByteArray(ip.toByteArray().slice(12)).range();
  return ip.range() === "unicast" && !ip.match(GLOBAL_IPV6) ? "reserved" : ip.range();
}
function checkAddress(hostname, address) {
  if (rangeOf(address) === (isLoopback(hostname) ? "loopback" : "unicast")) return;
  throw new InputError(
    "The webhook's host has a private, link-local or reserved address. If you trust that network, add the webhook with --allow-private."
  );
}
function checkUrl(text2, allowPrivate) {
  const url = text2.length <= LONGEST_URL ? URL.parse(text2) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InputError(
      `The webhook's URL must be an https:// URL of at most ${LONGEST_URL} characters, without a user name or password.`
    );
  }
  if (url.protocol === "http:" && !isLoopback(url.hostname)) {
    throw new InputError("The webhook's URL must be https://, unless it is on loopback.");
  }
  const host = url.hostname.replace(/^\[|\]$/g, "");
  if (isIP(host) && !allowPrivate) checkAddress(host, host);
  return url;
}
async function allowedAddresses(hostname, resolve = (name) => lookup(name, { all: true })) {
  const addresses = await resolve(hostname);
  for (const { address } of addresses) checkAddress(hostname, address);
  return addresses;
}

// src/webhooks/send.ts
import { Webhook } from "standardwebhooks";

// src/webhooks/slack.ts
var HEADLINES = {
  "feedback.created": "New report",
  "feedback.imported": "Imported",
  "feedback.confirmed": "Report confirmed",
  "feedback.reopened": "Report reopened",
  "feedback.fixed": "Report fixed",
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

// src/webhooks/send.ts
var DEADLINE_MS = 15e3;
var LONGEST_ASKED_WAIT_MS = 36e5;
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
function statusFailure({ status, headers }, format) {
  const answered = `The receiver answered HTTP ${status}`;
  if (status === 410) {
    return new Failure("not_found", `${answered}, so it is gone. Remove the webhook.`);
  }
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
  const fetch = createFetch(target.allowPrivate ? void 0 : allowedAddresses);
  const connection = new AbortController();
  try {
    const reply = await withDeadline(
      "The receiver",
      DEADLINE_MS,
      () => fetch(target.url, {
        method: "POST",
        headers: {
          "content-type": "application/json",
          "user-agent": `${NAME}/${VERSION}`,
          ...headers
        },
        body,
        redirect: "manual",
        signal: connection.signal
      })
    );
    if (!reply.ok) throw statusFailure(reply, format);
  } catch (error) {
    throw networkFailure(error);
  } finally {
    connection.abort();
  }
}

// src/webhooks/manage.ts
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
    'github-dispatch needs a token with "contents: write" on the repository. Set OPENTESTER_LINK_GITHUB_TOKEN.'
  );
}
async function addWebhook({ db, app, sealer }, input, github) {
  const { format, name, allowPrivate, ...given } = parseInput(newWebhook, input);
  const url = checkUrl(given.url, allowPrivate);
  const secret = format === "standard" ? `whsec_${randomBytes(32).toString("base64")}` : null;
  const target = {
    url: url.href,
    secret: format === "github-dispatch" ? dispatchToken(url, github) : secret ?? "",
    allowPrivate
  };
  const id = randomUUID();
  const sealedTarget = sealer.seal(JSON.stringify(target), id);
  const events = [...new Set(given.event)].join(" ");
  await insertWebhook(db, { id, appId: app.id, name, format, events, sealedTarget });
  return { id, secret };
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
  send,
  addWebhook,
  targetOf,
  testWebhook
};
