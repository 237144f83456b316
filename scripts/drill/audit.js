import { nameOf, urlOf } from "../../test/support/fake-github.js";
import { conclusionOf } from "./stories.js";
import { EVENTS } from "./world.js";

/** Gives [kind of miss, its cases] for each promise that was broken. */
export async function audit(world, server, logs) {
  const records = await changeRequests(world.tracker);
  const { failed } = await server.jobCounts();
  const errors = logs.filter(({ result }) => result === "failed");
  return Object.entries({
    ...auditPulls(world, records),
    ...(await auditStories(world, records)),
    ...(await auditEvents(world, records)),
    "failed jobs": Array.from({ length: failed }, (_, at) => errors[at]?.error ?? "unknown"),
  }).filter(([, cases]) => cases.length > 0);
}

/** By ID. */
async function changeRequests({ api }) {
  const records = new Map();
  for (;;) {
    const page = await api(`/change-requests?limit=50&offset=${records.size}`);
    if (page.changeRequests.length === 0) return records;
    for (const record of page.changeRequests) records.set(record.id, record);
  }
}

function auditPulls({ pulls, github }, records) {
  const where = (isMiss) => pulls.filter(isMiss).map(urlOf);
  const all = github.repositories.flatMap((repository) => repository.pulls);
  return {
    "not linked": where((pull) => records.get(pull.changeRequestId).pullRequestUrl !== urlOf(pull)),
    "without a comment": where(({ comments }) => comments.length === 0),
    "with several comments": all.filter(({ comments }) => comments.length > 1).map(urlOf),
    "whose comment names no change request": where(({ comments, changeRequestId }) =>
      comments.some(({ body }) => !body.includes(changeRequestId)),
    ),
    "without a passed check on the head commit": where((pull) => conclusionOf(pull) !== "success"),
  };
}

async function auditStories({ stories, tracker }, records) {
  const ended = [];
  for (const { name, issueId, changeRequestId, expected } of stories) {
    if (!expected) continue;
    const { status } = (await tracker.api(`/feedback/${issueId}`)).feedback;
    const record = records.get(changeRequestId);
    const followUps = [...records.values()].filter(
      ({ issueIds, id }) => issueIds.includes(issueId) && id !== record.id,
    );
    ended.push({ name, status, record, followUps, losers: [], ...expected });
  }
  const where = (isMiss) =>
    ended.filter(isMiss).map(({ name, holder, record }) => {
      return `${nameOf(holder.repository)}#${holder.number} (${name}, is ${record.stage})`;
    });
  const urls = (some) => some.map(({ pullRequestUrl }) => pullRequestUrl).join();
  return {
    "stories that never got their first link": stories
      .filter(({ expected }) => !expected)
      .map(({ name }) => name),
    "not linked to the original": where(
      ({ record, holder }) => record.pullRequestUrl !== urlOf(holder),
    ),
    "with a missing, wrong or doubled follow-up": where(
      ({ followUps, replacement }) =>
        followUps.length !== (replacement ? 1 : 0) ||
        (replacement && urls(followUps) !== urlOf(replacement)),
    ),
    "at the wrong stage": where(({ record, stage }) => record.stage !== stage),
    "in a release that lacks the fix": where(
      ({ record: { releasedIn }, holder, stage }) =>
        stage === "released" &&
        releasedIn &&
        !holder.repository.git.hasChangeOf(releasedIn, holder),
    ),
    "whose report has the wrong status": where(
      ({ status, stage }) => status !== (stage === "released" ? "fixed" : "open"),
    ),
    "whose copy's check did not fail": where(({ losers }) =>
      losers.some((pull) => conclusionOf(pull) !== "failure"),
    ),
    "whose replacement's check did not pass": where(
      ({ replacement }) => replacement && conclusionOf(replacement) !== "success",
    ),
  };
}

/** The history says which events there were, and the records which there must have been. */
async function auditEvents({ select, events: { receiver, after } }, records) {
  const history = await select(
    `select position, action from opentester_link.history where position > ${after}`,
  );
  const ids = new Map();
  const stages = new Set();
  for (const { headers, json } of receiver.requests) {
    const { sequence, changeRequestId } = json.data;
    ids.set(sequence, new Set(ids.get(sequence)).add(headers["webhook-id"]));
    stages.add(`${changeRequestId} ${json.type}`);
  }
  return {
    "outgoing events not received": history
      .filter(({ action, position }) => EVENTS.includes(action) && !ids.has(Number(position)))
      .map(({ action, position }) => `${position} ${action}`),
    "outgoing events sent under two IDs": [...ids.keys()].filter((key) => ids.get(key).size > 1),
    "stages that no event told of": [...records.values()]
      .filter(({ stage }) => stage !== "waiting")
      .map(({ id, stage }) => `${id} change_request.${stage}`)
      .filter((stage) => !stages.has(stage)),
  };
}
