import { createHmac, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { EmitterWebhookEvent } from "@octokit/webhooks";
import type { Logger } from "pino";
import type { Probot } from "probot";
import { asFailure, errorBody, Failure, InputError, TooLarge } from "../../core/contract/errors.js";
import { statusOf } from "../../core/contract/http-status.js";
import { shorten } from "../../core/text/escape.js";

export const WEBHOOK_PATH = "/api/github/webhooks";

/** GitHub sends nothing larger. */
const LARGEST_BODY = 25 * 1024 * 1024;

const tooLarge = () => new TooLarge("The delivery is larger than 25 MB, which GitHub never sends.");
const badSignature = () =>
  new Failure(
    "unauthorized",
    "The signature does not match. Make WEBHOOK_SECRET the secret in the App's webhook settings.",
  );

/** How long the sender of a body that we gave up has to read our answer. */
const LINGER_MS = 1000;

/** Reads a body within the server's memory limit, which counts it until `handle` has ended. */
export type ReadBody = (
  chunks: AsyncIterator<Uint8Array>,
  largest: number,
  handle: (body: Buffer) => Promise<void>,
) => Promise<void>;

type Webhooks = Probot["webhooks"];

export interface Receiver {
  /** Absent until the App is set up. */
  app: { webhooks: Webhooks; secrets: string[] } | undefined;
  readBody: ReadBody;
  log: Logger;
}

/**
 * Answers a delivery, with 202 only once its job is on disk, and gives the status. Probot's own
 * middleware reads any amount, and answers after 9 s whether or not the handlers are done.
 */
export async function answerDelivery(
  receiver: Receiver,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<number> {
  try {
    await receive(receiver, request);
    response.writeHead(202, { "content-length": 0 }).end();
  } catch (error) {
    const failure = asFailure(error);
    const status = statusOf(failure);
    const deliveryId = shorten(header(request, "x-github-delivery"), 64);
    const cause = status >= 500 && failure.cause ? asFailure(failure.cause).message : undefined;
    receiver.log[status >= 500 ? "error" : "warn"]({ deliveryId, status, cause }, failure.message);
    response.writeHead(status, { "content-type": "application/json" });
    response.end(JSON.stringify(errorBody(failure)));
    setTimeout(() => request.readableEnded || request.destroy(), LINGER_MS).unref();
  }
  return response.statusCode;
}

const header = ({ headers }: IncomingMessage, name: string) => String(headers[name] ?? "");

async function receive({ app, readBody }: Receiver, request: IncomingMessage): Promise<void> {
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
    await store(app.webhooks, { id, name, payload } as EmitterWebhookEvent);
  });
}

/** Octokit verifies only text, and as text a forged body can take five times its size in memory. */
function isSigned(body: Buffer, signature: string, secret: string): boolean {
  const right = Buffer.from(`sha256=${createHmac("sha256", secret).update(body).digest("hex")}`);
  const given = Buffer.from(signature);
  return given.length === right.length && timingSafeEqual(given, right);
}

async function store(webhooks: Webhooks, event: EmitterWebhookEvent): Promise<void> {
  await webhooks.receive(event).catch((error: unknown) => {
    const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
    if (cause instanceof InputError) throw cause;
    throw new Failure("unavailable", "The event was not stored. Deliver it again.", { cause });
  });
}

function parsePayload(body: string): object {
  try {
    const payload: unknown = JSON.parse(body);
    if (typeof payload === "object" && payload !== null) return payload;
  } catch {
    // The parser's message would quote the body.
  }
  throw new InputError("The body is not a JSON object. Set the content type to application/json.");
}
