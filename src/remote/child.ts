import { getDefaultEnvironment } from "@modelcontextprotocol/sdk/client/stdio.js";
import { serializeMessage } from "@modelcontextprotocol/sdk/shared/stdio.js";
import {
  ErrorCode,
  type JSONRPCMessage,
  JSONRPCMessageSchema,
} from "@modelcontextprotocol/sdk/types.js";
import spawn from "cross-spawn";
import { Failure } from "../contract/errors.js";
import { isRecord, parseJson } from "../text/json.js";
import { clientConnection, type TrackerTransport } from "./client.js";
import type { Connection } from "./connection.js";
import { endChild, OWN_GROUP } from "./end-child.js";
import { readLines } from "./lines.js";
import type { Quote } from "./quote.js";

// Far more than is shown, so that a secret which the cut splits is not among what is shown.
const KEPT_STDERR = 64 * 1024;
const LAST_OUTPUT_MS = 200;

interface ChildOptions {
  program: string;
  args: string[];
  env: Record<string, string>;
  quote: Quote;
}

export const childConnection = (options: ChildOptions): Connection =>
  clientConnection(childTransport(options), options.quote);

/** MCP on a child's stdio. Unlike the SDK's transport, it also ends what a launcher has started. */
function childTransport({ program, args, env, quote }: ChildOptions): TrackerTransport {
  const child = spawn(program, args, {
    env: { ...getDefaultEnvironment(), ...env },
    detached: OWN_GROUP,
    windowsHide: true,
  });
  let stderr = "";
  let loss: Failure | undefined;
  let ending: Promise<void> | undefined;

  const stderrTail = () => quote(stderr, "end");
  const transport: TrackerTransport = {
    get loss() {
      return loss;
    },
    stderrTail,
    start: () => Promise.resolve(),
    send(message) {
      child.stdin.write(serializeMessage(message));
      return Promise.resolve();
    },
    close() {
      if (!ending) transport.onclose?.();
      return (ending ??= endChild(child));
    },
  };

  function lose(failure: Failure): void {
    loss ??= failure;
    void transport.close();
  }

  function exited(code: number | null, signal: string | null): void {
    const how = signal ? `was ended by ${signal}` : `exited with status ${code ?? 0}`;
    const message = `tracker-command (${program}) ${how}. Run it by hand to see why, and check the variables that it needs (tracker-env).`;
    lose(new Failure("unavailable", message, { trackerText: stderrTail() }));
  }

  child.on("error", ({ code }: NodeJS.ErrnoException) => {
    const message = `tracker-command (${program}) could not be started (${code ?? "unknown cause"}). Check that the program is installed and on the PATH.`;
    lose(new Failure("unavailable", message));
  });
  // `close` comes once its output is read, or never if a process that it started holds the pipes.
  child.on("close", exited);
  child.on("exit", (code, signal) => setTimeout(exited, LAST_OUTPUT_MS, code, signal).unref());
  // A broken pipe means that it has exited, which says more.
  child.stdin.on("error", () => undefined);
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-KEPT_STDERR);
  });
  readLines(child.stdout, (line) => {
    const message = messageIn(line);
    if (message) transport.onmessage?.(message);
  }).catch((error: unknown) => {
    // Any other error is that of a pipe which we have closed.
    if (error instanceof Failure) lose(error);
  });
  return transport;
}

/** A line that is not protocol is a careless server's logging, and is skipped. */
function messageIn(line: string): JSONRPCMessage | undefined {
  const json = parseJson(line);
  const { data } = JSONRPCMessageSchema.safeParse(json);
  if (data || !isRecord(json) || typeof json.id !== "number") return data;
  if (!("result" in json || "error" in json)) return undefined;
  // A malformed answer fails its call at once. Skipped, it would look like a timeout.
  return { jsonrpc: "2.0", id: json.id, error: { code: ErrorCode.ParseError, message: line } };
}
