import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  saveBinding
} from "./chunk-6CKWNIBE.js";
import {
  discardFailedJobs
} from "./chunk-Y2O4SDCZ.js";
import {
  coveringBindings,
  excludeBinding,
  fallbackOf,
  isOwnerBound,
  listBindings,
  removeBinding
} from "./chunk-Y7WVYYLL.js";
import {
  activeInstallations,
  getRepository
} from "./chunk-DZTZ322Y.js";
import {
  endpointOf
} from "./chunk-MI7IXSRV.js";
import {
  createFetch
} from "./chunk-NO2P7TDO.js";
import {
  Failure,
  InputError,
  asFailure,
  parseRepository,
  unlessMissing
} from "./chunk-XC4ZPBWL.js";

// src/github-app/bind.ts
import { randomUUID } from "node:crypto";

// src/github-app/look-up.ts
async function lookUp(wanted, github) {
  if (!github) return { unknown: "The GitHub App's credentials are not set here." };
  let found;
  try {
    found = await ask(wanted, github);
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
    return { ownerId, live: await getRepository(api, wanted).catch(unlessMissing) };
  }
  return void 0;
}

// src/github-app/bind.ts
var LONGEST_NAME = 200;
function parseBindingName(text) {
  const name = text.trim().toLowerCase();
  const parsed = name.length <= LONGEST_NAME && parseRepository(name.replace(/\/\*$/, "/-"));
  if (!parsed) throw new InputError("repository must be OWNER/REPO or OWNER/*, such as acme/shop.");
  return { name, owner: parsed.owner, repo: name.endsWith("/*") ? "*" : parsed.repo };
}
async function bind(request, { jobs, sealer, github }) {
  const { appId, target, confined } = request;
  const wanted = parseBindingName(request.repository);
  const excluded = request.excluded ? 1 : 0;
  if (excluded) requireOneRepository(wanted);
  const tracker = target ? endpointOf(target, createFetch()).description : null;
  const { ownerId = null, repositoryId = null, unknown } = await lookUp(wanted, github);
  const id = randomUUID();
  const sealedTarget = target ? sealer.seal(JSON.stringify(target), id) : null;
  const { binding, replaced } = await saveBinding(
    jobs.db,
    { id, appId, repository: wanted.name, ownerId, repositoryId, tracker, sealedTarget, excluded },
    confined
  );
  if (replaced || excluded) await discardUnboundJobs(jobs);
  await jobs.add({ kind: "survey", onlyUnswept: true });
  const notice = unknown && binding.ownerId === null ? `${unknown} The binding holds only the name until the App first sees ${wanted.name}.` : void 0;
  return { binding, replaced, notice };
}
async function unbind(jobs, repository, appId) {
  const removed = await removeBinding(jobs.db, parseBindingName(repository).name, appId);
  await discardUnboundJobs(jobs);
  return fallbackOf(removed, await listBindings(jobs.db));
}
async function excludeBound(jobs, repository, appId) {
  const wanted = parseBindingName(repository);
  requireOneRepository(wanted);
  await excludeBinding(jobs.db, wanted.name, appId);
  await discardUnboundJobs(jobs);
}
function requireOneRepository({ repo }) {
  if (repo === "*") throw new InputError("Only one repository can be excluded. Unbind an owner.");
}
function discardUnboundJobs(jobs) {
  return discardFailedJobs(jobs, async (task) => {
    if (task.kind === "survey") return true;
    if (task.kind === "installation") return isOwnerBound(jobs.db, task);
    const [binding] = await coveringBindings(jobs.db, task.repository);
    return binding?.appId === task.appId && !binding.excluded;
  });
}

export {
  lookUp,
  parseBindingName,
  bind,
  unbind,
  excludeBound
};
