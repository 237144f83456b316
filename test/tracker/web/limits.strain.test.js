import { execFileSync } from "node:child_process";
import { json } from "node:stream/consumers";
import { startApp } from "../../support/github-app.js";
import { query } from "../../support/postgres.js";
import { until } from "../../support/process.js";
import * as strain from "../../support/strain.js";

const MB = 1024 * 1024;
const times = (count, make) => Array.from({ length: count }, make);
let server, token, deliver;

beforeAll(async () => {
  // The last test leaves its process unable to write.
  const world = await startApp({ ownProcess: true });
  const pull = world.github.addPull(world.repository, { body: "No ID" });
  server = world.server;
  deliver = () => server.deliver(world.pullEvent(pull));
  token = await server.createToken(["admin"]);
  await strain.addLargestReports(server.url, token);
});

test.each([
  ["/api/github/webhooks", 3, 24 * MB],
  ["/sign-in", 40, MB - 1],
  ["/api/v1/feedback", 40, MB - 1],
  ["/mcp", 40, MB - 1],
])("senders that stall on %s are dropped, and a delivery is taken", async (path, count, size) => {
  const [bytes, headers] = [Buffer.alloc(size), { authorization: `Bearer ${token}` }];
  const senders = times(count, () =>
    strain.stallSending(server.url + path, { ...strain.JUNK_DELIVERY, ...headers }, bytes),
  );
  // One that is still sending may see its connection close before it sees the answer.
  expect([503, 0]).toContain(await Promise.race(senders.map(({ answer }) => answer)));
  expect(await deliver()).toBe(202);
  for (const { close } of senders) close();
});

test("a batch stops running its calls once its results are large", async () => {
  const answers = await (await fetch(server.mcpUrl, strain.listingBatch(token, 100))).json();
  expect(answers).toHaveLength(100);
  expect(answers[0].result.structuredContent.total).toBe(50);
  expect(answers[99].result.structuredContent.error.message).toContain("Send it alone");
});

test("answers that nobody reads are bounded, and give way to a client that reads", async () => {
  const url = `${server.url}/api/v1/feedback?limit=50`;
  const tokens = [token, await server.createToken()];
  const ask = (_, at = 0) =>
    strain.stallReading(url, { headers: { authorization: `Bearer ${tokens[at % 2]}` } });
  const responses = await Promise.all(times(12, ask));
  const refused = responses.find(({ statusCode }) => statusCode === 503);
  expect(refused.headers["retry-after"]).toBe("5");
  expect((await json(refused)).error.retryable).toBe(true);
  expect(await deliver()).toBe(202);
  const page = await until(async () => (await json(await ask())).feedback);
  expect(page).toHaveLength(50);
  for (const response of responses) response.destroy();
});

async function fillDisk({ database, child }) {
  if (!database.startsWith("postgres")) {
    return execFileSync("prlimit", [`--pid=${child.pid}`, "--fsize=0"]);
  }
  await query(
    database,
    `create function refuse() returns trigger language plpgsql
       as $$ begin raise exception using errcode = 'disk_full'; end $$;
     create trigger refuse before insert on opentester_link.feedback execute function refuse()`,
  );
}

(process.platform === "linux" ? test : test.skip)(
  "a full disk shows in /healthz and /metrics",
  async () => {
    const failures = async () =>
      Number(/^\w+disk_failures_total (\d+)/m.exec(await server.metrics())[1]);
    const health = async () => (await fetch(`${server.url}/healthz`)).status;
    expect([await health(), await failures()]).toEqual([200, 0]);
    await fillDisk(server);
    await expect(strain.addLargestReports(server.url, token)).rejects.toThrow("unavailable");
    expect(await health()).toBe(503);
    expect(await failures()).toBeGreaterThan(0);
  },
);
