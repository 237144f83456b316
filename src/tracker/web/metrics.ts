import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import { asFailure, errorBody } from "../../core/contract/errors.js";
import { statusOf } from "../../core/contract/http-status.js";
import { requireScope } from "../../core/contract/scopes.js";
import { appTag, type Jobs } from "../../runtime/jobs/jobs.js";
import { authenticateBearer } from "../store/access/tokens.js";
import type { Db } from "../store/database.js";
import { diskFailures } from "../store/disk-failures.js";

export type Metrics = ReturnType<typeof createMetrics>;

const ofProcess = new Registry();

/**
 * Prometheus metrics. An admin of the app that the server was started with gets the whole
 * server's, and any other app's admin gets only those of that app's jobs.
 */
export function createMetrics(db: Db, queues: Jobs[], operatorAppId: string) {
  const server = jobMetrics(queues);
  // Their timers cannot be stopped, so all servers in a process share one set.
  if (ofProcess.getMetricsAsArray().length === 0) collectDefaultMetrics({ register: ofProcess });
  const deliveries = new Counter({
    name: "opentester_link_deliveries_total",
    help: "Webhook deliveries, by the status of our answer",
    labelNames: ["status"],
    registers: [server.registry],
  });
  const droppedLines = new Counter({
    name: "opentester_link_log_lines_dropped_total",
    help: "Lines of the log that stdout did not take",
    registers: [server.registry],
  });
  new Counter({
    name: "opentester_link_disk_failures_total",
    help: "Statements that the database refused because its disk is full, read-only or failing",
    registers: [server.registry],
    collect() {
      this.reset();
      this.inc(diskFailures());
    },
  });

  const apps = new Map([[operatorAppId, server]]);
  function ofApp(appId: string) {
    const metrics = apps.get(appId) ?? jobMetrics(queues, appTag(appId));
    apps.set(appId, metrics);
    return metrics;
  }
  for (const { events } of queues) {
    events.on("ran", ({ kind, appId = operatorAppId }, result, seconds) => {
      for (const { runs } of new Set([server, ofApp(appId)]))
        runs.observe({ kind, result }, seconds);
    });
  }

  async function scrape(request: Request): Promise<Response> {
    const { token, app } = await authenticateBearer(db, request.headers.get("authorization"));
    requireScope(token.scopes, "admin");
    const own = ofApp(app.id).registry;
    const registry = app.id === operatorAppId ? Registry.merge([ofProcess, own]) : own;
    const headers = { "content-type": registry.contentType, "cache-control": "no-store" };
    return new Response(await registry.metrics(), { headers });
  }

  return {
    /** For more metrics of the whole server. */
    registry: server.registry,
    countDelivery: (status: number) => deliveries.inc({ status }),
    countDroppedLine: () => droppedLines.inc(),
    answer: (request: Request) =>
      scrape(request).catch((error: unknown) => {
        const status = statusOf(asFailure(error));
        const headers = status === 401 ? { "www-authenticate": "Bearer" } : undefined;
        return Response.json(errorBody(error), { status, headers });
      }),
  };
}

/** Of all jobs, or of those with a tag. */
function jobMetrics(queues: Jobs[], tag?: string) {
  const registry = new Registry();
  const runs = new Histogram({
    name: "opentester_link_job_run_seconds",
    help: "Runs of jobs, by kind and by result: done, retry, deferred or failed",
    labelNames: ["kind", "result"],
    buckets: [0.1, 0.5, 2, 10, 60],
    registers: [registry],
  });
  new Gauge({
    name: "opentester_link_jobs",
    help: "Jobs in the queues that all instances share, by state",
    labelNames: ["state"],
    registers: [registry],
    async collect() {
      const counts = await Promise.all(queues.map(({ queue }) => queue.counts(tag)));
      this.reset();
      for (const [state, count] of counts.flatMap((one) => Object.entries(one)))
        this.inc({ state }, count);
    },
  });
  return { registry, runs };
}
