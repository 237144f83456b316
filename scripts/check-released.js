// Runs the released Action against this server, and this Action against the released server.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { ACTION, pullRequestEvent, runAction } from "../test/support/action.js";
import { startFakeGitHub, urlOf } from "../test/support/fake-github.js";
import { projectFile } from "../test/support/process.js";
import { cleanUp, scratchFolder } from "../test/support/scratch.js";
import * as current from "../test/support/server.js";

const RELEASED = "f8f4a8c673db63a816318e9c00efd56a3edb509d";

function checkOutRelease() {
  const folder = scratchFolder();
  const archive = join(folder, "release.tar");
  try {
    execFileSync("git", ["archive", "--output", archive, RELEASED], { cwd: projectFile("") });
  } catch (cause) {
    throw new Error(`${RELEASED} is not in this clone. Run "git fetch --unshallow".`, { cause });
  }
  execFileSync("tar", ["-xf", archive], { cwd: folder });
  symlinkSync(projectFile("node_modules"), join(folder, "node_modules"));
  return folder;
}

/** `main` does the work. `other` is the Action of the other release, which then meets its comment. */
async function checkPair(tracker, main, other) {
  const github = await startFakeGitHub();
  const repository = github.addRepository("acme/shop");
  const token = await tracker.createToken([...current.AGENT_SCOPES, "feedback:write"]);
  const id = await tracker.createChangeRequest();
  const [pull, copy] = [1, 2].map(() => github.addPull(repository, { body: `OpenTester: ${id}` }));
  const run = (action, which, more) =>
    runAction({
      main: action,
      apiUrl: github.url,
      payload: pullRequestEvent(which),
      inputs: { "tracker-url": tracker.mcpUrl, "tracker-token": token, ...more },
    });

  for (const action of [main, other, main]) {
    const { code, stdout, linked } = await run(action, pull);
    assert.equal(code, 0, stdout);
    assert.deepEqual(linked, [id]);
    assert.equal(await tracker.linkOf(id), urlOf(pull));
    assert.equal(pull.comments.length, 1);
  }
  const refused = await run(main, copy);
  assert.deepEqual([refused.code, refused.results[0].outcome], [1, "conflict"]);
  assert.equal(await tracker.linkOf(id), urlOf(pull));

  Object.assign(pull, { state: "closed", mergedAt: new Date().toISOString() });
  const merged = await run(main, pull, { "on-merge": "fixed" });
  assert.equal(merged.code, 0, merged.stdout);
  const { feedback } = await tracker.call("get_feedback", { issueId: tracker.feedback.id });
  assert.equal(feedback.status, "fixed");
}

const folder = checkOutRelease();
const released = await import(join(folder, "test/support/server.js"));
const releasedScratch = await import(join(folder, "test/support/scratch.js"));
const releasedAction = join(folder, "dist/action/index.js");
try {
  await checkPair(await current.startTracker(), releasedAction, ACTION);
  console.log("The released Action works with this server.");
  await checkPair(await released.startTracker(), ACTION, releasedAction);
  console.log("This Action works with the released server.");
} finally {
  await releasedScratch.cleanUp();
  await cleanUp();
}
