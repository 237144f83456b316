// How a search slows down as the store grows, and how long it keeps other requests waiting.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "../scripts/drill/random.js";
import { freshSqlite } from "../test/support/database.js";
import { startPostgres } from "../test/support/postgres.js";
import { cleanUp, scratchFolder } from "../test/support/scratch.js";
import { startServer } from "../test/support/server.js";
import { ratio, time } from "./measure.js";

const SIZES = [10_000, 100_000];
const RARE = "marmalade";
const DATABASES = { SQLite: freshSqlite, PostgreSQL: async () => (await startPostgres()).url };

export default async function measure() {
  const rows = [];
  for (const [name, fresh] of Object.entries(DATABASES)) {
    try {
      const small = await tracker(await fresh(), SIZES[0]);
      const large = await tracker(await fresh(), SIZES[1]);
      const rare =
        ({ search }) =>
        () =>
          time(() => search({ query: RARE }, 3));
      const value = await ratio(rare(large), rare(small), 101);
      const stall = await longestWait(large, async () => {
        for (const query of ["e", "%", word(0), `${word(1)} ${word(2)} zzz`]) {
          await large.search({ query });
        }
        const [{ id }] = await large.search({ query: RARE });
        await large.search({ similarTo: id });
        await large.search({ similarTo: id, status: "closed" });
      });
      rows.push(
        { name: `a rare word, 100,000 reports over 10,000: ${name}`, value, unit: "x", atMost: 3 },
        {
          name: `longest wait beside the broadest searches: ${name}`,
          value: stall,
          unit: "ms",
          atMost: 1000,
        },
        {
          name: `longest wait beside indexing: ${name}`,
          value: large.stall,
          unit: "ms",
          atMost: 1000,
        },
        { name: `indexing 100,000 reports: ${name}`, value: large.indexingMs / 1000, unit: "s" },
      );
    } finally {
      await cleanUp();
    }
  }
  return rows;
}

/** The slowest answer to /healthz, which reads the database, while `task` runs. */
async function longestWait({ url }, task) {
  let [longest, isDone] = [0, false];
  const running = task().finally(() => (isDone = true));
  for (; !isDone; await sleep(10)) {
    longest = Math.max(longest, await time(async () => (await fetch(`${url}/healthz`)).text()));
  }
  await running;
  return longest;
}

async function tracker(database, size) {
  const server = await startServer({ database });
  const headers = { authorization: `Bearer ${await server.createToken()}` };
  const ask = (input) =>
    fetch(`${server.url}/api/v1/feedback-search?${new URLSearchParams(input)}`, { headers });
  async function search(input, expected) {
    const answer = await (await ask(input)).json();
    if (answer.feedback && answer.feedback.length === (expected ?? answer.feedback.length))
      return answer.feedback;
    throw new Error(`${JSON.stringify(input)} gave ${JSON.stringify(answer)}`);
  }
  await server.cli("feedback", "import", reportsFile(size));
  const started = performance.now();
  const stall = await longestWait(server, async () => {
    while ((await ask({ query: RARE })).status === 503);
  });
  return { url: server.url, search, stall, indexingMs: performance.now() - started };
}

const SYLLABLES = [..."bdfglmnprst"].flatMap((first) => [..."eaiou"].map((vowel) => first + vowel));

/** The nth word of a made-up language, which shares its syllables with the rare word. */
const word = (n) => [1, 55, 55 * 55].map((place) => SYLLABLES[Math.floor(n / place) % 55]).join("");

/** Reports of 46 words, drawn from 20,000 by Zipf's law. Three hold the rare word. */
function reportsFile(size) {
  const random = seeded(size);
  const words = (count) =>
    Array.from({ length: count }, () => word(Math.floor(20_000 ** random()) - 1)).join(" ");
  const lines = Array.from({ length: size }, (_, n) =>
    JSON.stringify({ title: words(6), description: `${words(40)} ${n < 3 ? RARE : ""}` }),
  );
  const path = join(scratchFolder(), "reports.jsonl");
  writeFileSync(path, lines.join("\n"));
  return path;
}
