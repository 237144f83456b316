import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  GITHUB_QUEUE
} from "./chunk-NEGNZJS4.js";
import {
  WORK_SETTINGS
} from "./chunk-QYI5SJXU.js";
import {
  readReferences
} from "./chunk-OVC64K7N.js";
import "./chunk-IAW2YIBJ.js";
import "./chunk-ZMRO3OTF.js";
import {
  Failure,
  readSettings
} from "./chunk-FTUIYBR7.js";

// src/github-app/index.ts
async function openGitHubApp(settings = {}) {
  const read = readSettings([...WORK_SETTINGS, "database"], process.env, settings);
  const { openStore } = await import("./open-PWPSR3KU.js");
  const { openJobs } = await import("./jobs-AY3TLEEZ.js");
  const { startGitHubApp } = await import("./start-PQWYXSMW.js");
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
