// Runs the MCP project's own inspector and conformance suite against the built server.
// Usage: node --import tsx scripts/check-mcp-clients.js NODE_22_OR_LATER FOLDER_WITH_BOTH_INSTALLED
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { request } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "../test/support/free-port.js";
import { serveOnLoopback } from "../test/support/loopback.js";
import { CLI, cleanEnv, until } from "../test/support/process.js";
import { cleanUp, scratchFolder } from "../test/support/scratch.js";
import { startTracker } from "../test/support/server.js";
import { decide } from "../test/tracker/web/oauth/client.js";
import { visitor } from "../test/tracker/web/site.js";

// The suite's other scenarios call tools, resources and prompts that only its own example has.
const SCENARIOS = [
  "server-initialize",
  "ping",
  "tools-list",
  "prompts-list",
  "dns-rebinding-protection",
];

const [node, folder] = process.argv.slice(2);
function start(bin, args) {
  const options = { env: cleanEnv(), cwd: scratchFolder() };
  return promisify(execFile)(node, [join(folder, "node_modules/.bin", bin), ...args], options);
}
const run = async (bin, args) => (await start(bin, args)).stdout;

async function inspect(tracker) {
  const transports = {
    stdio: [process.execPath, CLI, "mcp", "-e", `OPENTESTER_LINK_DATABASE=${tracker.database}`],
    http: [
      tracker.mcpUrl,
      "--transport",
      "http",
      "--header",
      `Authorization: Bearer ${tracker.token}`,
    ],
  };
  for (const [name, target] of Object.entries(transports)) {
    const ask = async (...args) =>
      JSON.parse(await run("mcp-inspector", ["--cli", ...target, "--method", ...args]));
    const call = async (tool, ...args) =>
      (await ask("tools/call", "--tool-name", tool, ...args.flatMap((arg) => ["--tool-arg", arg])))
        .structuredContent;
    const [id, url] = [await tracker.createChangeRequest(), "https://github.com/acme/shop/pull/1"];
    // The token lacks feedback:write, and so update_feedback.
    assert.equal((await ask("tools/list")).tools.length, { stdio: 14, http: 13 }[name]);
    assert.deepEqual((await call("list_feedback", "limit=1")).feedback, [tracker.feedback]);
    await call("attach_pull_request", `changeRequestId=${id}`, `url=${url}`);
    const context = await call("get_change_request_context", `changeRequestId=${id}`);
    assert.equal(context.changeRequest.pullRequestUrl, url);
    console.log(`The inspector lists and calls the tools over ${name}`);
  }
}

async function conform(tracker) {
  // The suite sends no token, so a relay adds one and passes all else on.
  const relay = await serveOnLoopback((incoming, response) => {
    const headers = { ...incoming.headers, authorization: `Bearer ${tracker.token}` };
    const forward = request(tracker.mcpUrl, { method: incoming.method, headers }, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    });
    incoming.pipe(forward);
  });
  for (const scenario of SCENARIOS) {
    const output = await run("conformance", [
      "server",
      "--url",
      `${relay}/mcp`,
      "--scenario",
      scenario,
    ]);
    const [tally] = /Passed: ([1-9]\d*)\/\1, 0 failed/.exec(output) ?? assert.fail(output);
    console.log(`Conformance, ${scenario}: ${tally}`);
  }
}

async function conformAuthorization(tracker) {
  const [person, port] = [visitor(tracker.url), await freePort()];
  await person.post("/sign-in", { token: tracker.token });
  const registered = await fetch(`${tracker.url}/oauth2/register`, {
    method: "POST",
    body: JSON.stringify({
      redirect_uris: [`http://127.0.0.1:${port}/callback`],
      token_endpoint_auth_method: "none",
    }),
  });
  const { client_id } = await registered.json();
  const args = ["--url", tracker.url, "--resource", tracker.mcpUrl, "--client-id", client_id];
  const running = start("conformance", ["authorization", ...args, "--port", String(port)]);
  // The suite prints an address, and waits for a person to approve there.
  let printed = "";
  running.child.stdout.on("data", (text) => (printed += text));
  const [url] = await until(() => /http\S+\/oauth2\/authorize\?\S+(?=\s)/.exec(printed));
  await fetch(await decide(person, url));
  const { stdout } = await running;
  const [tally] = /Total: [1-9]\d* passed, 0 failed/.exec(stdout) ?? assert.fail(stdout);
  assert.match(stdout, /authorization-code-grant: [1-9]\d* passed/);
  console.log(`Conformance, authorization: ${tally}`);
}

try {
  const tracker = await startTracker();
  await inspect(tracker);
  await conform(tracker);
  await conformAuthorization(tracker);
} finally {
  await cleanUp();
}
