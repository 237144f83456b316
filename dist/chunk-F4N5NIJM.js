import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Postponed
} from "./chunk-7I6QNHRV.js";
import {
  CUT_SHORT,
  PRIORITY,
  SUSPECT_AFTER,
  changesOf,
  groupCommit,
  jobOf,
  tally
} from "./chunk-7HHW7I7K.js";
import {
  backoffMs,
  isTransient
} from "./chunk-DRS3IZNL.js";
import {
  isSqlite,
  openLockFile
} from "./chunk-VPJMJ4M6.js";
import {
  sql
} from "./chunk-6LLEVYMM.js";
import {
  Failure,
  asFailure,
  messageOf
} from "./chunk-WOOIL2WA.js";

// src/runtime/jobs/jobs.ts
import { EventEmitter } from "node:events";

// src/runtime/jobs/queue/sqlite.ts
import { randomUUID } from "node:crypto";
async function joinWorkers(db, queue, whileAlone) {
  const lock = await openLockFile(db, queue);
  const release = lock.tryExclusive();
  if (release) await whileAlone().finally(release);
  return lock.shared();
}
var COLUMNS = sql`
  id, key, payload, state, priority, attempts, crashes, error, updatedAt,
  (select json_group_array(tag) from jobTags where jobTags.key = jobs.key) as tags
`;
var stamp = () => (/* @__PURE__ */ new Date()).toISOString();
var each = (values) => sql`json_each(${JSON.stringify(values)})`;
var isHeld = ({ key, leaseId }) => sql`key = ${key} and lease = ${leaseId}`;
var hasTag = (tags) => sql`key in (select key from jobTags where tag in (select value from ${each(tags)}))`;
function sqliteQueue(db, { name, leaseMs }) {
  const adding = groupCommit((rows) => db.transaction().execute((tx) => addRows(tx, name, rows)));
  let leaveWorkers;
  const inQueue = sql`+queue = ${name}`;
  async function select(rest) {
    const query = sql`select ${COLUMNS} from jobs where ${inQueue} and ${rest}`;
    return (await query.execute(db)).rows.map(jobOf);
  }
  return {
    add: (job) => adding.add(job),
    async close() {
      await adding.close();
      leaveWorkers?.();
    },
    async startWorking() {
      leaveWorkers ??= await joinWorkers(
        db,
        name,
        () => sql`update jobs set dueAt = 0 where queue = ${name} and state = 'running'`.execute(db)
      );
    },
    async lease(count) {
      const now = Date.now();
      const leaseId = randomUUID();
      const { rows } = await sql`
        update jobs set
          crashes = crashes + (state = 'running' and crashes < ${SUSPECT_AFTER}),
          error = iif(state = 'running', ${CUT_SHORT}, error),
          state = 'running', again = 0,
          lease = ${leaseId}, dueAt = ${now + leaseMs}, updatedAt = ${stamp()}
        where rowid in (
          select rowid from jobs
          where queue = ${name} and priority in (${PRIORITY.live}, ${PRIORITY.background}) and dueAt <= ${now}
          order by priority desc, dueAt limit ${count}
        )
        returning ${COLUMNS}
      `.execute(db);
      return rows.map((row) => ({ ...jobOf(row), leaseId }));
    },
    async renew(jobs) {
      if (jobs.length === 0) return;
      const held = each(jobs.map(({ key, leaseId }) => [key, leaseId]));
      await sql`
        update jobs set dueAt = ${Date.now() + leaseMs}
        where (key, lease) in (select value ->> 0, value ->> 1 from ${held})
      `.execute(db);
    },
    async startSuspect(job) {
      await sql`update jobs set crashes = crashes + 1 where ${isHeld(job)}`.execute(db);
    },
    async tag(job, tags) {
      await sql`
        insert or ignore into jobTags (key, tag)
        select job.key, value from (select key from jobs where ${isHeld(job)}) job, ${each(tags)}
      `.execute(db);
    },
    async finish(job, result) {
      if (result.as === "done") {
        const gone = await sql`delete from jobs where ${isHeld(job)} and not again`.execute(db);
        if (gone.numAffectedRows) return;
      }
      const now = Date.now();
      const { failed, delayMs, attempted, error, keepsCrashes } = changesOf(result);
      await sql`
        update jobs set
          state = iif(again, 'waiting', ${failed ? "failed" : "waiting"}),
          dueAt = iif(again, ${now}, ${failed ? null : now + delayMs}),
          attempts = iif(again, 0, attempts + ${attempted}),
          crashes = ${job.crashes * keepsCrashes},
          error = ${result.as === "deferred" ? sql`error` : error},
          again = 0, lease = null, updatedAt = ${stamp()}
        where ${isHeld(job)}
      `.execute(db);
    },
    list: (state, limit) => select(sql`state = ${state} order by updatedAt desc, rowid desc limit ${limit}`),
    tagged: (tags) => select(hasTag(tags)),
    async revive(id) {
      const { numAffectedRows } = await sql`
        update jobs set state = 'waiting', attempts = 0, crashes = max(0, crashes - 1),
          dueAt = ${Date.now()}, updatedAt = ${stamp()}
        where queue = ${name} and state = 'failed' and id = ${id}
      `.execute(db);
      return Boolean(numAffectedRows);
    },
    async discard(ids) {
      await sql`
        delete from jobs where state = 'failed' and id in (select value from ${each(ids)})
      `.execute(db);
    },
    async counts(tag) {
      const { rows } = await sql`
        select state, count(*) as count from jobs
        where ${inQueue} and ${tag === void 0 ? sql`true` : hasTag([tag])} group by state
      `.execute(db);
      return tally(rows);
    }
  };
}
async function addRows(tx, queue, rows) {
  const jobs = rows.map(({ key, payload, priority }) => [key, randomUUID(), payload, priority]);
  await sql`
    insert into jobs (key, id, payload, priority, queue, state, dueAt, updatedAt)
    select value ->> 0, value ->> 1, value ->> 2, value ->> 3, ${queue}, 'waiting', ${Date.now()}, ${stamp()}
    from ${each(jobs)} where true
    on conflict (key) do update set
      payload = excluded.payload,
      updatedAt = excluded.updatedAt,
      priority = iif(state = 'failed', excluded.priority, max(priority, excluded.priority)),
      crashes = max(0, crashes - (state = 'failed' and excluded.priority = ${PRIORITY.live})),
      again = state = 'running',
      state = iif(state = 'running', state, 'waiting'),
      attempts = iif(state = 'failed' or (state = 'waiting' and excluded.priority = ${PRIORITY.live}), 0, attempts),
      dueAt = iif(state = 'running' or dueAt < excluded.dueAt, dueAt, excluded.dueAt)
  `.execute(tx);
  const pairs = rows.flatMap(({ key, tags }) => tags.map((tag) => [key, tag]));
  await sql`
    insert or ignore into jobTags (key, tag) select value ->> 0, value ->> 1 from ${each(pairs)}
  `.execute(tx);
}

