import { once } from "node:events";
import { connect, createServer } from "node:net";
import { sql } from "kysely";
import { openStore } from "../../../src/tracker/store/open.js";
import { freePort } from "../../support/free-port.js";
import { query, startPostgres } from "../../support/postgres.js";
import { runCli } from "../../support/process.js";
import { onCleanUp } from "../../support/scratch.js";
import { startTracker } from "../../support/server.js";

const server = await startPostgres({ fsync: false });
const urlWith = (parts) => Object.assign(new URL(server.url), parts).href;
const PASSWORD = new URL(server.url).password;
const listApps = (database) => runCli(["app", "list", "--database", database]);

let databases = 0;
async function createDatabase(options = "") {
  const pathname = `db${++databases}`;
  await query(server.url, `create database ${pathname} ${options}`);
  return urlWith({ pathname });
}

async function open(url) {
  const store = await openStore(url);
  onCleanUp(() => store.close());
  return store.db;
}

/** A relay to the server that can stop passing anything on, as a dead network does. */
async function startRelay() {
  const relay = { silent: false };
  const listener = createServer((near) => {
    const far = connect(Number(new URL(server.url).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (data) => relay.silent || to.write(data));
      from.on("error", () => {}).on("close", () => to.destroy());
    }
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onCleanUp(() => listener.close());
  return Object.assign(relay, { port: listener.address().port });
}

describe("a database that cannot be opened", () => {
  async function expectRefusal(url, ...words) {
    const { code, stdout, stderr } = await listApps(url);
    expect(code).not.toBe(0);
    expect(stdout).toBe("");
    expect(stderr).toMatch(/^error: [^\n]+\n$/);
    for (const word of words) expect(stderr).toContain(word);
    for (const secret of [PASSWORD, "hunter", "31337"]) expect(stderr).not.toContain(secret);
  }

  test.each([
    [{ password: "hunter2" }, "Check the user and password"],
    [{ password: "" }, "Check the user and password"],
    [{ password: "", search: "password=hunter2" }, "Check the user and password"],
    [{ pathname: "absent" }, "Create the database"],
    [{ search: "sslmode=verify-full" }, "Check sslmode"],
  ])("%j says: %s", (parts, advice) => expectRefusal(urlWith(parts), "127.0.0.1", advice));

  test("a port on which nothing listens", async () => {
    await expectRefusal(urlWith({ port: await freePort() }), "ECONNREFUSED", "host and port");
  });

  test("a server that never answers", async () => {
    const { port } = Object.assign(await startRelay(), { silent: true });
    await expectRefusal(urlWith({ port, search: "connect_timeout=1" }), "timeout", "host and port");
  });

  test.each(["hunter/2", "31337/hunter", "31337?hunter", "31337#hunter"])(
    "the unencoded password %s is not printed",
    (password) => expectRefusal(`postgres://me:${password}@127.0.0.1/db`, "percent-encode"),
  );

  test("a user who may not create a schema", async () => {
    await query(server.url, "create user guest password 'hunter2'");
    await expectRefusal(urlWith({ username: "guest", password: "hunter2" }), "CREATE privilege");
  });

  const TABLES = "select relname from pg_class where relnamespace::regnamespace::text like 'open%'";

  test.each(["LATIN1", "SQL_ASCII"])("the encoding %s", async (encoding) => {
    const url = await createDatabase(`encoding ${encoding} template template0`);
    await expectRefusal(url, encoding, "--encoding UTF8");
    expect(await query(url, TABLES)).toEqual([]);
  });

  test("someone else's schema of the same name", async () => {
    const url = await createDatabase();
    await query(url, "create schema opentester_link; create table opentester_link.theirs ()");
    await expectRefusal(url, "not an opentester-link database");
    expect(await query(url, TABLES)).toEqual([{ relname: "theirs" }]);
  });

  test("a newer format", async () => {
    const url = await createDatabase();
    await open(url);
    const versions = 'opentester_link."opentesterLinkMigrations"';
    await query(url, `delete from ${versions}; insert into ${versions} values (999, '')`);
    await expectRefusal(url, "format 999", "Upgrade");
    expect(await query(url, `select version from ${versions}`)).toEqual([{ version: 999 }]);
  });
});

test("its owner can share a database with other tables, from several first starts", async () => {
  await query(server.url, "create user tenant password 'p@ss/word'");
  const url = new URL(await createDatabase("owner tenant"));
  await query(url.href, "create table apps (theirs text)");
  Object.assign(url, { username: "tenant", password: "p@ss/word" });
  const ended = await Promise.all([1, 2, 3].map(() => listApps(url.href)));
  expect(ended).toMatchObject(Array(3).fill({ code: 0 }));
});

test("a slow statement times out, and the next one runs", async () => {
  const url = await createDatabase();
  await open(url);
  const db = await open(`${url}?statement_timeout=1000`);
  await expect(sql`select pg_sleep(60)`.execute(db)).rejects.toMatchObject({ code: "timeout" });
  expect((await sql`select 1 as one`.execute(db)).rows).toEqual([{ one: 1 }]);
});

test("a connection that goes silent is given up and replaced", async () => {
  const [relay, url] = [await startRelay(), await createDatabase()];
  await open(url);
  const search = "statement_timeout=500&connect_timeout=2";
  const db = await open(Object.assign(new URL(url), { port: relay.port, search }).href);
  const silenced = db.transaction().execute((tx) => {
    relay.silent = true;
    return sql`select 1`.execute(tx);
  });
  await expect(silenced).rejects.toMatchObject({ code: "unavailable", retryable: true });
  relay.silent = false;
  expect((await sql`select 1 as one`.execute(db)).rows).toEqual([{ one: 1 }]);
});

test("an empty list matches nothing, as on SQLite", async () => {
  const apps = (await open(await createDatabase())).selectFrom("apps").select("id");
  expect(await apps.where("id", "in", []).execute()).toEqual([]);
});

test("a connection that dies within a transaction fails only that transaction", async () => {
  const db = await open(await createDatabase());
  const killed = db.transaction().execute(async (tx) => {
    const { rows } = await sql`select pg_backend_pid() as pid`.execute(tx);
    await query(server.url, `select pg_terminate_backend(${rows[0].pid}, 10000)`);
    await sql`select 1`.execute(tx);
  });
  await expect(killed).rejects.toMatchObject({ code: "unavailable", retryable: true });
  expect((await sql`select 1 as one`.execute(db)).rows).toEqual([{ one: 1 }]);
});

test("serve rides out a restart, and tells its clients nothing of the database", async () => {
  const tracker = await startTracker({ database: await createDatabase() });
  const id = await tracker.createChangeRequest();
  await server.stop();
  const during = await fetch(tracker.mcpUrl, {
    method: "POST",
    headers: { authorization: `Bearer ${tracker.token}` },
  });
  expect(during.status).toBe(503);
  expect(await during.text()).not.toContain("127.0.0.1");
  await server.start();
  expect(await tracker.linkOf(id)).toBeNull();
  expect(JSON.stringify(tracker.output)).not.toContain(PASSWORD);
});
