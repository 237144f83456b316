import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
} from "node:crypto";
import { buffer } from "node:stream/consumers";
import { serveOnLoopback } from "../../support/loopback.js";
import { until } from "../../support/process.js";

const bytesOf = (base64url) => Buffer.from(base64url, "base64url");

/** RFC 8291, written apart from the library that encrypts. */
function decrypt(body, browser, auth) {
  const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), browser.getPublicKey(), sender]);
  const secret = hkdfSync("sha256", browser.computeSecret(sender), auth, info, 32);
  const derive = (name, length) =>
    Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${name}\0`, length));
  const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
}

/** RFC 8292: the sender holds the key that the browser subscribed with, and signed for this service. */
function isSignedBy(serverKey, authorization, origin) {
  const [, signed, signature, k] = /^vapid t=(.+)\.([\w-]+), k=([\w-]+)$/.exec(authorization) ?? [];
  if (k !== serverKey) return false;
  const [x, y] = [1, 33].map((at) => bytesOf(k).toString("base64url", at, at + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const { aud, exp } = JSON.parse(bytesOf(signed.split(".")[1]));
  const isValid = verify(
    "sha256",
    Buffer.from(signed),
    { key, dsaEncoding: "ieee-p1363" },
    bytesOf(signature),
  );
  return isValid && aud === origin && exp > Date.now() / 1000;
}

/** A push service with one browser's subscription. It answers with `refusals` first. */
export async function startPushService(serverKey, refusals = []) {
  const [browser, auth, messages] = [createECDH("prime256v1"), randomBytes(16), []];
  const origin = await serveOnLoopback(async (request, response) => {
    const [body, { authorization, ttl, "content-encoding": encoding }] = [
      await buffer(request),
      request.headers,
    ];
    if (!isSignedBy(serverKey, authorization, origin)) return response.writeHead(403).end();
    if (!ttl || encoding !== "aes128gcm" || body.length > 4096)
      return response.writeHead(400).end();
    if (refusals.length === 0) messages.push(decrypt(body, browser, auth));
    response.writeHead(refusals.shift() ?? 201).end();
  });
  const keys = { p256dh: browser.generateKeys("base64url"), auth: auth.toString("base64url") };
  return {
    subscription: { endpoint: `${origin}/secret-endpoint`, expirationTime: null, keys },
    messages,
    received: (count) => until(() => messages.length >= count && messages),
  };
}
