import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  GITHUB_QUEUE
} from "./chunk-OLVGACOM.js";
import {
  WORK_SETTINGS
} from "./chunk-YWYB7CMP.js";
import {
  readReferences
} from "./chunk-VO2NHBIL.js";
import "./chunk-IAW2YIBJ.js";
import "./chunk-RKLOZJBJ.js";
import {
  Failure,
  readSettings
} from "./chunk-VAXHWORN.js";

// src/github-app/index.ts
async function openGitHubApp(settings = {}) {
  const read = readSettings([...WORK_SETTINGS, "database"], process.env, settings);
  const { openStore } = await import("./open-ERWU7HJ7.js");
  const { openJobs } = await import("./jobs-QFL37EFR.js");
  const { startGitHubApp } = await import("./start-CRQULPKO.js");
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
