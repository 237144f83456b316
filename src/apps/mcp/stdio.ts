import type { Readable, Writable } from "node:stream";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { Failure } from "../../core/contract/errors.js";
import { createServer, type ServerOptions } from "./server.js";

interface Stdio {
  stdin: Readable;
  stdout: Writable;
  interrupted: () => Promise<unknown>;
}

/** Serves until the client has closed stdin and had its answers, or a signal arrives. */
export async function serveStdio(
  options: ServerOptions,
  { stdin, stdout, interrupted }: Stdio,
): Promise<void> {
  const running = new Set<Promise<unknown>>();
  const tools = options.tools.map((tool) => ({
    ...tool,
    run(input: unknown) {
      const call = tool.run(input);
      running.add(call);
      return call.finally(() => running.delete(call));
    },
  }));
  const server = createServer({ ...options, tools });
  await server.connect(new StdioServerTransport(stdin, stdout));
  await new Promise<void>((resolve, reject) => {
    // The transport closes itself only when a message overflows its buffer.
    server.onclose = () => {
      stdin.destroy();
      reject(
        new Failure("invalid_input", "The client sent a message larger than 10 MB. Send less."),
      );
    };
    const stop = () => {
      stdin.destroy();
      resolve();
    };
    const drain = () => void Promise.allSettled(running).then(stop);
    stdin.once("end", () => setImmediate(drain));
    stdout.on("error", stop);
    void interrupted().then(stop);
  });
}
