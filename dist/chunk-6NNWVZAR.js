import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  paths
} from "./chunk-5JUVSCIR.js";
import {
  NAME
} from "./chunk-5MJIMC5E.js";
import {
  statusOf
} from "./chunk-W2T43Q2V.js";
import {
  shorten
} from "./chunk-UL6IYCQG.js";
import {
  Failure,
  InputError,
  TooLarge,
  asFailure,
  errorBody
} from "./chunk-WOOIL2WA.js";

// src/apps/github-app/webhook.ts
import { createHmac, timingSafeEqual } from "node:crypto";
var WEBHOOK_PATH = "/api/github/webhooks";
var LARGEST_BODY = 25 * 1024 * 1024;
var tooLarge = () => new TooLarge("The delivery is larger than 25 MB, which GitHub never sends.");
var badSignature = () => new Failure(
  "unauthorized",
  "The signature does not match. Make WEBHOOK_SECRET the secret in the App's webhook settings."
);
var LINGER_MS = 1e3;
async function answerDelivery(receiver, request, response) {
  try {
    await receive(receiver, request);
    response.writeHead(202, { "content-length": 0 }).end();
  } catch (error) {
    const failure = asFailure(error);
    const status = statusOf(failure);
    const deliveryId = shorten(header(request, "x-github-delivery"), 64);
    const cause = status >= 500 && failure.cause ? asFailure(failure.cause).message : void 0;
    receiver.log[status >= 500 ? "error" : "warn"]({ deliveryId, status, cause }, failure.message);
    response.writeHead(status, { "content-type": "application/json" });
    response.end(JSON.stringify(errorBody(failure)));
    setTimeout(() => request.readableEnded || request.destroy(), LINGER_MS).unref();
  }
  return response.statusCode;
}
var header = ({ headers }, name) => String(headers[name] ?? "");
async function receive({ app, readBody }, request) {
  if (Number(header(request, "content-length")) > LARGEST_BODY) throw tooLarge();
  if (!app) {
    throw new Failure("unavailable", 'The GitHub App is not set up. Run "serve --setup".');
  }
  const id = header(request, "x-github-delivery");
  const name = header(request, "x-github-event");
  const signature = header(request, "x-hub-signature-256");
  if (request.method !== "POST" || !id || !name) {
    throw new InputError("This address takes only GitHub's webhook deliveries.");
  }
  if (!signature) throw badSignature();
  await readBody(request[Symbol.asyncIterator](), LARGEST_BODY, async (bytes) => {
    if (!app.secrets.some((secret) => isSigned(bytes, signature, secret))) throw badSignature();
    const payload = parsePayload(bytes.toString());
    await store(app.webhooks, { id, name, payload });
  });
}
function isSigned(body, signature, secret) {
  const right = Buffer.from(`sha256=${createHmac("sha256", secret).update(body).digest("hex")}`);
  const given = Buffer.from(signature);
  return given.length === right.length && timingSafeEqual(given, right);
}
async function store(webhooks, event) {
  await webhooks.receive(event).catch((error) => {
    const cause = error instanceof AggregateError ? error.errors[0] : error;
    if (cause instanceof InputError) throw cause;
    throw new Failure("unavailable", "The event was not stored. Deliver it again.", { cause });
  });
}
function parsePayload(body) {
  try {
    const payload = JSON.parse(body);
    if (typeof payload === "object" && payload !== null) return payload;
  } catch {
  }
  throw new InputError("The body is not a JSON object. Set the content type to application/json.");
}

// src/apps/github-app/setup/manifest.ts
import { randomBytes } from "node:crypto";
var SETUP_PATH = "/github-app/setup";
var REGISTERED_PATH = "/github-app/registered";
var ACCESS = {
  public: false,
  default_permissions: {
    checks: "write",
    contents: "read",
    issues: "read",
    merge_queues: "read",
    metadata: "read",
    pull_requests: "write"
  },
  default_events: [
    "check_run",
    "check_suite",
    "issue_comment",
    "merge_group",
    "pull_request",
    "push",
    "release",
    "repository"
  ]
};
function createManifest(publicUrl) {
  return {
    // An App's name must be unique on GitHub, whose form lets the owner change it.
    name: `${NAME}-${randomBytes(3).toString("hex")}`,
    description: "Links OpenTester change requests to pull requests.",
    url: publicUrl.origin,
    hook_attributes: { url: new URL(WEBHOOK_PATH, publicUrl).href },
    redirect_url: new URL(REGISTERED_PATH, publicUrl).href,
    callback_urls: [new URL(paths.gitHubCallback, publicUrl).href],
    ...ACCESS
  };
}
function siteOf(apiUrl) {
  const { hostname, origin } = new URL(apiUrl);
  return hostname === "api.github.com" ? "https://github.com" : origin;
}
var installUrlOf = (apiUrl, slug) => `${siteOf(apiUrl)}/apps/${encodeURIComponent(slug)}/installations/new`;

export {
  WEBHOOK_PATH,
  answerDelivery,
  SETUP_PATH,
  REGISTERED_PATH,
  createManifest,
  siteOf,
  installUrlOf
};
