import { writeSync } from "node:fs";
import { type Logger, pino } from "pino";
import type { Terminal } from "../shared/terminal.js";

/** How far a pipe's reader may fall behind. */
const MOST_WAITING_LINES = 5000;
const RETRY_MS = 100;

/**
 * The server's log, on stdout. It drops the lines that cannot be written. Pino's own destination
 * keeps them all, and at exit tries for ever to write them.
 */
export function openLog(
  { stdout, stderr }: Terminal,
  level: string,
  onDropped: () => void,
): Logger {
  // It often goes to the same disk, and its error would otherwise end the process.
  stderr.on("error", () => undefined);
  return pino({ level }, stdout.fd === undefined ? stdout : droppingLines(stdout.fd, onDropped));
}

function droppingLines(fd: number, onDropped: () => void) {
  const waiting: Buffer[] = [];
  let isFailing = false;
  const retry = setTimeout(flush, RETRY_MS).unref();

  function flush(): void {
    try {
      for (let line; (line = waiting[0]);) {
        const written = writeSync(fd, line);
        if (written < line.length) waiting[0] = line.subarray(written);
        else waiting.shift();
      }
      isFailing = false;
    } catch (error) {
      // The line that failed is kept, because part of it may be written already.
      isFailing = (error as NodeJS.ErrnoException).code !== "EAGAIN";
      retry.refresh();
    }
  }

  function write(line: string): void {
    if (isFailing || waiting.length >= MOST_WAITING_LINES) {
      onDropped();
      return;
    }
    waiting.push(Buffer.from(line));
    flush();
  }

  process.once("exit", flush);
  return { write };
}
