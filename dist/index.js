import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  GITHUB_QUEUE
} from "./chunk-OLVGACOM.js";
import {
  WORK_SETTINGS
} from "./chunk-Y7I6ZL6O.js";
import {
  readReferences
} from "./chunk-V7C3N7OI.js";
import "./chunk-IAW2YIBJ.js";
import "./chunk-WI324MQD.js";
import {
  Failure,
  readSettings
} from "./chunk-IAAWMHIL.js";

// src/github-app/index.ts
async function openGitHubApp(settings = {}) {
  const read = readSettings([...WORK_SETTINGS, "database"], process.env, settings);
  const { openStore } = await import("./open-ECF5IXRU.js");
  const { openJobs } = await import("./jobs-5S5ZJWDY.js");
  const { startGitHubApp } = await import("./start-ETNC4Z5B.js");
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
