// The fixtures stand for what people already have. See scripts/make-upgrade-fixtures.js.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { findApp } from "../../src/tracker/store/access/apps.js";
import { storeTracker } from "../../src/tracker/store/operations/tracker.js";
import { sealer } from "../../src/tracker/store/sealing.js";
import { freshDatabase } from "../support/database.js";
import { JOB_TOKEN, startFakeGitHub, urlOf } from "../support/fake-github.js";
import { addGit } from "../support/git-repository.js";
import { checksOf, prepareApp } from "../support/github-app.js";
import { connectHttp } from "../support/mcp.js";
import { query } from "../support/postgres.js";
import { cliJson, projectFile, until } from "../support/process.js";
import { startServer } from "../support/server.js";
import { openTestStore } from "../support/trackers.js";
import { freshTracker } from "../tracker/import/support.js";
import { contentsOf } from "../tracker/store/full-store.js";
import { startReceiver } from "../tracker/webhooks/receiver.js";

const FIXTURES = projectFile("test/upgrade/fixtures");
const DIALECT = process.env.TEST_DATABASE ?? "sqlite";
const KEY_IN_PATH = "key-in-the-path";

describe.each(readdirSync(FIXTURES))("what release %s stored", (release) => {
  const fixture = (name) => `${FIXTURES}/${release}/${DIALECT}/${name}`;
  const scene = JSON.parse(readFileSync(fixture("scene.json"), "utf8"));

  /** The database, as if its jobs' waits and leases had run out, whatever today's date is. */
  async function oldDatabase() {
    const database = await freshDatabase();
    if (DIALECT === "postgres") {
      await query(database, readFileSync(fixture("dump.sql"), "utf8"));
      const times = ["start_after", "created_on", "started_on"].map(
        (name) => `${name} = ${name} - interval '10 years'`,
      );
      await query(database, `update opentester_link_jobs.job set ${times}`);
    } else {
      copyFileSync(fixture("tracker.sqlite"), database);
      new Database(database).exec("update jobs set dueAt = 0 where dueAt is not null").close();
    }
    return freshTracker(database);
  }

  /** The receiver that a fixture's webhook had is gone, so no server may start before this. */
  async function withNewReceiver(tracker) {
    const receiver = await startReceiver();
    const { open, seal } = sealer(scene.encryptionKey);
    await tracker.inStore(async (db) => {
      for (const { id, sealedTarget } of await db.selectFrom("webhooks").selectAll().execute()) {
        const target = { ...JSON.parse(open(sealedTarget, id)), url: receiver.url };
        const moved = { sealedTarget: seal(JSON.stringify(target), id) };
        await db.updateTable("webhooks").set(moved).where("id", "=", id).execute();
      }
    });
    const env = { OPENTESTER_LINK_ENCRYPTION_KEY: scene.encryptionKey };
    return { database: tracker.database, env, receiver };
  }

  async function expectEveryRow(tracker) {
    const contents = await contentsOf(tracker);
    const lines = readFileSync(fixture("export.jsonl"), "utf8").trim().split("\n").slice(1, -1);
    const stored = lines.map((line) => JSON.parse(line));
    for (const { table, row } of stored) {
      if ("revertedPartId" in row) row.failureId = row.revertedPartId;
      // The builds have these now.
      for (const moved of ["revertedPartId", "notIn", "releaseTag"]) delete row[moved];
      if (row.data) row.data = Buffer.from(row.data.base64, "base64");
      if (row.tracker) row.tracker = "the one at https://tracker.invalid";
      expect(contents[table]).toContainEqual(expect.objectContaining(row));
      expect(contents[table]).toHaveLength(stored.filter((other) => other.table === table).length);
    }
    expect(JSON.stringify(contents)).not.toContain(KEY_IN_PATH);
    const { id, sealedTarget } = contents.bindings.find((binding) => binding.tracker);
    expect(JSON.parse(sealer(scene.encryptionKey).open(sealedTarget, id))).toEqual({
      url: scene.remote.mcpUrl,
      token: scene.remote.token,
    });
  }

  async function expectSameAnswers(server) {
    const { call } = await connectHttp(server.mcpUrl, scene.token);
    for (const [tool, answer] of Object.entries(scene.answers)) {
      expect(await call(tool)).toMatchObject(answer);
    }
  }

  test("the database opens with every row, its token and the same answers", async () => {
    const tracker = await oldDatabase();
    await expectEveryRow(tracker);
    const jobs =
      DIALECT === "postgres"
        ? await query(tracker.database, "select * from opentester_link_jobs.job")
        : await tracker.inStore((db) => db.selectFrom("jobs").selectAll().execute());
    expect(JSON.stringify(jobs)).toContain("the one at https://tracker.invalid");
    expect(JSON.stringify(jobs)).not.toContain(KEY_IN_PATH);
    await expectSameAnswers(await startServer(await withNewReceiver(tracker)));
  });

  test("the export is restored with every row, its token and the same answers", async () => {
    const tracker = await freshTracker();
    await tracker.json("restore", fixture("export.jsonl"));
    await expectEveryRow(tracker);
    await expectSameAnswers(await startServer(await withNewReceiver(tracker)));
  });

  if (scene.life)
    test("its fixes keep their stages, and are released after the upgrade", async () => {
      const { database } = await oldDatabase();
      const github = await startFakeGitHub();
      const {
        fixes,
        history,
        repository: { pulls, ...fields },
      } = structuredClone(scene.life);
      const repository = github.addRepository("acme/app", fields);
      for (const pull of pulls) github.addPull(repository, pull);
      const git = addGit(github, repository);
      git.run("git fast-import --force --quiet", [], {}, `${history}\n`);
      const env = { GITHUB_TOKEN: JOB_TOKEN, GITHUB_API_URL: github.url };
      const { db } = await openTestStore(database);
      const tracker = storeTracker(db, await findApp(db, "default"));
      async function states() {
        const all = {};
        for (const [name, { changeRequestId, issueId }] of Object.entries(fixes)) {
          const { stage, releasedIn } = (await tracker.getChangeRequest({ changeRequestId }))
            .changeRequest;
          const { status } = (await tracker.getFeedback({ issueId })).feedback;
          all[name] = [stage, releasedIn, status].filter(Boolean).join(" ");
        }
        return all;
      }
      const before = {
        released: "released v2.4.1 fixed",
        reopened: "released v2.4.1 open",
        merged: "merged fixed",
        unlanded: "merged open",
        reverted: "reverted open",
        unmarked: "merged open",
      };
      expect(await states()).toEqual(before);

      git.release("v2.4.2");
      const words = ["release", "acme/app", "v2.4.2", "--database", database];
      const ids = [fixes.merged, fixes.unmarked].map(({ changeRequestId }) => changeRequestId);
      expect(await cliJson(words, { env })).toMatchObject({ released: ids, takenBack: [] });
      const shipped = "released v2.4.2 fixed";
      expect(await states()).toEqual({ ...before, merged: shipped, unmarked: shipped });
    });

  test("its waiting, running and failed jobs run, and its comment is kept up", async () => {
    const { database, receiver } = await withNewReceiver(await oldDatabase());
    const world = await prepareApp({ database });
    const { github } = world;
    const repository = world.addRepository("acme/shop", scene.repository);
    world.app.installationOf(repository.owner).id = scene.installationId;
    // Sweeps find nothing on GitHub, so only what is stored can make a link.
    github.route("GET", ":repo/pulls", () => ({ json: [] }));
    const { linked, failed, waiting, running } = Object.fromEntries(
      Object.entries(structuredClone(scene.pulls)).map(([name, { pull, changeRequestId }]) => [
        name,
        { changeRequestId, pull: github.addPull(repository, pull) },
      ]),
    );
    const failedJobs = scene.jobs.filter(({ state }) => state === "failed");
    expect((await world.cli("jobs", "list")).jobs).toEqual(
      expect.arrayContaining(failedJobs.map((job) => expect.objectContaining(job))),
    );
    await world.cli(
      "jobs",
      "retry",
      failedJobs.find(({ subject }) => subject === "acme/shop#2").id,
    );

    const server = await world.start();
    const { call } = await connectHttp(server.mcpUrl, scene.token);
    async function expectLinked({ changeRequestId, pull }) {
      await until(() => checksOf(pull).at(-1)?.conclusion === "success");
      const { changeRequest } = await call("get_change_request", { changeRequestId });
      expect(changeRequest.pullRequestUrl).toBe(urlOf(pull));
    }
    await expectLinked(waiting);
    await expectLinked(running);
    await expectLinked(failed);
    await server.idle();
    const waitingEvents = scene.sentWebhookId ? ["Slow"] : [];
    expect(receiver.requests.map(({ json }) => json.data.title)).toEqual(waitingEvents);
    const left = (await world.cli("jobs", "list")).jobs;
    expect(left.filter(({ subject }) => subject.startsWith("acme/shop#"))).toEqual([]);

    // With the ID gone from the body, only the old comment's marker tells of the link.
    const [{ id, body }] = linked.pull.comments;
    linked.pull.body = "No ID.";
    await server.deliver(world.pullEvent(linked.pull, "edited"));
    await until(() => linked.pull.comments[0]?.body !== body);
    expect(linked.pull.comments).toMatchObject([
      { id, body: expect.stringContaining(`\`${linked.changeRequestId}\``) },
    ]);
  });
});
