import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readReferences
} from "./chunk-JF64LOYC.js";
import "./chunk-C4RMEXJO.js";
import "./chunk-IAW2YIBJ.js";
import {
  WORK_SETTINGS
} from "./chunk-2PI3BRMB.js";
import {
  GITHUB_QUEUE
} from "./chunk-DQ7RZB2B.js";
import {
  Failure,
  readSettings
} from "./chunk-NYOXJQVO.js";

// src/app/index.ts
async function openGitHubApp(settings = {}) {
  const read = readSettings([...WORK_SETTINGS, "database"], process.env, settings);
  const { openStore } = await import("./open-F5YW6BNG.js");
  const { openJobs } = await import("./jobs-XNJWREFW.js");
  const { startGitHubApp } = await import("./start-Z62RQI5G.js");
  const store = await openStore(read.database);
  const jobs = await openJobs(store, GITHUB_QUEUE, read);
  return {
    async app(probot) {
      await startGitHubApp(probot, jobs, read, probot.log);
    },
    close: () => jobs.close().then(() => store.close())
  };
}
export {
  Failure,
  openGitHubApp,
  readReferences
};