// src/runtime/jobs/schedule.ts
async function takeTurn(db, name, intervalMs) {
  const dueIfBefore = new Date(Date.now() - intervalMs).toISOString();
  const ranAt = (/* @__PURE__ */ new Date()).toISOString();
  const taken = await db.insertInto("schedules").values({ name, ranAt }).onConflict(
    (on) => on.column("name").doUpdateSet({ ranAt }).where("schedules.ranAt", "<=", dueIfBefore)
  ).returning("name").execute();
  return taken.length > 0;
}
var TICK_MS = 5e3;
async function startSchedule(db, { name, intervalMs, act }, log) {
  let hasTurn = false;
  async function tick() {
    try {
      hasTurn ||= await takeTurn(db, name, intervalMs);
      if (hasTurn) await act();
      hasTurn = false;
    } catch (error) {
      const { retryable, message } = asFailure(error);
      log[retryable ? "debug" : "error"](
        { schedule: name, cause: message },
        "The schedule is put off"
      );
    }
  }
  await tick();
  let ticking = Promise.resolve();
  const timer = setInterval(() => void (ticking = ticking.then(tick)), TICK_MS);
  return () => {
    clearInterval(timer);
    return ticking;
  };
}

// src/runtime/jobs/worker.ts
import { randomInt } from "node:crypto";

