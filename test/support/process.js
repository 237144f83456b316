import { spawn } from "node:child_process";
import { EventEmitter } from "node:events";
import { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { logInChild } from "./github-log.js";
import { afterCleanUp, onCleanUp, scratchFolder } from "./scratch.js";
import { timeLimit } from "./time-limit.js";

export const projectFile = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const CLI = projectFile("dist/cli.js");

/** Variables that Node or a library reads from the process, whatever we pass to a program. */
const READ_FROM_PROCESS = /^(HOME|TZ|TMPDIR|NODE_\w+|XDG_\w+|GOOGLE_\w+|\w+_proxy)$/i;

/** Under Jest, a program's source runs in the test's process unless this says otherwise. */
export const needsOwnProcess = ({ ownProcess, node, env = {} }) =>
  !process.env.JEST_WORKER_ID ||
  Boolean(ownProcess || node) ||
  Object.keys(env).some((name) => READ_FROM_PROCESS.test(name));

/** An environment with none of the developer's settings, tokens or data. */
export function cleanEnv(variables = {}) {
  return {
    PATH: process.env.PATH,
    HOME: scratchFolder(),
    METADATA_SERVER_DETECTION: "none",
    ...logInChild,
    ...variables,
  };
}

/** Starts Node. `output` grows as it runs, and `exited` gives {code, signal, stdout, stderr}. */
export function startNode(args, { env, cwd, input, node = process.execPath } = {}) {
  const child = spawn(node, args, { env: cleanEnv(env), cwd });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  }
  child.stdin.on("error", () => {}).end(input);
  const exited = new Promise((resolve) => {
    child.on("close", (code, signal) => resolve({ code, signal, ...output }));
  });
  const stop = (signal = "SIGTERM") => (child.kill(signal), exited);
  onCleanUp(() => stop("SIGKILL"));
  return { child, output, exited, stop };
}

/**
 * Like `startNode`, for the CLI's source in this process. `streams` may replace stdin and stdout.
 * `cwd` says where the repository is, and does not change what a relative path means.
 */
function startInProcess(args, { env, cwd = process.cwd(), input, streams } = {}) {
  const output = { stdout: "", stderr: "" };
  const collect = (name) =>
    new Writable({ write: (text, _encoding, done) => ((output[name] += text), done()) });
  const given = Object.entries({ PATH: process.env.PATH, HOME: process.env.HOME, ...env });
  const program = Object.assign(new EventEmitter(), {
    env: Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    cwd: () => cwd,
    stdin: Readable.from(input ? [Buffer.from(input)] : [], { objectMode: false }),
    stdout: collect("stdout"),
    stderr: collect("stderr"),
    ...streams,
  });
  let hasEnded = false;
  const exited = import("../../src/apps/cli/cli.js")
    .then((cli) => cli.runCli(args, program))
    .then(() => ({ code: program.exitCode ?? 0, signal: null, ...output }))
    .finally(() => (hasEnded = true));
  async function stop(signal = "SIGTERM") {
    if (signal === "SIGKILL") throw new Error("To kill a program, start it with ownProcess: true.");
    await until(() => hasEnded || program.emit(signal), { what: `${args[0]} to take ${signal}` });
    return exited;
  }
  // A server waits for its jobs, and one that hangs ends only when its stand-in service is closed.
  onCleanUp(() => Promise.race([stop(), sleep(500, undefined, { ref: false })]));
  afterCleanUp(() => exited);
  return { output, exited, stop };
}

/** Starts the CLI. Only with `ownProcess` is it the built one, which has a `child` to kill. */
export const startCli = (args, options = {}) =>
  needsOwnProcess(options) ? startNode([CLI, ...args], options) : startInProcess(args, options);

/** Runs the CLI to its end. */
export const runCli = (args, options) => startCli(args, options).exited;

/** Runs the CLI with `--json`, and fails unless it succeeds. */
export async function cliJson(args, options) {
  const { code, stdout, stderr } = await runCli([...args, "--json"], options);
  if (code !== 0) throw new Error(`${args.join(" ")} exited with ${code}: ${stderr}`);
  return JSON.parse(stdout);
}

/** Polls until `check` gives something truthy, and returns that. */
export async function until(check, { timeoutMs = 30_000, what = String(check) } = {}) {
  for (const isUp = timeLimit(timeoutMs); !isUp(); await sleep(20)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`);
}
