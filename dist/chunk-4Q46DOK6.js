import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/retry/remembered.ts
function remembered(task) {
  let result;
  return () => result ??= task().catch((error) => {
    result = void 0;
    throw error;
  });
}

export {
  remembered
};
