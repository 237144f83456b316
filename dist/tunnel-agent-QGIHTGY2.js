import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import "./chunk-XC4ZPBWL.js";

// src/http/tunnel-agent.ts
import { HttpsProxyAgent } from "https-proxy-agent";
var IDLE_MS = 5e3;
function tunnelAgent(proxy) {
  const agent = new HttpsProxyAgent(proxy, { keepAlive: true });
  agent.options.timeout = IDLE_MS;
  return agent;
}
export {
  tunnelAgent
};
