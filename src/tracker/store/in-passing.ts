import { setTimeout as sleep } from "node:timers/promises";

/** For a small write that comes with reading, which a lock or a full disk must not hold up. */
export const inPassing = (write: Promise<unknown>) =>
  Promise.race([write.catch(() => undefined), sleep(250, undefined, { ref: false })]);
