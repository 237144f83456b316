import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  toJSONSchema
} from "./chunk-PEGJRCJP.js";

// src/apps/mcp/tool.ts
var defineTool = ({
  returns,
  ...tool
}) => ({
  ...tool,
  schemas: publishedSchemas(tool.input, returns)
});
var LEFT_OUT = ["$schema", "format", "pattern"];
function publishedSchemas(input, returns) {
  const whole = JSON.stringify(toJSONSchema(input, { io: "input" }));
  const schema = JSON.parse(
    whole,
    (key, value) => LEFT_OUT.includes(key) ? void 0 : value
  );
  const properties = Object.fromEntries([...returns, "error"].map((field) => [field, {}]));
  return {
    inputSchema: { type: "object", ...schema },
    // An output schema would oblige `structuredContent`, which a result with an image must lack.
    ...!returns.includes("image") && { outputSchema: { type: "object", properties } }
  };
}
var READS = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false
};

export {
  defineTool,
  publishedSchemas,
  READS
};
