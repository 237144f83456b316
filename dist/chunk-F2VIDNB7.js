import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/tracker/store/in-passing.ts
import { setTimeout as sleep } from "node:timers/promises";
var inPassing = (write) => Promise.race([write.catch(() => void 0), sleep(250, void 0, { ref: false })]);

export {
  inPassing
};
