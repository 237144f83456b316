import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { query } from "../../test/support/postgres.js";
import { until } from "../../test/support/process.js";
import { audit } from "./audit.js";
import { deliverTo, planDeliveries, sendAll } from "./deliveries.js";
import { buildWorld } from "./world.js";

/** Longer than the App tries to connect, so that deliveries are refused and jobs fail. */
const OUTAGE_MS = 5000;
/** Stories start in this share of the drill, so that their later steps too meet the kills. */
const STORIES_START = 0.7;
/** The faults end once the queue is idle, with jobs for no more than this share of the pull requests. */
const LAST_JOBS = 0.05;

export async function drill(plan, say) {
  const world = await buildWorld(plan);
  const patience = { timeoutMs: 600_000 + plan.deliveries * 50 };
  const servers = [];
  const killed = new Set();
  const crashes = [];

  async function start(index) {
    const server = await world.start({ args: ["--job-lease-seconds", String(plan.lease)] });
    servers[index] = server;
    void server.exited.then(({ stderr }) => killed.has(server) || crashes.push(stderr));
  }

  async function kill(index) {
    killed.add(servers[index]);
    await servers[index].stop("SIGKILL");
    say(`Killed instance ${index + 1} after ${progress.acknowledged} deliveries`);
    if (plan.sabotage === "jobs") await deleteJobs(world);
    await start(index);
  }

  async function restartPostgres() {
    await world.postgres.stop();
    say(`Crashed PostgreSQL after ${progress.acknowledged} deliveries`);
    await sleep(OUTAGE_MS);
    await world.postgres.start();
  }

  function stopTracker() {
    world.proxy.goDown(OUTAGE_MS);
    say(`Took the tracker down after ${progress.acknowledged} deliveries`);
  }

  /** Takes each step when its share of the deliveries is acknowledged. */
  async function spread(steps, shareOf) {
    for (const [at, step] of steps.entries()) {
      await until(() => progress.acknowledged >= plan.deliveries * shareOf(at), patience);
      await step();
    }
  }

  function disrupt() {
    const steps = Array.from({ length: plan.kills }, (_, at) => () => kill(at % plan.instances));
    if (world.postgres) steps.splice(steps.length >> 1, 0, restartPostgres);
    return Promise.all([
      // The last comes with the last delivery, after which nothing but the queue can help.
      spread(steps, (at) => (at + 1) / steps.length),
      spread(Array(plan.outages).fill(stopTracker), (at) => (at + 0.25) / plan.outages),
    ]);
  }

  /** Says whether any story moved. */
  async function advanceStories() {
    const share = progress.acknowledged / plan.deliveries / STORIES_START;
    let hasMoved = false;
    for (const story of world.stories.slice(0, Math.ceil(share * plan.stories))) {
      if (await story.advance(deliver)) hasMoved = true;
    }
    return hasMoved;
  }

  const progress = { acknowledged: 0, refused: 0 };
  const deliver = deliverTo(servers, progress);
  await Promise.all(Array.from({ length: plan.instances }, (_, index) => start(index)));
  say("Sending");
  await Promise.all([
    sendAll(planDeliveries(world, plan), deliver, plan.senders, progress),
    disrupt(),
    until(() => advanceStories().then(() => progress.acknowledged === plan.deliveries), patience),
  ]);
  say(`${progress.acknowledged} deliveries acknowledged, after ${progress.refused} refusals`);
  await until(async () => {
    const { waiting, running } = await servers[0].jobCounts();
    const hasMoved = await advanceStories();
    if (running === 0 && !hasMoved && waiting <= plan.pulls * LAST_JOBS) await endFaults(world);
    return (waiting + running === 0 && !hasMoved) || sleep(200);
  }, patience);
  await until(() => areEventsQueued(world), patience);
  await servers[0].idle(patience);
  say(`${world.events.receiver.requests.length} outgoing events received, with repeats`);
  for (const [service, fate] of Object.entries(world.fates)) say(`${service} ${fate}`);
  const logs = [...killed, ...servers].flatMap((server) => server.logs());
  const retries = logs.filter(({ result }) => result === "retry");
  const longest = Math.max(0, ...retries.map(({ delayMs }) => delayMs));
  say(`${retries.length} jobs were put off, for up to ${Math.round(longest / 1000)} s`);
  const misses = await audit(world, servers[0], logs);
  return crashes.length > 0 ? [...misses, ["instances that ended by themselves", crashes]] : misses;
}

/** An unlucky job backs off for up to ten minutes, so those that are left are made due at once. */
async function endFaults({ fates, postgres, database }) {
  for (const fate of Object.values(fates)) fate.end();
  if (postgres) {
    const due = "update opentester_link_jobs.job set start_after = now()";
    await query(
      database,
      `${due} where id in (select id from opentester_link_jobs.job where state = 'created' and retry_count > 0 for update skip locked)`,
    );
  } else {
    const due = "update jobs set dueAt = 0 where state = 'waiting' and attempts > 0";
    new Database(database).exec(due).close();
  }
}

async function deleteJobs({ postgres, database }) {
  if (postgres) await query(database, "delete from opentester_link_jobs.job");
  else new Database(database).exec("delete from jobs").close();
}

/** Events become jobs a moment after they enter the history. */
async function areEventsQueued({ select }) {
  const behind = await select(`
    select 1 from opentester_link.webhooks
      where position < (select max(position) from opentester_link.history)
    union all select 1 from opentester_link."webhookDeliveries" where state = 'pending' and queued = 0
  `);
  return behind.length === 0;
}