// src/runtime/jobs/lanes.ts
var LEAST_GAP_MS = 20;
var MOST_GAP_MS = 250;
var SHORTEST_DEFERRAL_MS = 200;
var LONGEST_SLOW_MS = 6e4;
var MOST_WAITING = 1024;
function createLanes(workers) {
  const waiting = /* @__PURE__ */ new Set();
  const running = /* @__PURE__ */ new Set();
  const backlogs = /* @__PURE__ */ new Map();
  const share = (part) => Math.max(1, Math.floor(workers * part));
  const held = () => [...running, ...waiting].map(({ job }) => job);
  const isSuspect = ({ crashes }) => crashes >= SUSPECT_AFTER;
  function gapMs(lane, now) {
    const waits = [...waiting].filter((one) => one.lane === lane).map((one) => now - one.leasedAt);
    const msPerJob = Math.max(0, ...waits) / Math.max(1, waits.length);
    return Math.min(Math.max(Math.round(msPerJob / 2), LEAST_GAP_MS), MOST_GAP_MS);
  }
  function forgetPastSlots(now) {
    for (const [lane, { slots }] of backlogs) {
      for (const [key, time] of slots) {
        if (time > now) break;
        slots.delete(key);
      }
      if (slots.size === 0) backlogs.delete(lane);
    }
  }
  function deferralMs(lane, { key }) {
    const now = Date.now();
    forgetPastSlots(now);
    const backlog = backlogs.get(lane) ?? {
      slots: /* @__PURE__ */ new Map(),
      endsAt: now + SHORTEST_DEFERRAL_MS
    };
    backlogs.set(lane, backlog);
    const slot = backlog.slots.get(key);
    if (slot) return slot - now;
    backlog.endsAt += backlog.endsAt - now < LONGEST_SLOW_MS ? gapMs(lane, now) : LEAST_GAP_MS;
    backlog.slots.set(key, backlog.endsAt);
    return backlog.endsAt - now;
  }
  return {
    held,
    finish: (entry) => void running.delete(entry),
    hasBacklog() {
      forgetPastSlots(Date.now());
      return backlogs.size > 0;
    },
    giveUpWaiting() {
      const jobs = [...waiting].map(({ job }) => job);
      waiting.clear();
      return jobs;
    },
    /** Keeps a job for its turn, or else says how long to defer it. */
    offer(job, { account, remote }) {
      if (isSuspect(job) && held().some(isSuspect)) return deferralMs("suspects", job);
      const lane = JSON.stringify([job.payload.kind, job.isBackground, account, remote]);
      const room = waiting.size < MOST_WAITING ? share(1 / 2) : 1;
      if (countBy(waiting, (entry) => entry.lane)(lane) >= room) return deferralMs(lane, job);
      return void waiting.add({ job, lane, account, remote, leasedAt: Date.now(), slowCalls: 0 });
    },
    /** The job to start now: a live one if any fits, from the lane that has the fewest running. */
    next() {
      const working = [...running].filter(({ slowCalls }) => slowCalls === 0);
      if (working.length >= workers) return void 0;
      const ofKey = countBy(running, ({ job }) => job.key);
      const ofLane = countBy(running, ({ lane }) => lane);
      const ofRemote = countBy(running, ({ remote }) => remote);
      const ofAccount = countBy(working, ({ account }) => account);
      const fits = ({ job, account, remote }) => (
        // After a lease has lapsed, we may be handed a job that we are still running.
        ofKey(job.key) === 0 && ofAccount(account) < share(3 / 4) && (remote === void 0 || ofRemote(remote) < share(1 / 2))
      );
      const [entry] = [...waiting].filter(fits).sort(
        (a, b) => Number(a.job.isBackground) - Number(b.job.isBackground) || ofLane(a.lane) - ofLane(b.lane)
      );
      if (!entry) return void 0;
      waiting.delete(entry);
      running.add(entry);
      for (const other of [...waiting].filter(({ account }) => account === entry.account)) {
        waiting.delete(other);
        waiting.add(other);
      }
      return entry;
    }
  };
}
function countBy(items, valueOf) {
  const counts = /* @__PURE__ */ new Map();
  const countOf = (value) => counts.get(value) ?? 0;
  for (const item of items) counts.set(valueOf(item), countOf(valueOf(item)) + 1);
  return countOf;
}

