import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createServer,
  trackerTools
} from "./chunk-UO2ZUNX2.js";
import {
  optionalTools
} from "./chunk-J456FUD6.js";
import {
  ReadBuffer,
  serializeMessage
} from "./chunk-ONFMOWOZ.js";
import "./chunk-INZGGDWB.js";
import {
  databaseLocation,
  describeSqlite,
  isPostgresUrl
} from "./chunk-Y5UGUM7T.js";
import {
  require_node_process
} from "./chunk-QSCF4QBX.js";
import {
  Failure,
  __toESM,
  callOf,
  describeLocal,
  openLocalTracker,
  openTracker,
  remoteTarget,
  trackerMethods,
  warn
} from "./chunk-XC4ZPBWL.js";

// node_modules/@modelcontextprotocol/sdk/dist/esm/server/stdio.js
var import_node_process = __toESM(require_node_process(), 1);
var StdioServerTransport = class {
  constructor(_stdin = import_node_process.default.stdin, _stdout = import_node_process.default.stdout, options) {
    this._stdin = _stdin;
    this._stdout = _stdout;
    this._started = false;
    this._ondata = (chunk) => {
      try {
        this._readBuffer.append(chunk);
        this.processReadBuffer();
      } catch (error) {
        this.onerror?.(error);
        this.close().catch(() => {
        });
      }
    };
    this._onerror = (error) => {
      this.onerror?.(error);
    };
    this._readBuffer = new ReadBuffer({ maxBufferSize: options?.maxBufferSize });
  }
  /**
   * Starts listening for messages on stdin.
   */
  async start() {
    if (this._started) {
      throw new Error("StdioServerTransport already started! If using Server class, note that connect() calls start() automatically.");
    }
    this._started = true;
    this._stdin.on("data", this._ondata);
    this._stdin.on("error", this._onerror);
  }
  processReadBuffer() {
    while (true) {
      try {
        const message = this._readBuffer.readMessage();
        if (message === null) {
          break;
        }
        this.onmessage?.(message);
      } catch (error) {
        this.onerror?.(error);
      }
    }
  }
  async close() {
    this._stdin.off("data", this._ondata);
    this._stdin.off("error", this._onerror);
    const remainingDataListeners = this._stdin.listenerCount("data");
    if (remainingDataListeners === 0) {
      this._stdin.pause();
    }
    this._readBuffer.clear();
    this.onclose?.();
  }
  send(message) {
    return new Promise((resolve) => {
      const json = serializeMessage(message);
      if (this._stdout.write(json)) {
        resolve();
      } else {
        this._stdout.once("drain", resolve);
      }
    });
  }
};

// src/mcp/stdio.ts
async function serveStdio(options, needs) {
  const running = /* @__PURE__ */ new Set();
  const tools = options.tools.map((tool) => ({
    ...tool,
    run(input) {
      const call = tool.run(input);
      running.add(call);
      return call.finally(() => running.delete(call));
    }
  }));
  const server = createServer({ ...options, tools });
  await server.connect(new StdioServerTransport());
  await new Promise((resolve, reject) => {
    server.onclose = () => {
      process.stdin.destroy();
      reject(
        new Failure("invalid_input", "The client sent a message larger than 10 MB. Send less.")
      );
    };
    const stop = () => {
      process.stdin.destroy();
      resolve();
    };
    const drain = () => void Promise.allSettled(running).then(stop);
    needs?.catch(drain);
    process.stdin.once("end", () => setImmediate(drain));
    process.stdout.on("error", stop);
    process.once("SIGINT", stop).once("SIGTERM", stop);
  });
}

// src/cli/late-tracker.ts
var LATEST_OPENING_MS = 500;
function lateTracker(description, open) {
  let begin;
  const opened = new Promise((resolve) => begin = resolve).then(open);
  const timer = setTimeout(begin, LATEST_OPENING_MS);
  const ready = () => {
    begin();
    return opened;
  };
  const tracker = {
    description,
    offers: () => Promise.resolve(true),
    ...trackerMethods((method) => async (input) => callOf(await ready(), method)(input)),
    // It opens even if it was never used, so that a wrong database is always reported.
    async close() {
      clearTimeout(timer);
      await (await ready()).close();
    }
  };
  return { tracker, opened };
}

// src/cli/mcp.ts
async function runMcp(settings, read) {
  const isRemote = !!remoteTarget(settings, process.env);
  const { tracker, opened } = await trackerFor(settings, isRemote);
  try {
    const tools = [...trackerTools(tracker, { isRemote }), ...optionalTools(read, warn)];
    const readOnly = settings["read-only"];
    await serveStdio({ tracker: tracker.description, tools, readOnly }, opened);
  } finally {
    await tracker.close();
  }
}
async function trackerFor(settings, isRemote) {
  const location = databaseLocation(settings.database);
  if (isRemote || isPostgresUrl(location)) {
    return { tracker: await openTracker(settings) };
  }
  const description = describeLocal(settings.app, describeSqlite(location));
  return lateTracker(description, () => openLocalTracker(settings));
}
export {
  runMcp
};
