// Records what a release stores, for test/upgrade. It runs that release's own dist/ and fakes.
// Usage: node scripts/with-postgres.js node scripts/make-upgrade-fixtures.js CHECKOUT NAME
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import Database from "better-sqlite3";
import sharp from "sharp";
import { projectFile } from "../test/support/process.js";

const checkout = resolve(process.argv[2]);
const support = (name) => import(join(checkout, "test/support", `${name}.js`));
const { freshPostgres, freshSqlite } = await support("database");
const { prepareApp } = await support("github-app");
const { until } = await support("process");
const { cleanUp } = await support("scratch");
const { startTracker } = await support("server");
const { addGit } = await support("git-repository");
const { serveOnLoopback } = await support("loopback");

const REMOTE = { mcpUrl: "https://tracker.invalid/key-in-the-path/mcp", token: "remote-token" };

/** A fix at each stage, in a repository with a real history. */
async function recordFixes(world, server) {
  const repository = world.addRepository("acme/app", { policy: "on-merge: fixed" });
  const git = addGit(world.github, repository);
  await world.bind("acme/app");
  const fixes = {};
  const merge = (pull) => server.handle(world.pullEvent(git.merge(pull, "squash"), "closed"));
  async function fix(name, fields) {
    const { feedback } = await world.cli("feedback", "add", "--title", `The bug that is ${name}`);
    const id = await server.createChangeRequest({ issueIds: [feedback.id] });
    const pull = git.openPull({ title: `Fix ${name}`, body: `OpenTester: ${id}`, ...fields });
    await merge(pull);
    fixes[name] = { changeRequestId: id, issueId: feedback.id, number: pull.number };
    return pull;
  }
  await fix("released");
  await fix("reopened");
  const release = git.release("v2.4.1");
  await server.handle(world.event("release", repository, { action: "published", release }));
  await world.cli("feedback", "set-status", fixes.reopened.issueId, "open");
  git.branch("develop");
  await fix("merged");
  await fix("unlanded", { base: "develop" });
  await merge(git.revert(await fix("reverted")));
  repository.policy = "on-merge: nothing";
  await fix("unmarked");
  const { id, owner, pulls, releases } = repository;
  const history = git.run("git fast-export --all");
  return { fixes, repository: { id, owner, pulls, releases }, history };
}

/** What testers and triage leave, and a webhook with a sent and a waiting delivery. */
async function recordTriage(world, server) {
  let sent;
  const receiver = await serveOnLoopback((request, response) => {
    response.writeHead(sent ? 503 : 204).end();
    sent ??= request.headers["webhook-id"];
  });
  await world.cli("webhook", "add", receiver, "--name", "Ours", "--event", "feedback.confirmed");
  const add = async (title) => (await world.cli("feedback", "add", "--title", title)).feedback.id;
  const [original, copy, other] = [await add("Crash"), await add("It crashes"), await add("Slow")];
  await world.cli("feedback", "update", original, "--status", "confirmed", "--note", "Seen too.");
  await until(() => sent);
  await world.cli("feedback", "update", other, "--status", "confirmed");
  await world.cli("feedback", "update", copy, "--duplicate-of", original);
  await world.cli("feedback", "claim", other, "--claim-id", randomUUID());

  const authorization = `Bearer ${await server.createToken(["admin"])}`;
  const post = (path, type, body) =>
    fetch(`${server.url}/api/v1/feedback/${original}/${path}`, {
      method: "POST",
      body,
      headers: { authorization, "content-type": type },
    }).then((response) => response.json());
  const image = sharp({ create: { width: 8, height: 8, channels: 3, background: "red" } });
  await post("screenshots", "image/png", await image.png().toBuffer());
  const { path: statusPath } = await post("status-links", "application/json", "{}");
  const page = await fetch(server.url + statusPath);
  const hidden = (await page.text()).matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g);
  const fields = [...hidden].map(([, name, value]) => [name, value]);
  await fetch(server.url + statusPath, {
    method: "POST",
    headers: { cookie: page.headers.getSetCookie().join("; ") },
    body: new URLSearchParams([...fields, ["answer", "detail"], ["text", "Only offline."]]),
  });
  return { statusPath, sentWebhookId: sent };
}

