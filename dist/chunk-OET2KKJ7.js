import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/mcp/tool.ts
var defineTool = (tool) => tool;
var READS = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false
};

export {
  defineTool,
  READS
};
