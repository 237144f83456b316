// Records what a release stores, for test/upgrade. It runs that release's own dist/ and fakes.
// Usage: node scripts/with-postgres.js node scripts/make-upgrade-fixtures.js CHECKOUT
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { projectFile } from "../test/support/process.js";

const checkout = resolve(process.argv[2]);
const support = (name) => import(join(checkout, "test/support", `${name}.js`));
const { freshPostgres, freshSqlite } = await support("database");
const { prepareApp } = await support("github-app");
const { until } = await support("process");
const { cleanUp } = await support("scratch");
const { startTracker } = await support("server");
const { version } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));

const REMOTE = { mcpUrl: "https://tracker.invalid/key-in-the-path/mcp", token: "remote-token" };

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
  await open("waiting", failWith(502));
  const jobs = async () => (await world.cli("jobs", "list")).jobs;
  await until(async () =>
    (await jobs()).some((job) => job.state === "waiting" && job.attempts > 1),
  );
  await open("running", (path) => github.route("GET", `:repo${path}`, () => new Promise(() => {})));
  await until(async () => (await jobs()).some(({ state }) => state === "running"));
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
    jobs: await jobs(),
    answers,
  };
  mkdirSync(folder, { recursive: true });
  const withoutCircles = (key, value) => (key === "repository" && value.pulls ? undefined : value);
  const text = `${JSON.stringify(scene, withoutCircles, 2)}\n`;
  writeFileSync(join(folder, "scene.json"), text, { flag: "wx" });
  await world.cli("export", "--output", join(folder, "export.jsonl"));
}

try {
  const folder = projectFile(`test/upgrade/fixtures/${version}`);
  const [sqlite, postgres] = [freshSqlite(), await freshPostgres()];
  await record(sqlite, join(folder, "sqlite"));
  copyFileSync(sqlite, join(folder, "sqlite/tracker.sqlite"));
  await record(postgres, join(folder, "postgres"));
  const dump = execFileSync("pg_dump", ["--inserts", "-O", postgres]);
  // Commands for psql alone are dropped, so that any client can load it.
  writeFileSync(join(folder, "postgres/dump.sql"), String(dump).replace(/^\\.*\n/gm, ""));
} finally {
  await cleanUp();
}
