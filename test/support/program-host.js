// A Node process that runs one built program after another, as `node MAIN ARGS` would. Loading the
// bundle costs far more than most commands do, and here that is paid once.
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";

let runs = 0;

process.on("message", async ({ main, args, env, cwd, input, endMark }) => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.argv = [process.execPath, main, ...args];
  const stdin = Readable.from(input ? [Buffer.from(input)] : [], { objectMode: false });
  Object.defineProperty(process, "stdin", { value: stdin, configurable: true });

  // As in a process of its own, the program has ended only when nothing is left to wait for.
  process.channel.unref();
  process.once("beforeExit", () => {
    for (const output of [process.stdout, process.stderr]) {
      output.removeAllListeners("error").write(`${endMark}${process.exitCode ?? 0}\n`);
    }
    for (const event of ["SIGINT", "SIGTERM", "exit", "error"]) process.removeAllListeners(event);
    process.exitCode = undefined;
    process.channel.ref();
  });
  await import(`${pathToFileURL(main)}?run=${++runs}`);
});
