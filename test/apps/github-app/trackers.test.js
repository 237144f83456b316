import { withCircuitBreaker } from "../../../src/apps/github-app/trackers.js";
import { backoffMs } from "../../../src/runtime/jobs/retry.js";
import { failureOf, openRemote } from "../../support/trackers.js";
import { remoteTracker } from "./world.js";

test("after a timeout a call is not sent, and its job waits out the break", async () => {
  const remote = await remoteTracker();
  const connection = openRemote({ url: remote.mcpUrl, token: remote.token }, { retries: 0 });
  const tracker = withCircuitBreaker(connection);
  const get = () => tracker.getChangeRequest({ changeRequestId: remote.add().id });
  await get();
  remote.plot("get_change_request", { hang: true });
  connection.retry.deadlineMs = 50;
  expect((await failureOf(get())).code).toBe("timeout");

  remote.plot();
  const refused = await failureOf(get());
  expect(refused.code).toBe("timeout");
  expect(backoffMs(0, refused)).toBeGreaterThan(10_000);
});
