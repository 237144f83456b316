import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  GITHUB_QUEUE
} from "./chunk-IUJYVOIM.js";
import {
  WORK_SETTINGS
} from "./chunk-3ZDFV564.js";
import {
  readReferences
} from "./chunk-TYVHFPVI.js";
import "./chunk-IAW2YIBJ.js";
import "./chunk-26W4JNAM.js";
import {
  Failure,
  readSettings
} from "./chunk-HAS4MHMM.js";

// src/github-app/index.ts
async function openGitHubApp(settings = {}) {
  const read = readSettings([...WORK_SETTINGS, "database"], process.env, settings);
  const { openStore } = await import("./open-WUIUKEDW.js");
  const { openJobs } = await import("./jobs-EX32KFDE.js");
  const { startGitHubApp } = await import("./start-RM4FEB5P.js");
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
