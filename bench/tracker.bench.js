// How requests to a running `serve` slow down as its SQLite store grows.
import { randomUUID } from "node:crypto";
import Database from "better-sqlite3";
import { freshSqlite } from "../test/support/database.js";
import { cleanUp } from "../test/support/scratch.js";
import { startServer } from "../test/support/server.js";
import { ratio, time } from "./measure.js";

const ROUNDS = 151;
const WARM_UP = 50;
const STATUSES = ["open", "confirmed", "fixed", "closed"];
const TEXT = "The draft disappears when the connection drops while the form is open. ".repeat(4);

const REQUESTS = {
  "filtered first page, REST": ({ api }) => api("/feedback?status=open&kind=bug"),
  "filtered first page, inbox": ({ page }) => page("/reports?status=open&kind=bug"),
  get: ({ api, reports }) => api(`/feedback/${reports.pop()}`),
  attach: ({ api, unlinked }) =>
    api(`/change-requests/${unlinked.pop()}/pull-request`, {
      method: "PUT",
      body: JSON.stringify({ url: `https://github.com/acme/shop/pull/${unlinked.length + 1}` }),
    }),
};

export default async function measure() {
  try {
    const small = await tracker(1_000);
    const rows = [];
    for (const [size, atMost] of [[10_000, 2], [100_000]]) {
      const large = await tracker(size);
      for (const [name, request] of Object.entries(REQUESTS)) {
        const timed = (target) => () => time(() => request(target));
        for (let round = 0; round < WARM_UP; round++)
          await Promise.all([large, small].map(request));
        const value = await ratio(timed(large), timed(small), ROUNDS);
        const label = `${name}: ${size.toLocaleString("en")} reports over 1,000`;
        rows.push({ name: label, value, unit: "x", atMost });
      }
    }
    return rows;
  } finally {
    await cleanUp();
  }
}

async function tracker(size) {
  const server = await startServer({ database: freshSqlite() });
  const token = await server.createToken(["admin"]);
  const records = seed(server.database, size);
  const signIn = { method: "POST", body: new URLSearchParams({ token }), redirect: "manual" };
  const [cookie] = (await fetch(`${server.url}/sign-in`, signIn)).headers.getSetCookie();
  async function send(path, init) {
    const response = await fetch(server.url + path, { ...init, redirect: "error" });
    const body = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${body}`);
  }
  const headers = { authorization: `Bearer ${token}` };
  return {
    ...records,
    api: (path, init) => send(`/api/v1${path}`, { ...init, headers }),
    page: (path) => send(path, { headers: { cookie: cookie.split(";")[0] } }),
  };
}

/** Reports of every kind and status, half of them in a change request. IDs come back shuffled. */
function seed(file, size) {
  const database = new Database(file);
  const appId = database.prepare("select id from apps").pluck().get();
  const report = database.prepare(`
    insert into feedback (id, appId, createdAt, updatedAt, title, kind, status, description,
      stepsToReproduce, expectedResult, actualResult, appVersion, deviceInfo)
    values (@id, @appId, @at, @at, @title, @kind, @status, @text, '', '', '', '2.4.1', 'Pixel 9')`);
  const change = database.prepare(`
    insert into changeRequests (id, appId, createdAt, updatedAt, title, creator, clientRequestId,
      instructions, acceptanceCriteria, rootId)
    values (@id, @appId, @at, @at, @title, 'bench', @id, @text, '', @id)`);
  const cover = database.prepare(
    "insert into changeRequestFeedback (changeRequestId, feedbackId, position) values (?, ?, 0)",
  );
  const [reports, unlinked] = [[], []];
  database.transaction(() => {
    for (let n = 0; n < size; n++) {
      const at = new Date(Date.now() - (size - n) * 60_000).toISOString();
      const row = { id: randomUUID(), appId, at, title: `Report ${n}`, text: TEXT };
      report.run({ ...row, kind: n % 3 ? "bug" : "feedback", status: STATUSES[n % 4] });
      reports.push(row.id);
      if (n % 2) continue;
      unlinked.push(randomUUID());
      change.run({ ...row, id: unlinked.at(-1) });
      cover.run(unlinked.at(-1), row.id);
    }
  })();
  // Indexing in the background would disturb the times, and nothing here searches.
  database.exec("delete from searchPending");
  database.pragma("wal_checkpoint(truncate)");
  database.close();
  return { reports: reports.sort(), unlinked: unlinked.sort() };
}
