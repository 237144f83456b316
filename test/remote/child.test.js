import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { quote } from "shlex";
import { foreignCommand } from "../support/foreign-tracker.js";
import { connectStdio } from "../support/mcp.js";
import { until } from "../support/process.js";
import { scratchFolder } from "../support/scratch.js";
import { failureOf, openRemote } from "../support/trackers.js";

const SECRET = "s3cret-of-the-tracker";
const open = (command, retry) => openRemote({ command, env: { OPENTESTER_KEY: SECRET } }, retry);

// A process that has ended may wait as a zombie for whoever adopted it.
const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout);

test("the child sees only safe, OPENTESTER_ and named variables", async () => {
  const child = foreignCommand();
  const { call } = await connectStdio(["--tracker-command", child.command], {
    OPENTESTER_TOKEN: "passed",
    REGION: "passed",
    OPENTESTER_LINK_TRACKER_ENV: "REGION",
    OPENTESTER_LINK_GITHUB_TOKEN: "withheld",
    GITHUB_TOKEN: "withheld",
    INPUT_ANYTHING: "withheld",
    AWS_SECRET_ACCESS_KEY: "withheld",
  });
  await call("list_feedback");
  const names = Object.keys(child.starts()[0].env);
  expect(names).toEqual(expect.arrayContaining(["HOME", "PATH", "OPENTESTER_TOKEN", "REGION"]));
  expect(JSON.stringify(child.starts())).not.toMatch(/withheld|OPENTESTER_LINK_/);
});

test("no shell reads the command", async () => {
  const script = "console.error(JSON.stringify(process.argv.slice(1)))";
  const command = `${quote(process.execPath)} -e ${quote(script)} $HOME "a b" ; *`;
  const { trackerText } = await failureOf(open(command).listFeedback({}));
  expect(JSON.parse(trackerText)).toEqual(["$HOME", "a b", ";", "*"]);
});

test.each([
  ["node 'server.js", /unclosed quote/],
  [`KEY=${SECRET} node server.js`, /must start with a program.*tracker-env/],
  ["''", /must start with a program/],
])("the command %s is refused", (command, message) => {
  expect(() => open(command)).toThrow(message);
});

test("a missing program is named, without its arguments", async () => {
  const tracker = open(`no-such-tracker --token ${SECRET}`);
  expect(tracker.description).toBe("the one that tracker-command starts (no-such-tracker)");
  expect((await failureOf(tracker.listFeedback({}))).fullMessage).toMatch(
    /^tracker-command \(no-such-tracker\) could not be started \(ENOENT\)\. .*PATH\.$/,
  );
});

test("a child that fails to start shows the end of its stderr, and the next call tries again", async () => {
  const die = `${"Loading\n".repeat(20_000)}\x1b[31mBad keys ${SECRET} and in-the-command\x1b[0m`;
  const child = foreignCommand({ script: { initialize: [{ die }] } });
  const tracker = open(`${child.command} --api-key=in-the-command`);
  const failures = await Promise.all([1, 2].map(() => failureOf(tracker.listFeedback({}))));
  for (const { message, trackerText } of failures) {
    expect(message).toMatch(/exited with status 3\. Run it by hand/);
    expect(message).not.toMatch(/Bad keys/);
    expect(trackerText).toMatch(/^….{400,490} Bad keys \*\*\* and \*\*\*$/);
  }
  expect(child.starts()).toHaveLength(1);
  expect((await tracker.listFeedback({})).total).toBe(0);
});

test("a child that never speaks MCP is started once, and ended", async () => {
  const pids = join(scratchFolder(), "pids");
  const script = `echo $$ >> ${quote(pids)}; echo Press any key; exec sleep 600`;
  const tracker = open(`sh -c ${quote(script)}`, { deadlineMs: 500 });
  expect((await failureOf(tracker.listFeedback({}))).code).toBe("timeout");
  await tracker.close();
  expect(readFileSync(pids, "utf8").trim().split("\n").map(isRunning)).toEqual([false]);
});

test("a child that dies at every call is restarted only within the retries", async () => {
  const child = foreignCommand({ script: { list_feedback: Array(3).fill({ die: "Crash" }) } });
  const tracker = open(child.command);
  expect(await failureOf(tracker.listFeedback({}))).toMatchObject({
    code: "unavailable",
    trackerText: "Crash",
  });
  expect(child.starts()).toHaveLength(3);
});

test("a child that was killed between calls is replaced by one", async () => {
  const child = foreignCommand({ script: { list_feedback: [{ ping: true }] } });
  const tracker = open(child.command);
  await tracker.listFeedback({});
  await until(() => child.seen.includes("answer"));
  process.kill(child.starts()[0].pid, "SIGKILL");
  await Promise.all([1, 2, 3].map(() => tracker.listFeedback({})));
  expect(child.starts()).toHaveLength(2);
});

test.each([
  ["by itself", (command) => command],
  ["behind a launcher", (command) => `sh -c ${quote(`${command}; exit`)}`],
])("a child that ignores its stdin and SIGTERM is ended, %s", async (_how, wrap) => {
  const child = foreignCommand({ stubborn: true });
  const tracker = open(wrap(child.command));
  await tracker.listFeedback({});
  const [{ pid }] = child.starts();
  expect(isRunning(pid)).toBe(true);
  await tracker.close();
  await until(() => !isRunning(pid));
});

test("closing while the child starts leaves none behind", async () => {
  const child = foreignCommand({ stubborn: true });
  const tracker = open(child.command);
  const call = failureOf(tracker.listFeedback({}));
  await tracker.close();
  expect((await call).code).toBe("unavailable");
  expect(child.starts().filter(({ pid }) => isRunning(pid))).toEqual([]);
});

test("SIGTERM to the stdio server ends its child too", async () => {
  const child = foreignCommand({ stubborn: true });
  const { call, pid } = await connectStdio(["--tracker-command", child.command]);
  await call("list_feedback");
  process.kill(pid, "SIGTERM");
  await until(() => !isRunning(pid));
  expect(isRunning(child.starts()[0].pid)).toBe(false);
});
