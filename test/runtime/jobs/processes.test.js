import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openQueue } from "../../../src/runtime/jobs/jobs.js";
import { openStore } from "../../../src/tracker/store/open.js";
import { freshDatabase } from "../../support/database.js";
import { projectFile, startNode, until } from "../../support/process.js";
import { bundleQueue } from "../../support/queue.js";
import { onCleanUp, scratchFolder } from "../../support/scratch.js";

const module = await bundleQueue();
const CLIENT = projectFile("test/runtime/jobs/fixtures/client.js");
const start = (...args) => startNode([CLIENT, module, ...args]);
const printed = ({ stdout }) => stdout.split("\n").slice(1, -1);

async function open(database) {
  const store = await openStore(database);
  onCleanUp(() => store.close());
  return openQueue(store, { name: "jobs", leaseMs: 600_000 });
}

test("processes that start at once on a new database keep every add through kill -9", async () => {
  const database = await freshDatabase();
  const adders = ["a", "b", "c"].map((name) => start(database, "add", name));
  await until(() => adders.every(({ output }) => output.stderr || printed(output).length > 100));
  const ended = await Promise.all(adders.map(({ stop }) => stop("SIGKILL")));
  expect(ended.map(({ stderr }) => stderr)).toEqual(["", "", ""]);
  const kept = await (await open(database)).list("waiting", 1_000_000);
  const keys = new Set(kept.map(({ key }) => key));
  expect(ended.flatMap(printed).filter((key) => !keys.has(key))).toEqual([]);
});

test("workers in several processes never share a key, and run each key's last payload", async () => {
  const database = await freshDatabase();
  const queue = await open(database);
  const journal = join(scratchFolder(), "journal");
  const workers = [1, 2, 3].map(() => start(database, "work", journal));
  await until(() => workers.every(({ output }) => output.stdout));
  const keys = ["a", "b", "c", "d", "e"];
  for (let payload = 1; payload <= 150; payload++) {
    await Promise.all(keys.map((key) => queue.add({ key, payload })));
  }
  await until(async () => Object.values(await queue.counts()).every((count) => count === 0));
  const ended = await Promise.all(workers.map(({ stop }) => stop()));
  expect(ended.map(({ stderr }) => stderr)).toEqual(["", "", ""]);

  const lines = readFileSync(journal, "utf8").split("\n");
  for (const key of keys) {
    const runs = lines.filter((line) => line.startsWith(key)).map((line) => line.slice(2));
    expect(`${runs.join(",")},`).toMatch(/^(start (\d+),end \2,)*start 150,end 150,$/);
  }
});

test("a job that kills its process each time has each crash counted", async () => {
  const database = await freshDatabase();
  const queue = await open(database);
  for (const crashes of ["0", "1", "2"]) {
    // As the sweep does at each start.
    await queue.add({ key: "poison", payload: null });
    const ended = await start(database, "crash").exited;
    expect([ended.signal, ...printed(ended)]).toEqual(["SIGKILL", crashes]);
  }
  expect(await queue.list("running", 1)).toMatchObject([{ error: "The run was cut short." }]);
});
