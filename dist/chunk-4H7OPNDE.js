import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  discardFailedJobs
} from "./chunk-FEVKNBH2.js";
import {
  coveringBindings,
  fallbackOf,
  isOwnerBound,
  listBindings,
  removeBinding,
  saveBinding
} from "./chunk-LYJK657U.js";
import {
  activeInstallations,
  getRepository,
  installedRepositories
} from "./chunk-EGKMY5XG.js";
import {
  createSession,
  endpointOf,
  offeredTools
} from "./chunk-5HTLXUTD.js";
import {
  createFetch
} from "./chunk-I3HBJN7S.js";
import {
  withDeadline
} from "./chunk-XI3PSGCP.js";
import {
  parseRepository
} from "./chunk-6U5YKXFC.js";
import {
  Failure,
  InputError,
  asFailure,
  unlessMissing
} from "./chunk-WOOIL2WA.js";

// src/apps/github-app/bind.ts
import { randomUUID } from "node:crypto";

// src/apps/github-app/look-up.ts
var DEADLINE_MS = 1e4;
async function lookUp(wanted, github) {
  if (!github) return { unknown: "The GitHub App's credentials are not set here." };
  let found;
  try {
    found = await withDeadline("GitHub", DEADLINE_MS, () => ask(wanted, github));
  } catch (error) {
    return { unknown: asFailure(error).message };
  }
  if (!found) return { unknown: `The App is not installed for ${wanted.owner}, or is suspended.` };
  const { ownerId, live } = found;
  if (wanted.repo === "*") return { ownerId };
  if (!live) {
    const advice = "Check the spelling, and that the App is installed on it.";
    return { ownerId, unknown: `The App cannot see ${wanted.name}. ${advice}` };
  }
  const name = `${live.owner}/${live.repo}`.toLowerCase();
  if (name === wanted.name) return live;
  throw new Failure("conflict", `${wanted.name} is now called ${name}. Bind that name.`);
}
async function ask(wanted, github) {
  for await (const { installationId, owner, ownerId } of activeInstallations(github.asApp)) {
    if (owner.toLowerCase() !== wanted.owner) continue;
    if (wanted.repo === "*") return { ownerId };
    const api = github.asInstallation(installationId);
    const live = await getRepository(api, wanted).catch(unlessMissing);
    const installed = live ? await installedRepositories(api) : [];
    return { ownerId, live: installed.find((one) => one.repositoryId === live?.repositoryId) };
  }
  return void 0;
}

// src/apps/github-app/bind.ts
var LONGEST_NAME = 200;
function parseBindingName(text) {
  const name = text.trim().toLowerCase();
  const parsed = name.length <= LONGEST_NAME && parseRepository(name.replace(/\/\*$/, "/-"));
  if (!parsed) throw new InputError("repository must be OWNER/REPO or OWNER/*, such as acme/shop.");
  return { name, owner: parsed.owner, repo: name.endsWith("/*") ? "*" : parsed.repo };
}
async function bind(request, { jobs, sealer, github }) {
  const { appId, target } = request;
  const wanted = parseBindingName(request.repository);
  const excluded = request.excluded ? 1 : 0;
  if (excluded && wanted.repo === "*") {
    throw new InputError("Only one repository can be excluded. Unbind an owner.");
  }
  const tracker = target ? endpointOf(target, createFetch()).description : null;
  const { ownerId = null, repositoryId = null, unknown } = await lookUp(wanted, github);
  const id = randomUUID();
  const sealedTarget = target ? sealer.seal(JSON.stringify(target), id) : null;
  const { binding, replaced } = await saveBinding(jobs.db, {
    id,
    appId,
    repository: wanted.name,
    ownerId,
    repositoryId,
    tracker,
    sealedTarget,
    excluded
  });
  if (replaced || excluded) await discardUnboundJobs(jobs);
  await jobs.add({ kind: "survey", onlyUnswept: true });
  const notice = unknown && binding.ownerId === null ? `${unknown} The binding holds only the name until the App first sees ${wanted.name}.` : void 0;
  return { binding, replaced, notice };
}
async function unbind(jobs, repository) {
  const removed = await removeBinding(jobs.db, parseBindingName(repository).name);
  await discardUnboundJobs(jobs);
  const fallback = fallbackOf(removed, await listBindings(jobs.db));
  if (fallback) await jobs.add({ kind: "survey", onlyUnswept: true });
  return fallback;
}
function discardUnboundJobs(jobs) {
  return discardFailedJobs(jobs, async (task) => {
    if (task.kind === "survey") return true;
    if (task.kind === "installation") return isOwnerBound(jobs.db, task);
    const [binding] = await coveringBindings(jobs.db, task.repository);
    return binding?.appId === task.appId && !binding.excluded;
  });
}

// src/adapters/opentester/try-tracker.ts
async function tryTracker(target, { fetch, retry }) {
  const endpoint = endpointOf(target, fetch);
  const session = createSession(endpoint, retry);
  try {
    const tools = await session.run((ask2) => offeredTools(ask2, endpoint.quote));
    if (tools.includes("attach_pull_request")) return;
  } finally {
    await session.close();
  }
  const message = "The tracker offers no attach_pull_request. Use a token with work-items:write.";
  throw new Failure("forbidden", message);
}

export {
  lookUp,
  parseBindingName,
  bind,
  unbind,
  tryTracker
};