async function record(database, folder) {
  const world = await prepareApp({ database });
  const { github } = world;
  const [shop, remote] = ["acme/shop", "acme/remote"].map((name) => world.addRepository(name));
  // Sweeps find nothing, so each pull request has only the job that its event made.
  github.route("GET", ":repo/pulls", () => ({ json: [] }));
  await world.bind("acme/shop");
  await world.bind("acme/remote", REMOTE);
  const server = await world.start({ launch: startTracker });
  await world.cli("app", "create", "other");
  await world.cli("feedback", "add", "--app", "other", "--title", "Elsewhere");

  const life = await recordFixes(world, server);

  const pulls = {};
  async function open(name, fault) {
    const { feedback } = await world.cli("feedback", "add", "--title", `下書き 초안 👩‍🎨 ${name}`);
    const id = await server.createChangeRequest({ issueIds: [feedback.id] });
    const pull = github.addPull(shop, { body: `OpenTester: ${id}` });
    pulls[name] = { changeRequestId: id, pull };
    fault?.(`/pulls/${pull.number}`);
    await server.deliver(world.pullEvent(pull));
  }
  const failWith = (status) => (path) => github.fail(new RegExp(`${path}$`), { status, times: 99 });
  await open("linked");
  await open("failed", failWith(403));
  failWith(403)("remote/pulls/1");
  await server.deliver(world.pullEvent(github.addPull(remote)));
  await server.idle();
  const triage = await recordTriage(world, server);
  await open("waiting", failWith(502));
  const jobs = async () => (await world.cli("jobs", "list")).jobs;
  await until(async () =>
    (await jobs()).some((job) => job.subject === "acme/shop#3" && job.attempts > 1),
  );
  await open("running", (path) => github.route("GET", `:repo${path}`, () => new Promise(() => {})));
  await until(async () =>
    (await jobs()).some((job) => job.subject === "acme/shop#4" && job.state === "running"),
  );
  const answers = {
    list_feedback: await server.call("list_feedback"),
    list_change_requests: await server.call("list_change_requests"),
  };
  await server.stop("SIGKILL");

  const scene = {
    encryptionKey: world.env.OPENTESTER_LINK_ENCRYPTION_KEY,
    token: server.token,
    remote: REMOTE,
    installationId: world.app.installationOf(shop.owner).id,
    repository: { id: shop.id, owner: shop.owner },
    pulls,
    life,
    ...triage,
    jobs: await jobs(),
    answers,
  };
  mkdirSync(folder, { recursive: true });
  const withoutCircles = (key, value) => (key === "repository" && value.name ? undefined : value);
  const text = `${JSON.stringify(scene, withoutCircles, 2)}\n`;
  writeFileSync(join(folder, "scene.json"), text, { flag: "wx" });
  await world.cli("export", "--output", join(folder, "export.jsonl"));
}

try {
  const folder = projectFile(`test/upgrade/fixtures/${process.argv[3]}`);
  const [sqlite, postgres] = [freshSqlite(), await freshPostgres()];
  await record(sqlite, join(folder, "sqlite"));
  new Database(sqlite).prepare("vacuum into ?").run(join(folder, "sqlite/tracker.sqlite"));
  await record(postgres, join(folder, "postgres"));
  const dump = execFileSync("pg_dump", ["--inserts", "-O", postgres]);
  // Commands for psql alone are dropped, so that any client can load it.
  writeFileSync(join(folder, "postgres/dump.sql"), String(dump).replace(/^\\.*\n/gm, ""));
} finally {
  await cleanUp();
}