// src/runtime/jobs/worker.ts
var POLL_MS = 500;
var BACKLOG_POLL_MS = 50;
var LEASED_AT_ONCE = 64;
var SLOW_CALL_MS = 100;
function startWorker({ queue, events }, { workers, leaseMs, log, shares, run }) {
  const lanes = createLanes(workers);
  const runs = /* @__PURE__ */ new Set();
  let stopping = false;
  let isDown = false;
  let wake = () => void 0;
  async function unlessDown(step) {
    try {
      const result = await step;
      if (isDown) log.info("The queue is back");
      isDown = false;
      return result;
    } catch (error) {
      if (!isDown) log.error({ cause: messageOf(error) }, "The queue cannot be reached");
      isDown = true;
      return void 0;
    }
  }
  const defer = (job, delayMs) => unlessDown(queue.finish(job, { as: "deferred", delayMs }));
  function waitFor(entry, call) {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      entry.slowCalls++;
      startWhatFits();
    }, SLOW_CALL_MS);
    return call.finally(() => {
      clearTimeout(timer);
      if (isSlow) entry.slowCalls--;
    });
  }
  function startWhatFits() {
    for (let next; !stopping && (next = lanes.next()); ) {
      const entry = next;
      const finished = run(entry.job, (call) => waitFor(entry, call)).then(async (result) => {
        await unlessDown(queue.finish(entry.job, result));
        lanes.finish(entry);
        runs.delete(finished);
        startWhatFits();
        wake();
      });
      runs.add(finished);
    }
  }
  async function leaseSome() {
    const jobs = await unlessDown(queue.lease(LEASED_AT_ONCE)) ?? [];
    const deferrals = jobs.flatMap((job) => {
      const delayMs = lanes.offer(job, shares(job.payload));
      return delayMs === void 0 ? [] : [defer(job, delayMs)];
    });
    await Promise.all(deferrals);
    startWhatFits();
    return jobs.length === LEASED_AT_ONCE;
  }
  async function loop() {
    while (!stopping) {
      const woken = new Promise((resolve) => wake = resolve);
      const hasMore = await leaseSome();
      const pollMs = lanes.hasBacklog() ? BACKLOG_POLL_MS : POLL_MS;
      const timer = setTimeout(() => wake(), hasMore ? 0 : pollMs);
      await woken;
      clearTimeout(timer);
    }
  }
  events.on("due", () => wake());
  const renewal = setInterval(() => {
    if (lanes.held().length > 0) void unlessDown(queue.renew(lanes.held()));
  }, leaseMs / 3);
  const looping = loop();
  return async function stop() {
    stopping = true;
    wake();
    await looping;
    await Promise.all([...lanes.giveUpWaiting().map((job) => defer(job, 0)), ...runs]);
    clearInterval(renewal);
  };
}
var MOST_CRASHES = 5;
var LOG_LEVELS = { done: "debug", deferred: "debug", retry: "warn", failed: "error" };
async function runJob(job, running) {
  const { jobs } = running;
  const { payload: task, attempts } = job;
  const log = running.log.child({ job: jobs.subject(task), deliveryId: task.deliveryId });
  const started = performance.now();
  const result = await attempt(job, { ...running, log });
  const { as, ...details } = result;
  jobs.events.emit("ran", task, as, (performance.now() - started) / 1e3);
  log[LOG_LEVELS[as]]({ result: as, attempt: attempts + 1, ...details }, "The job ended");
  return result;
}
async function attempt(job, { jobs, handler, mostAttempts, log, waitFor }) {
  const { payload: task, attempts, crashes } = job;
  const pauseMs = () => handler.pauseMs?.(task) ?? 0;
  const paused = () => ({ as: "deferred", delayMs: pauseMs() + randomInt(500) });
  const willRetry = (failure) => pauseMs() > 0 || isTransient(failure) && attempts + 1 < mostAttempts;
  const run = { job, log, willRetry, waitFor };
  if (pauseMs() > 0) return paused();
  if (crashes > SUSPECT_AFTER && crashes > Math.min(mostAttempts, MOST_CRASHES - 1)) {
    const error = `The server stopped during each of this job's last ${crashes} runs, so the job may be the cause. See the server's log.`;
    const failure = new Failure("internal", error);
    await handler.reportCrashes?.(task, failure, run).catch((cause) => {
      if (cause !== failure) log.warn({ cause: messageOf(cause) }, "The crashes were not reported");
    });
    return { as: "failed", error };
  }
  try {
    if (crashes >= SUSPECT_AFTER) await jobs.queue.startSuspect(job);
    await handler.run(task, run);
    return { as: "done" };
  } catch (error) {
    if (error instanceof Postponed) return { as: "deferred", delayMs: error.delayMs };
    if (pauseMs() > 0) {
      log.warn({ delayMs: pauseMs() }, "A rate limit has paused the job");
      return paused();
    }
    const failure = asFailure(error);
    if (!willRetry(failure)) return { as: "failed", error: failure.message };
    return { as: "retry", error: failure.message, delayMs: backoffMs(attempts, failure) };
  }
}

