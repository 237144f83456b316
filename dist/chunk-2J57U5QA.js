import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  badFile
} from "./chunk-4HGR4Z6J.js";
import {
  messageOf
} from "./chunk-XC4ZPBWL.js";

// src/import/source.ts
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
var LARGEST_FILE_MB = 100;
function cannotRead(path, error) {
  return badFile(`Cannot read ${path}: ${messageOf(error)}. Check the path.`);
}
async function* readBytes(path) {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    throw cannotRead(path, error);
  }
}
function refuseLarge(bytes) {
  if (bytes <= LARGEST_FILE_MB * 1024 * 1024) return;
  throw badFile(
    `The file is larger than ${LARGEST_FILE_MB} MB, the limit of one import. Split it, and import each part.`
  );
}
async function openSource(path) {
  const stats = path === "-" ? void 0 : await stat(path).catch(() => void 0);
  if (stats?.isFile()) {
    refuseLarge(stats.size);
    return () => readBytes(path);
  }
  const chunks = [];
  let size = 0;
  for await (const chunk of readBytes(path)) {
    refuseLarge(size += chunk.length);
    chunks.push(chunk);
  }
  return () => chunks;
}
async function peek(stream, length) {
  const rest = (async function* () {
    yield* stream;
  })();
  const head = [];
  for (let taken = 0; taken < length; ) {
    const next = await rest.next();
    if (next.done) break;
    head.push(next.value);
    taken += next.value.length;
  }
  async function* all() {
    try {
      yield* head;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return { head, all: all() };
}

export {
  readBytes,
  openSource,
  peek
};
