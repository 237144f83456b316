import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { logInChild } from "./github-log.js";
import { startHosted } from "./hosted.js";
import { onCleanUp, scratchFolder } from "./scratch.js";

export const projectFile = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const CLI = projectFile("dist/cli.js");

const READ_AT_START = ["HOME", "NODE_OPTIONS"];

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
 * Starts a built program. Under Jest it reuses a process, unless `ownProcess` or OWN_PROCESSES is
 * set, or the program is given something that is read only when Node starts.
 */
export function startProgram(main, args, { ownProcess, ...options } = {}) {
  const mayReuse = process.env.JEST_WORKER_ID && !process.env.OWN_PROCESSES && !ownProcess;
  const needsOwn = options.node || READ_AT_START.some((name) => options.env?.[name]);
  return mayReuse && !needsOwn
    ? startHosted(main, args, { ...options, env: cleanEnv(options.env) })
    : startNode([main, ...args], options);
}

/** Runs the built CLI to its end. */
export const runCli = (args, options) => startProgram(CLI, args, options).exited;

/** Runs the built CLI with `--json`, and fails unless it succeeds. */
export async function cliJson(args, options) {
  const { code, stdout, stderr } = await runCli([...args, "--json"], options);
  if (code !== 0) throw new Error(`${args.join(" ")} exited with ${code}: ${stderr}`);
  return JSON.parse(stdout);
}

/** Polls until `check` gives something truthy, and returns that. */
export async function until(check, { timeoutMs = 30_000, what = String(check) } = {}) {
  for (const end = Date.now() + timeoutMs; Date.now() < end; await sleep(20)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`);
}
