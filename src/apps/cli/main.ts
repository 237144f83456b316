#!/usr/bin/env node
import { runCli } from "./cli.js";

const words = process.argv.slice(2);
if (words[0] === "serve") {
  // On a large machine V8 lets its heap grow to four times what is in use before it collects.
  (await import("node:v8")).setFlagsFromString("--heap-growing-percent=50");
}
await runCli(words, process);