// src/runtime/jobs/jobs.ts
async function openQueue(connection, options) {
  if (isSqlite(connection.db)) return sqliteQueue(connection.db, options);
  return (await import("./postgres-IW2CKEZ3.js")).postgresQueue(connection, options);
}
var appTag = (appId) => `app:${appId}`;
async function openJobs(store, definition, settings) {
  const leaseMs = settings["job-lease-seconds"] * 1e3;
  const queue = await openQueue(store, { name: definition.name, leaseMs });
  const stops = [];
  let drained = Promise.resolve();
  const jobs = {
    db: store.db,
    queue,
    events: new EventEmitter(),
    subject: (task) => definition.subject(task),
    async add(task) {
      const { tags = [], ...job } = definition.job(task);
      const ofApp = task.appId === void 0 ? [] : [appTag(task.appId)];
      await queue.add({ ...job, payload: task, tags: [...tags, ...ofApp] });
      jobs.events.emit("due");
    },
    async work(handler, { workers, "job-attempts": mostAttempts, log }) {
      if (workers === 0) return;
      await queue.startWorking();
      const stop = startWorker(jobs, {
        workers,
        leaseMs,
        log,
        shares: (task) => handler.shares?.(task) ?? {},
        run: (job, waitFor) => runJob(job, { jobs, handler, mostAttempts, log, waitFor })
      });
      stops.push(() => stop().then(() => handler.close?.()));
    },
    async every({ task, ...schedule }, log) {
      stops.push(await startSchedule(store.db, { ...schedule, act: () => jobs.add(task) }, log));
    },
    onDrain: (stop) => void stops.push(stop),
    async drain() {
      await (drained = Promise.all([drained, ...stops.splice(0).map((stop) => stop())]));
    },
    close: () => jobs.drain().then(() => queue.close())
  };
  return jobs;
}

export {
  openQueue,
  appTag,
  openJobs
};
