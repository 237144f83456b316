import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "./random.js";

const DUPLICATES = 0.4;
/** Spreads the deliveries out, so that kills fall among running jobs. */
const PAUSE_MS = 40;
const LONGEST_REFUSAL_MS = 120_000;

/**
 * Gives a function for each delivery, which makes its event the first time that it is called.
 * Each new event follows a push, so a lost job leaves the head commit without a check.
 */
export function planDeliveries({ pulls, github, pullEvent }, plan) {
  const random = seeded(plan.seed, "deliveries");
  function newEvent(pull, action) {
    let event;
    return () => {
      if (!event) pull.sha = github.nextId().toString(16).padStart(40, "b");
      return (event ??= pullEvent(pull, action));
    };
  }
  const latest = new Map();
  const deliveries = Array.from({ length: plan.deliveries }, (_, index) => {
    const pull = pulls[index % pulls.length];
    if (!latest.has(pull)) latest.set(pull, newEvent(pull, "opened"));
    else if (random() >= DUPLICATES) latest.set(pull, newEvent(pull, "synchronize"));
    // A later delivery would also make good a lost job. Shuffling within a moving tenth of the
    // drill means that at every kill some pull requests have just had their last.
    const position = (index % pulls.length) / pulls.length + random() / 10;
    return { event: latest.get(pull), position };
  });
  return deliveries.sort((a, b) => a.position - b.position).map(({ event }) => event);
}

/** Gives a function that sends an event to the servers in turn, until one acknowledges it. */
export function deliverTo(servers, progress) {
  let turn = 0;
  const send = (event) => servers[turn++ % servers.length].deliver(event).catch(() => 0);
  return async (event) => {
    const end = Date.now() + LONGEST_REFUSAL_MS;
    for (let status; (status = await send(event)) !== 202; await sleep(100)) {
      if ((status > 0 && status < 500) || Date.now() > end) {
        throw new Error(`A delivery was refused (${status || "no answer"}).`);
      }
      progress.refused++;
    }
  };
}

export async function sendAll(deliveries, deliver, senders, progress) {
  const unsent = deliveries.values();
  async function sender() {
    for (const event of unsent) {
      await deliver(event());
      progress.acknowledged++;
      await sleep(PAUSE_MS);
    }
  }
  await Promise.all(Array.from({ length: senders }, sender));
}
