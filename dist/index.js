import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  GITHUB_QUEUE
} from "./chunk-T2N4CCQK.js";
import {
  WORK_SETTINGS
} from "./chunk-IQLLSMSL.js";
import {
  readReferences
} from "./chunk-6KT57THL.js";
import "./chunk-IAW2YIBJ.js";
import "./chunk-QJU52MXM.js";
import {
  readSettings
} from "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import {
  Failure,
  InputError
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/github-app/host/index.ts
import { createHmac } from "node:crypto";
async function openGitHubApp(settings = {}) {
  const read = readSettings([...WORK_SETTINGS, "database"], process.env, settings);
  const { openStore } = await import("./open-5RYDFY73.js");
  const { openJobs } = await import("./jobs-T75WZGRR.js");
  const { startGitHubApp } = await import("./start-46JP5E3T.js");
  const store = await openStore(read.database);
  const jobs = await openJobs(store, GITHUB_QUEUE, read);
  return {
    async app(probot) {
      await requireRealSecret(probot);
      await startGitHubApp(probot, jobs, read, probot.log);
    },
    close: () => jobs.close().then(() => store.close())
  };
}
async function requireRealSecret({ webhooks }) {
  const signature = createHmac("sha256", "development").update("{}").digest("hex");
  if (!await webhooks.verify("{}", `sha256=${signature}`)) return;
  throw new InputError(
    "This Probot has no webhook secret of its own, so anyone could forge a delivery. Set WEBHOOK_SECRET, or Probot's secret option, to the secret in the App's webhook settings."
  );
}
export {
  Failure,
  openGitHubApp,
  readReferences
};
