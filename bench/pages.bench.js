// How the team's pages slow down as a SQLite store grows from 5,000 to 50,000 reports.
import { randomUUID } from "node:crypto";
import Database from "better-sqlite3";
import { freshSqlite } from "../test/support/database.js";
import { cleanUp } from "../test/support/scratch.js";
import { startServer } from "../test/support/server.js";
import { ratio, time } from "./measure.js";

const [SMALL, LARGE] = [5_000, 50_000];
const [WARM_UP, ROUNDS] = [20, 51];
const TEXT = "The draft disappears when the connection drops while the form is open. ".repeat(4);
const REPORTS_PER_BUILD = 200;
const REPORTS_PER_FIX = 10;

/** Each page, and words that it must show. */
const PAGES = {
  "/reports": "Report",
  "/reports?status=open&kind=bug": "Report",
  "/reports?version=1.7": "All 200",
  "/change-requests": "Fix",
  "/change-requests?stage=abandoned": "Abandoned",
  "/change-requests?version=1.7": "Released in v1.7",
  "/change-requests?search=%23510.": "Fix #510.",
  "/attention": "Reopened reports.*Unread.*Unanswered.*no successor.*over a week",
  "/releases": "in no build.*200 reports from it.*Fix",
};

export default async function measure() {
  try {
    const [small, large] = [await tracker(SMALL), await tracker(LARGE)];
    const rows = [];
    for (const [path, words] of Object.entries(PAGES)) {
      for (let round = 0; round < WARM_UP; round++) {
        for (const open of [small, large]) {
          const text = (await open(path)).replace(/<.*?>/g, "");
          if (!new RegExp(words, "s").test(text)) throw new Error(`${path} lacks "${words}"`);
        }
      }
      const timed = (open) => () => time(() => open(path));
      const value = await ratio(timed(large), timed(small), ROUNDS);
      rows.push({ name: `${path}: 50,000 reports over 5,000`, value, unit: "x", atMost: 3 });
    }
    return rows;
  } finally {
    await cleanUp();
  }
}

async function tracker(size) {
  const server = await startServer({ database: freshSqlite(), ownProcess: true });
  const token = await server.createToken(["admin"]);
  seed(server.database, size);
  const signIn = { method: "POST", body: new URLSearchParams({ token }), redirect: "manual" };
  const [cookie] = (await fetch(`${server.url}/sign-in`, signIn)).headers.getSetCookie();
  const headers = { cookie: cookie.split(";")[0] };
  return async (path) => (await fetch(server.url + path, { headers, redirect: "error" })).text();
}

/** Everything grows in step: reports, replies, questions, reopenings, fixes in each stage, and builds. */
function seed(file, size) {
  const database = new Database(file);
  const appId = database.prepare("select id from apps").pluck().get();
  const statements = {};
  function insert(table, row) {
    const names = Object.keys(row);
    statements[table] ??= database.prepare(
      `insert into ${table} ("${names.join('", "')}") values (@${names.join(", @")})`,
    );
    statements[table].run(row);
  }
  const repository = { appId, repositoryId: 1 };
  const present = [];

  function addReport(n, at) {
    const [id, version] = [randomUUID(), `1.${Math.floor(n / REPORTS_PER_BUILD)}`];
    const status = ["open", "confirmed", "fixed", "closed"][Math.floor(n / 7) % 4];
    insert("feedback", {
      id,
      appId,
      createdAt: at,
      updatedAt: at,
      title: `Report ${n}`,
      description: TEXT,
      status,
      kind: n % 3 ? "bug" : "feedback",
      deviceInfo: "Pixel 9",
      stepsToReproduce: "",
      expectedResult: "",
      actualResult: "",
      appVersion: [version, `v${version}`, `${version} (${n - (n % REPORTS_PER_BUILD)})`][n % 3],
      repliedAt: n % 20 ? null : at,
      unreadSince: n % 100 ? null : at,
    });
    const action = n % 50 === 1 ? "feedback.reopened" : "feedback.created";
    insert("history", {
      appId,
      position: n + 1,
      at,
      actor: "tester",
      action,
      recordId: id,
      details: "{}",
    });
    if (n % 100 === 2) insert("questions", { feedbackId: id, text: "Where?", askedAt: at });
    return id;
  }

  function addFix(n, at, feedbackId) {
    const [id, build] = [randomUUID(), Math.floor(n / REPORTS_PER_BUILD) + 1];
    const landed = build < size / REPORTS_PER_BUILD ? "released" : "merged";
    const stage = ["waiting", "in_review", "abandoned"][(n / REPORTS_PER_FIX) % 20] ?? landed;
    const number = stage === "waiting" ? null : n;
    insert("changeRequests", {
      ...repository,
      id,
      rootId: id,
      clientRequestId: id,
      creator: "bench",
      stage,
      number,
      title: `Fix #${n}.`,
      instructions: TEXT,
      acceptanceCriteria: "",
      createdAt: at,
      updatedAt: at,
      landed: Number(stage === landed),
      pullRequestUrl: number && `https://github.com/acme/shop/pull/${n}`,
      releasedIn: stage === "released" ? `v1.${build}` : null,
    });
    insert("changeRequestFeedback", { changeRequestId: id, feedbackId, position: 0 });
    if (stage === landed) present.push(n);
    if (!number) return;
    const state = { in_review: "open", abandoned: "closed" }[stage] ?? "merged";
    insert("pullRequests", {
      ...repository,
      number,
      repository: "acme/shop",
      state,
      updatedAt: at,
      readAt: at,
      landed: Number(stage === landed),
    });
  }

  database.transaction(() => {
    insert("repositories", { ...repository, name: "acme/shop" });
    for (let n = 0; n < size; n++) {
      const at = new Date(Date.now() - (size - n) * 30 * 60_000).toISOString();
      if (n % REPORTS_PER_BUILD === 0) {
        const name = `v1.${n / REPORTS_PER_BUILD}`;
        const flags = { isPrerelease: 0, isRelease: 1, isWithdrawn: 0 };
        const contents = { present: JSON.stringify(present), unknown: "[]" };
        insert("builds", { ...repository, id: name, name, at, ...flags, ...contents });
      }
      const id = addReport(n, at);
      if (n % REPORTS_PER_FIX === 0) addFix(n, at, id);
    }
  })();
  // Indexing in the background would disturb the times, and nothing here searches the reports.
  database.exec("delete from searchPending");
  database.pragma("wal_checkpoint(truncate)");
  database.close();
}
