import { spawn } from "node:child_process";
import { once } from "node:events";
import { ACTION, actionEnv, pullRequestEvent, runAction } from "../test/support/action.js";
import { startFakeGitHub } from "../test/support/fake-github.js";
import { cleanUp } from "../test/support/scratch.js";
import { startTracker } from "../test/support/server.js";
import { behindTls, certificate } from "../test/support/tls.js";
import { emptyNode, peakMegabytes, ratio, reportPeak, START_UP_ROUNDS, time } from "./measure.js";
import { slowNetwork } from "./slow-network.js";

// Long enough that loading code, which overlaps the first handshakes, is not counted as a wait.
const ROUND_TRIP_MS = 500;

export default async function measure() {
  const [github, tracker] = [await startFakeGitHub(), await startTracker()];
  const repository = github.addRepository();
  const inputs = { "tracker-url": tracker.mcpUrl, "tracker-token": tracker.token };
  const runFor = (body) => ({
    apiUrl: github.url,
    payload: pullRequestEvent(github.addPull(repository, { body })),
    inputs,
  });
  const unrelated = () => runFor("Bumps the target SDK.\n\n- [x] Tested on a tablet");
  const linking = async () =>
    runFor(`Keeps the draft.\n\nOpenTester: ${await tracker.createChangeRequest()}`);

  function timed(run) {
    const env = actionEnv(run);
    return time(async () => {
      const [code] = await once(
        spawn(process.execPath, [ACTION], { env, stdio: "ignore" }),
        "exit",
      );
      if (code !== 0) throw new Error(`The Action exited with ${code}`);
    });
  }
  async function requestsOf(task) {
    github.requests.length = 0;
    await task();
    return github.requests.length;
  }

  async function overSlowNetwork(run) {
    const [network, trusted] = [slowNetwork(ROUND_TRIP_MS), certificate()];
    const far = async (url) => network.across((await behindTls(url, trusted)).url);
    const { code, linked } = await runAction({
      ...run,
      apiUrl: await far(github.url),
      inputs: { ...inputs, "tracker-url": await far(tracker.mcpUrl) },
      env: trusted.env,
    });
    if (code !== 0 || linked.length !== 1) throw new Error("The Action did not link over TLS");
    return network.counts;
  }

  try {
    const { roundTrips, connections } = await overSlowNetwork(await linking());
    const [idle, link] = [
      await ratio(() => timed(unrelated()), emptyNode, START_UP_ROUNDS),
      await ratio(async () => timed(await linking()), emptyNode, START_UP_ROUNDS),
    ];
    const idleRequests = await requestsOf(() => timed(unrelated()));
    const run = await linking();
    const linkRequests = await requestsOf(() => timed(run));
    await requestsOf(() => timed(run));
    const repeatWrites = github.writes().length;
    const { stderr } = await runAction({ ...(await linking()), env: reportPeak });
    return [
      { name: "Link and comment over TLS: round trips", value: roundTrips, unit: "", atMost: 8 },
      { name: "Link and comment over TLS: connections", value: connections, unit: "", atMost: 5 },
      { name: "Unrelated pull request: time / node -e 0", value: idle, unit: "x", atMost: 4 },
      { name: "Unrelated pull request: GitHub requests", value: idleRequests, unit: "", atMost: 0 },
      { name: "Link and comment: time / node -e 0", value: link, unit: "x", atMost: 12 },
      {
        name: "Link and comment: peak memory",
        value: peakMegabytes(stderr),
        unit: "MB",
        atMost: 130,
      },
      { name: "Link and comment: GitHub requests", value: linkRequests, unit: "", atMost: 5 },
      { name: "Repeat: writes to GitHub", value: repeatWrites, unit: "", atMost: 0 },
    ];
  } finally {
    await cleanUp();
  }
}
