import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  GITHUB_QUEUE
} from "./chunk-OLVGACOM.js";
import {
  WORK_SETTINGS
} from "./chunk-M4OPGZO3.js";
import {
  readReferences
} from "./chunk-NLI3FEVK.js";
import "./chunk-IAW2YIBJ.js";
import "./chunk-S5HLPU7C.js";
import {
  Failure,
  readSettings
} from "./chunk-XC4ZPBWL.js";

// src/github-app/index.ts
async function openGitHubApp(settings = {}) {
  const read = readSettings([...WORK_SETTINGS, "database"], process.env, settings);
  const { openStore } = await import("./open-BWNS7FI3.js");
  const { openJobs } = await import("./jobs-SSHXVQJJ.js");
  const { startGitHubApp } = await import("./start-HNMIZZTU.js");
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
