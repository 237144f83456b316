import { request as send } from "node:http";
import { buffer } from "node:stream/consumers";
import { serveOnLoopback } from "../../test/support/loopback.js";

/** Status 0 drops the connection. With `after`, the call takes effect first. */
const FAULTS = [502, 0].flatMap((status) => [false, true].map((after) => ({ status, after })));
const ONE_IN = 5;

/** Decides the fate of each call, and counts them. */
export function createFate(random) {
  const counts = { calls: 0, failed: 0, after: 0 };
  let hasEnded = false;
  return {
    end: () => (hasEnded = true),
    draw() {
      if (hasEnded) return undefined;
      const fault = FAULTS[Math.floor(random() * FAULTS.length * ONE_IN)];
      counts.calls++;
      if (fault) counts.failed++;
      if (fault?.after) counts.after++;
      return fault;
    },
    toString: () =>
      `failed ${counts.failed} of ${counts.calls} calls, ${counts.after} after they took effect`,
  };
}

export function makeGitHubFail(github, fate) {
  const drawn = new WeakMap();
  function faultOf(request) {
    if (!drawn.has(request)) drawn.set(request, fate.draw());
    return drawn.get(request);
  }
  for (const fault of FAULTS) {
    github.fail((request) => faultOf(request) === fault, { ...fault, times: Infinity });
  }
}

/** Gives the URL of a proxy to `target`, which works until `failAs` is given a fate, or `goDown`. */
export async function startFaultyProxy(target) {
  let fate;
  let downUntil = 0;
  async function relay(incoming, response) {
    const body = await buffer(incoming);
    const fault = Date.now() < downUntil ? { status: 503 } : fate?.draw();
    if (!fault || fault.after) {
      const { method, headers } = incoming;
      const answer = await new Promise((resolve, reject) => {
        send(target, { method, headers }, resolve).on("error", reject).end(body);
      });
      const text = await buffer(answer);
      if (!fault) return response.writeHead(answer.statusCode, answer.headers).end(text);
    }
    return fault.status === 0 ? response.destroy() : response.writeHead(fault.status).end();
  }
  const url = await serveOnLoopback((incoming, response) =>
    relay(incoming, response).catch(() => response.destroy()),
  );
  return {
    url: url + new URL(target).pathname,
    failAs: (given) => (fate = given),
    goDown: (ms) => (downUntil = Date.now() + ms),
  };
}
