import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createServer,
  trackerTools
} from "./chunk-WZ7AGD7G.js";
import {
  openLocalTracker
} from "./chunk-3LGLU565.js";
import "./chunk-XCZO7CKZ.js";
import "./chunk-3KU5OB7O.js";
import {
  optionalTools
} from "./chunk-SCDGI7GJ.js";
import "./chunk-G333TIYJ.js";
import "./chunk-L74QT7TO.js";
import "./chunk-O3IQ42G4.js";
import "./chunk-RVMIEXGS.js";
import "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import "./chunk-QNH6O5IC.js";
import "./chunk-JAEJMHS6.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import {
  openStore
} from "./chunk-JY2SGBD4.js";
import "./chunk-AWKN5HHT.js";
import {
  ReadBuffer,
  serializeMessage
} from "./chunk-FRQ2PRGE.js";
import {
  chosenLater
} from "./chunk-J3FRUCRY.js";
import "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import {
  remoteTarget
} from "./chunk-VOIDLRSP.js";
import "./chunk-KV7XPOTU.js";
import "./chunk-5MJIMC5E.js";
import "./chunk-QJU52MXM.js";
import {
  GITHUB_SETTINGS
} from "./chunk-OLT5ELYI.js";
import "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-ZOHNUGHJ.js";
import "./chunk-XI3PSGCP.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-LWP3GOPJ.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import {
  Failure
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// node_modules/@modelcontextprotocol/sdk/dist/esm/server/stdio.js
import process from "node:process";
var StdioServerTransport = class {
  constructor(_stdin = process.stdin, _stdout = process.stdout, options) {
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

// src/apps/mcp/stdio.ts
async function serveStdio(options, { stdin, stdout, interrupted }) {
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
  await server.connect(new StdioServerTransport(stdin, stdout));
  await new Promise((resolve, reject) => {
    server.onclose = () => {
      stdin.destroy();
      reject(
        new Failure("invalid_input", "The client sent a message larger than 10 MB. Send less.")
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

// src/apps/cli/run/mcp.ts
async function remoteOrCopy(target, { database }, read) {
  const { openFollower } = await import("./follow-5LRGRM46.js");
  const { agentsTracker } = await import("./tracker-B6TB3KOB.js");
  let store;
  let isClosed = false;
  async function openDb() {
    if (isClosed) throw new Failure("unavailable", "The server is stopping.");
    return (await (store = openStore(database))).db;
  }
  const follower = openFollower(target, openDb, () => read(GITHUB_SETTINGS));
  const { remote } = follower;
  const copy = agentsTracker(follower);
  return {
    ...chosenLater(remote.description, async () => await follower.isFollowed() ? copy : remote),
    async close() {
      isClosed = true;
      await remote.close();
      await (await store?.catch(() => void 0))?.close();
    }
  };
}
async function runMcp(settings, read, terminal) {
  const { env, warn } = terminal;
  const target = remoteTarget(settings, env);
  const tracker = await (target ? remoteOrCopy(target, settings, read) : openLocalTracker(settings));
  try {
    const tools = [
      ...trackerTools(tracker, { isRemote: !!target }),
      ...await optionalTools(read, warn, env)
    ];
    const readOnly = settings["read-only"];
    await serveStdio({ tracker: tracker.description, tools, readOnly }, terminal);
  } finally {
    await tracker.close();
  }
}
export {
  runMcp
};
