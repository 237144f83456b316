import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/apps/github-app/tasks.ts
function boundRepository(installationId, repository, { id: bindingId, appId, tracker }) {
  return { installationId, repository, appId, tracker, bindingId };
}
var TAGS = {
  reRun: "re-run",
  sweptIn: (repositoryId) => `swept-in:${repositoryId}`,
  mention: (id) => `mentions:${id}`,
  isMention: (tag) => tag.startsWith("mentions:"),
  /** A step of a sweep that follows a time without events, such as before a start or a binding. */
  catchUp: "catch-up"
};
var GITHUB_QUEUE = {
  name: "jobs",
  job: (task) => ({
    key: [task.kind, ...keyParts(task)].join(":"),
    tags: tagsOf(task),
    isBackground: "sweptAt" in task || "isPeriodic" in task && !!task.isPeriodic
  }),
  subject: subjectOf
};
function keyParts(task) {
  if ("onlyUnswept" in task) {
    const scope = task.onlyUnswept ? "unswept" : "all";
    return task.kind === "survey" ? [scope] : [task.installationId, scope];
  }
  const { repositoryId } = task.repository;
  if (task.kind === "sweep" || task.kind === "missed-releases") return [repositoryId];
  if (task.kind === "release") return [repositoryId, task.tag];
  if (task.kind === "push") return [repositoryId, task.push.branch, task.sha];
  return [repositoryId, task.kind === "pull-request" ? task.number : task.sha];
}
function tagsOf(task) {
  if (task.kind === "sweep" || "onlyUnswept" in task) return task.isPeriodic ? [] : [TAGS.catchUp];
  const mentions = task.kind === "pull-request" ? task.mentions ?? [] : [];
  return [
    ...mentions.map(TAGS.mention),
    ..."again" in task && task.again ? [TAGS.reRun] : [],
    ..."sweptAt" in task && !task.listed ? [TAGS.sweptIn(task.repository.repositoryId)] : []
  ];
}
function subjectOf(task) {
  if (task.kind === "survey") return "all installations";
  if (task.kind === "installation") return `${task.owner}/*`;
  const name = `${task.repository.owner}/${task.repository.repo}`;
  if (task.kind === "pull-request") return `${name}#${task.number}`;
  if (task.kind === "release") return `${name}@${task.tag} (release)`;
  return task.kind === "sweep" || task.kind === "missed-releases" ? `${name} (${task.kind})` : `${name}@${task.sha.slice(0, 7)} (${task.kind})`;
}

export {
  boundRepository,
  TAGS,
  GITHUB_QUEUE
};
