import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Failure
} from "./chunk-FTUIYBR7.js";

// src/retry/deadline.ts
async function withDeadline(service, ms, task) {
  const controller = new AbortController();
  let timer;
  const expired = new Promise((_resolve, reject) => {
    timer = setTimeout(() => {
      const message = `${service} did not answer within ${ms / 1e3} s. Try again later.`;
      const failure = new Failure("timeout", message);
      reject(failure);
      controller.abort(failure);
    }, ms);
  });
  try {
    return await Promise.race([expired, task(controller.signal)]);
  } finally {
    clearTimeout(timer);
  }
}

export {
  withDeadline
};
