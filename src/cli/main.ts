#!/usr/bin/env node
import { CommanderError } from "commander";
import { asFailure, InputError, messageOf } from "../contract/errors.js";
import { warn } from "./output.js";
import { createProgram } from "./program.js";

// A reader such as `head` may leave before we are done.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  warn(`error: Cannot write the output: ${messageOf(error)}. Check where it goes.`);
  process.exitCode = 1;
});

try {
  const wanted = process.argv[2];
  const program = await createProgram(wanted);
  // `release` has a --version of its own. Everywhere else that flag prints ours.
  await program.enablePositionalOptions(wanted === "release").parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    warn(`error: ${asFailure(error).fullMessage}`);
    process.exitCode = error instanceof InputError ? 2 : 1;
  }
}
