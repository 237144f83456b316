// Runs built programs in the reusable processes of program-host.js.
import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onCleanUp } from "./scratch.js";

/** Node never frees a module, so a host grows with each run. */
const MOST_RUNS = 250;
const LONGEST_STOP_MS = 500;
const END_MARK = `\0${randomUUID()} `;
const END = new RegExp(`${END_MARK}(\\d+)\n$`);

const idle = new Set();

function startHost({ NODE_OPTIONS, NODE_EXTRA_CA_CERTS, GITHUB_LOG }) {
  // Libraries read the home folder once, so a host keeps its own, which is emptied between runs.
  const home = join(tmpdir(), `opentester-link-${randomUUID()}`);
  const child = fork(new URL("program-host.js", import.meta.url), {
    env: { HOME: home, NODE_OPTIONS, NODE_EXTRA_CA_CERTS, GITHUB_LOG },
    execArgv: [],
    serialization: "advanced",
    silent: true,
  });
  const host = { child, home, certificates: NODE_EXTRA_CA_CERTS, runs: 0 };
  child.on("exit", () => idle.delete(host));
  return host;
}

/** An idle host does not keep Jest running, and it ends when Jest does. */
function setIdle(host, isIdle) {
  const { child } = host;
  for (const handle of [child, child.channel, child.stdin, child.stdout, child.stderr]) {
    handle[isIdle ? "unref" : "ref"]();
  }
  idle[isIdle ? "add" : "delete"](host);
}

/** Like `startNode`. Programs that run at the same time have a host each, and a kill is a real one. */
export function startHosted(main, args, { env, cwd = process.cwd(), input }) {
  // The one that ran last is the likeliest to have loaded what this program needs.
  const host =
    [...idle].findLast(({ certificates }) => certificates === env.NODE_EXTRA_CA_CERTS) ??
    startHost(env);
  const { child, home } = host;
  setIdle(host, false);
  mkdirSync(home);
  const given = Object.entries({ ...env, HOME: home }).filter(([, value]) => value !== undefined);
  child.send({ main, args, env: Object.fromEntries(given), cwd, input, endMark: END_MARK });

  const output = { stdout: "", stderr: "" };
  let hasEnded = false;
  const exited = new Promise((resolve) => {
    function end(code, signal) {
      hasEnded = true;
      child.off("close", end);
      rmSync(home, { recursive: true, force: true });
      resolve({ code, signal, ...output });
    }
    child.on("close", end);
    let open = 2;
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", function collect(text) {
        output[name] += text;
        const [mark, code] = END.exec(output[name].slice(-2 * END_MARK.length)) ?? [];
        if (!mark) return;
        output[name] = output[name].slice(0, -mark.length);
        child[name].off("data", collect);
        if (--open > 0) return;
        end(Number(code), null);
        if (++host.runs < MOST_RUNS) setIdle(host, true);
        else child.disconnect();
      });
    }
  });

  const stop = (signal = "SIGTERM") => (hasEnded || child.kill(signal), exited);
  onCleanUp(async () => {
    const impatience = setTimeout(stop, LONGEST_STOP_MS, "SIGKILL");
    await stop();
    clearTimeout(impatience);
  });
  return { child, output, exited, stop };
}
