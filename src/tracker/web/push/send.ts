import { createECDH, ECDH } from "node:crypto";
import * as z from "zod";
import { Failure } from "../../../core/contract/errors.js";
import { checkedFetch, checkUrl } from "../../../runtime/http/checked-fetch.js";
import { withDeadline } from "../../../runtime/retry/deadline.js";
import { parseRetryAfter } from "../../../runtime/retry/retry.js";
import { isLoopback } from "../../../runtime/settings/values.js";
import type { Sealer } from "../../store/sealing.js";

const SERVICE = "The push service";
const CURVE = "prime256v1";
const DEADLINE_MS = 15_000;
/** How long the push service keeps a message for a phone that is switched off. */
const KEPT_SECONDS = 14 * 86_400;

function isPublicKey(key: string): boolean {
  try {
    return ECDH.convertKey(key, CURVE, "base64url", "base64url") === key;
  } catch {
    return false;
  }
}

/** A browser's `PushSubscription`, as JSON. */
export const targetInput = z.object({
  endpoint: z.string(),
  keys: z.object({
    p256dh: z.string().refine(isPublicKey, "must be a P-256 public key"),
    auth: z.string().regex(/^[\w-]{22,64}$/, "must be 16 bytes in base64url"),
  }),
});

export type Target = z.output<typeof targetInput>;

/** The keys by which push services know this server. Every instance derives the same ones. */
export function serverKeys(sealer: Sealer) {
  const [pair, privateKey] = [createECDH(CURVE), sealer.keyFor("web push")];
  pair.setPrivateKey(privateKey);
  return {
    publicKey: pair.getPublicKey("base64url"),
    privateKey: privateKey.toString("base64url"),
  };
}

/** Any tester may name an endpoint, so loopback is allowed only on a server that is itself local. */
const rulesFor = (publicUrl: URL) => ({
  owner: SERVICE,
  allowLoopback: isLoopback(publicUrl.hostname),
});

export const checkEndpoint = ({ endpoint }: Target, publicUrl: URL) =>
  checkUrl(endpoint, rulesFor(publicUrl));

/** Makes one attempt. It is false if the browser has unsubscribed. */
export async function sendPush(sealer: Sealer, publicUrl: URL, target: Target, message: object) {
  const { generateRequestDetails } = await import("web-push");
  const { headers, body } = generateRequestDetails(target, JSON.stringify(message), {
    vapidDetails: { subject: `https://${publicUrl.host}`, ...serverKeys(sealer) },
    TTL: KEPT_SECONDS,
  });
  const reply = await withDeadline(SERVICE, DEADLINE_MS, (signal) =>
    checkedFetch(rulesFor(publicUrl))(target.endpoint, { method: "POST", headers, body, signal }),
  ).catch((error: unknown) => {
    // The system's own message names the host, which is part of the tester's address.
    throw error instanceof Failure
      ? error
      : new Failure("unavailable", `${SERVICE} cannot be reached.`);
  });
  await reply.body?.cancel();
  if (reply.ok || reply.status === 404 || reply.status === 410) return reply.ok;
  const mayPass = reply.status === 429 || reply.status >= 500;
  throw new Failure(
    mayPass ? "unavailable" : "forbidden",
    `${SERVICE} answered HTTP ${reply.status}.`,
    {
      retryAfterMs: parseRetryAfter(reply.headers.get("retry-after")),
    },
  );
}
