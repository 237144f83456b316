import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { freshSqlite } from "../../support/database.js";
import { asApp } from "../../support/github-app.js";
import { CLI, cleanEnv, cliJson, until } from "../../support/process.js";
import { onCleanUp } from "../../support/scratch.js";

async function serveWith(stdout) {
  const env = { OPENTESTER_LINK_DATABASE: freshSqlite() };
  const { token } = await cliJson(["token", "create", "--name", "a", "--scope", "admin"], { env });
  const options = { env: cleanEnv(env), stdio: ["ignore", stdout, "pipe"] };
  const child = spawn(process.execPath, [CLI, "serve", "--port", "0"], options);
  onCleanUp(() => child.kill("SIGKILL"));
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  const url = await until(() => /Listening on (http:[^\s,]+),/.exec(stderr)?.[1]);
  return asApp({ child, url, createToken: () => token }, "any secret");
}

test.each([
  ["a pipe whose reader has left", () => "pipe"],
  ...(existsSync("/dev/full") ? [["a full disk", () => openSync("/dev/full", "w")]] : []),
])("a log on %s drops lines, counts them, and lets the server stop", async (_, open) => {
  const { child, deliver, metrics } = await serveWith(open());
  child.stdout?.destroy();
  // There is no GitHub App, so each is refused and logged.
  for (let at = 0; at < 4; at++) expect(await deliver({ name: "ping", payload: {} })).toBe(503);
  const [, dropped] = /^\w+log_lines_dropped_total (\d+)/m.exec(await metrics());
  expect(Number(dropped)).toBeGreaterThanOrEqual(3);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});
