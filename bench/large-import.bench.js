// A large import beside `serve` on SQLite, while webhooks and health checks keep arriving.
// IMPORT_ROWS sets the size: IMPORT_ROWS=1000000 npm run bench -- large-import
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freshSqlite } from "../test/support/database.js";
import { startApp } from "../test/support/github-app.js";
import { cleanUp, scratchFolder } from "../test/support/scratch.js";
import { startTracker } from "../test/support/server.js";
import { time } from "./measure.js";

const ROWS = Number(process.env.IMPORT_ROWS ?? 100_000);
const EVERY_MS = 200;
const LIST_EVERY_MS = 10_000;

function writeSheet() {
  const path = join(scratchFolder(), "reports.csv");
  const row = (n) =>
    `APP-${n},Draft ${n} is lost offline,The form is empty when I come back,2.${n % 30}\n`;
  const rows = Array.from({ length: ROWS }, (_, n) => row(n));
  writeFileSync(path, `Issue key,Summary,Description,Version\n${rows.join("")}`);
  return path;
}

export default async function largeImport() {
  try {
    const sheet = writeSheet();
    const database = freshSqlite();
    const world = await startApp({ database, launch: startTracker });
    const { server, github, repository } = world;
    const walMegabytes = () => statSync(`${database}-wal`).size / 2 ** 20;
    const seen = { deliveries: [], healthChecks: [], failed: 0, partial: 0, wal: 0 };
    const timed = async (times, request) =>
      times.push(await time(async () => (await request().catch(() => false)) || seen.failed++));
    const probe = () =>
      Promise.all([
        timed(
          seen.deliveries,
          async () => (await server.deliver(world.pullEvent(github.addPull(repository)))) === 202,
        ),
        timed(seen.healthChecks, async () => (await fetch(`${server.url}/healthz`)).ok),
      ]);
    // The server starts with one report.
    const total = async () => (await server.call("list_feedback", { limit: 1 })).total - 1;

    let result;
    const importing = time(
      async () => (result = await world.runCli(["feedback", "import", sheet])),
    );
    const probes = [];
    async function keepListing() {
      for (; !result; await sleep(LIST_EVERY_MS)) seen.partial += (await total()) % ROWS !== 0;
    }
    probes.push(keepListing());
    while (!result) {
      probes.push(probe());
      seen.wal = Math.max(seen.wal, walMegabytes());
      await sleep(EVERY_MS);
    }
    await Promise.all(probes);
    if ((await total()) !== ROWS) throw new Error(result.stdout + result.stderr);
    await probe();

    const slowest = (times) => ({ value: Math.max(...times), unit: "ms", atMost: 2000 });
    return [
      { name: `import ${ROWS} rows beside serve`, value: (await importing) / 1000, unit: "s" },
      { name: `the slowest of ${seen.deliveries.length} deliveries`, ...slowest(seen.deliveries) },
      { name: "the slowest health check", ...slowest(seen.healthChecks) },
      { name: "requests that failed", value: seen.failed, unit: "", atMost: 0 },
      { name: "lists that showed a part of the import", value: seen.partial, unit: "", atMost: 0 },
      { name: "the WAL at its largest", value: seen.wal, unit: "MB" },
      { name: "the WAL afterwards", value: walMegabytes(), unit: "MB", atMost: 16 },
    ];
  } finally {
    await cleanUp();
  }
}
