// Clients that strain a server on loopback: they stop sending, or stop reading.
import { request } from "node:http";

/** Sends all of a body but its last byte. `answer` gives the status, or 0 if it was cut off. */
export function stallSending(url, headers, bytes) {
  const length = { "content-length": bytes.length + 1 };
  const sender = request(url, { method: "POST", agent: false, headers: { ...headers, ...length } });
  const answer = new Promise((resolve) => {
    sender.on("response", ({ statusCode }) => resolve(statusCode)).on("error", () => resolve(0));
  });
  sender.write(bytes);
  return { answer, finish: () => sender.end(" "), close: () => sender.destroy() };
}

/** Gives the response, with its body unread. */
export const stallReading = (url, { body, ...options } = {}) =>
  new Promise((resolve, reject) => {
    request(url, { ...options, agent: false }, (response) =>
      resolve(response.on("error", () => {})),
    )
      .on("error", reject)
      .end(body);
  });

export const JUNK_DELIVERY = {
  "x-github-event": "pull_request",
  "x-github-delivery": "junk",
  "x-hub-signature-256": `sha256=${"0".repeat(64)}`,
};

/** Adds a full page of reports, with every text at its limit. */
export async function addLargestReports(url, token) {
  const text = "한".repeat(10_000);
  const names = "description stepsToReproduce expectedResult actualResult appVersion deviceInfo";
  const fields = Object.fromEntries(names.split(" ").map((name) => [name, text]));
  for (let at = 0; at < 50; at++) {
    const response = await fetch(`${url}/api/v1/feedback`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify({ title: `Report ${at}`, ...fields }),
    });
    const answer = await response.text();
    if (!response.ok) throw new Error(answer);
  }
}

/** A request to /mcp with a batch of calls, each for the largest page. */
export function listingBatch(token, calls) {
  const params = { name: "list_feedback", arguments: { limit: 50 } };
  const call = (_, id) => ({ jsonrpc: "2.0", id, method: "tools/call", params });
  return {
    method: "POST",
    headers: {
      authorization: `Bearer ${token}`,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
    },
    body: JSON.stringify(Array.from({ length: calls }, call)),
  };
}
