import { randomUUID } from "node:crypto";
import { createApp, findApp } from "../../../src/tracker/store/access/apps.js";
import { storeTracker } from "../../../src/tracker/store/operations/tracker.js";
import { addReply } from "../../../src/tracker/store/reports/tester-replies.js";
import { write } from "../../../src/tracker/store/write.js";
import { freshTracker } from "../import/support.js";

export const PULL_REQUEST = "https://github.com/acme/shop/pull/12";

/** A tracker with something in every exported table, and `tied` reports that share one time. */
export async function fullTracker(database, tied = 449) {
  const tracker = await freshTracker(database);
  await tracker.import(
    `title\n${Array.from({ length: tied }, (_, n) => `Report ${n}\n`).join("")}`,
  );
  const { token } = await tracker.json(
    "token",
    "create",
    "--name",
    "agent",
    "--scope",
    "feedback:read",
  );
  await tracker.inStore(async (db) => {
    const app = await findApp(db, "default");
    await storeTracker(db, await createApp(db, "other")).addFeedback({ title: "Elsewhere" });
    const tools = storeTracker(db, app);
    const { feedback } = await tools.addFeedback({
      title: "下書きが消える 👩‍🎨",
      description: ' "초안"\r\n\\ \u2028 \ufffd ',
    });
    const { changeRequest } = await tools.createChangeRequest({
      title: "Keep the draft",
      instructions: "Save it as it is typed.",
      issueIds: [feedback.id],
      clientRequestId: randomUUID(),
    });
    await tools.attachPullRequest({ changeRequestId: changeRequest.id, url: PULL_REQUEST });
    await tools.recordPullRequest({
      url: PULL_REQUEST,
      repositoryId: 2 ** 40,
      state: "merged",
      updatedAt: feedback.createdAt,
      readAt: feedback.createdAt,
      merge: { commit: "a".repeat(40), at: feedback.createdAt },
      title: "Keep the draft",
      base: "main",
      defaultBranch: "main",
      reverts: [11],
    });
    const [sha, at] = ["a".repeat(40), feedback.createdAt];
    await tools.recordHistory({
      repository: "acme/shop",
      repositoryId: 2 ** 40,
      commits: [{ sha, parents: [], at, authoredAt: at, message: "Keep the draft" }],
      comparisons: [{ sha, number: 11, verdict: "other" }],
      builds: [
        {
          id: "v1",
          name: "v1",
          tag: "v1",
          tagObject: sha,
          commit: sha,
          at,
          isPrerelease: false,
          isRelease: true,
          isWithdrawn: false,
        },
      ],
    });

    const issueIds = [(await tools.addFeedback({ title: "The same" })).feedback.id];
    await tools.updateFeedback({ issueIds, duplicateOf: feedback.id });
    await tools.claimFeedback({ issueIds, claimId: randomUUID() });

    await tools.createStatusLink({ issueId: feedback.id });
    await tools.updateFeedback({ issueIds: [feedback.id], question: "Which phone?" });
    const attachments = [{ data: Buffer.from([0, 255, 10, 13]), width: 1, height: 1 }];
    const reply = { answer: "detail", appVersion: "2", text: "More" };
    await write({ db, appId: app.id, actor: "tester" }, (writing) =>
      addReply(writing, feedback.id, { reply, attachments, nonce: randomUUID() }),
    );

    const [time, id, repositoryId] = [feedback.createdAt, randomUUID(), 2 ** 40];
    const { id: userId } = await db.selectFrom("tokens").select("id").executeTakeFirst();
    const rows = {
      oauthClient: { id, clientId: id, name: "A client", disabled: 0 },
      oauthRefreshToken: { id, userId, token: "a hash" },
      oauthAccessToken: { id, userId, token: "a hash" },
      bindings: {
        id,
        appId: app.id,
        repository: "acme/shop",
        ownerId: 7,
        repositoryId,
        tracker: "https://tracker.example/mcp",
        sealedTarget: "c2VhbGVk",
        createdAt: time,
        listedAt: time,
      },
      sweeps: { bindingId: id, repositoryId, sweptAt: time },
      recentWork: {
        appId: app.id,
        repositoryId,
        number: 12,
        pullRequestUrl: PULL_REQUEST,
        state: "passed",
        headline: "Linked.",
        results: "[]",
        unfinished: 0,
        updatedAt: time,
      },
      notes: { feedbackId: feedback.id, author: "local", text: "Seen again.", createdAt: time },
      importKeys: { feedbackId: feedback.id, source: "named:jira", key: "id:7" },
      webhooks: {
        id,
        appId: app.id,
        name: "Ours",
        format: "slack",
        events: "feedback.fixed",
        sealedTarget: "c2VhbGVk",
        position: 1000,
        createdAt: time,
      },
      webhookDeliveries: {
        id,
        webhookId: id,
        event: "{}",
        state: "failed",
        attempts: 2,
        updatedAt: time,
      },
      pushSubscriptions: {
        id,
        feedbackId: feedback.id,
        language: "ko",
        sealedTarget: "c2VhbGVk",
        toldAskedAt: time,
        toldVersion: "",
        createdAt: time,
      },
      schedules: { name: "sweep", ranAt: time },
    };
    for (const [table, row] of Object.entries(rows))
      await db.insertInto(table).values(row).execute();
  });
  return { ...tracker, token };
}

/** Every row of every table, read without the export's code. Only the order of `seq` counts. */
export const contentsOf = (tracker) =>
  tracker.inStore(async (db) => {
    const contents = {};
    for (const name of Object.keys(await tablesOf(db))) {
      if (isLeftOut(name)) continue;
      const rows = await db.selectFrom(name).selectAll().execute();
      contents[name] = rows
        .toSorted((a, b) => a.seq - b.seq || JSON.stringify(a).localeCompare(JSON.stringify(b)))
        .map((row) => Object.entries(row).filter(([column]) => !isLeftOut(`${name}.${column}`)))
        .map(Object.fromEntries);
    }
    return contents;
  });

/** The columns of each of our tables. pg-boss has a schema of its own. */
export async function tablesOf(db) {
  const tables = await db.introspection.getTables();
  return Object.fromEntries(
    tables
      .filter(({ schema }) => schema === undefined || schema === "opentester_link")
      .map(({ name, columns }) => [name, columns.map((column) => column.name)]),
  );
}

/** The tables and `table.column`s that an export leaves out, and why. */
const LEFT_OUT = {
  jobTags: "they belong to the jobs",
  jobs: "pending work belongs to the server that accepted it",
  "webhookDeliveries.queued": "a pending delivery gets a new job after a restore",
  sessions: "people sign in again",
  oauthCode: "each works once, for minutes",
  oauthClientAssertion: "each works once, for minutes",
  oauthConsent: "a person is asked each time",
  oauthResource: "each server adds its own address",
  oauthClientResource: "it stays empty, since there is one resource",
  signInLinks: "each works once, for minutes",
  remoteTrackers: "a copy is found again by its reports",
  pendingImport: "an unfinished import is no part of the data",
  opentesterLinkMigrations: "each database keeps its own",
};
// The index is made again from the reports. SQLite keeps it in several tables of its own.
const isSearchIndex = (name) => name.startsWith("search");

export const isLeftOut = (name) => name in LEFT_OUT || isSearchIndex(name) || name.endsWith(".seq");
