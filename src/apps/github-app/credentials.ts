import * as z from "zod";
import { Failure } from "../../core/contract/errors.js";
import { type AppCredentials, readAppCredentials } from "../../runtime/settings/github-app.js";
import type { Environment } from "../../runtime/settings/read.js";
import { secretFile } from "../../tracker/store/secret-files.js";

const saved = z.record(z.string(), z.string());

/** What `serve --setup` was given by GitHub, under the names of Probot's variables. */
export const credentialsFile = () => secretFile("github-app.json");

/** Probot's variables, or else what set-up saved. `undefined`: there is no App. */
export function findCredentials(env: Environment): AppCredentials | undefined {
  const given = readAppCredentials(env);
  if (given) return given;
  const file = credentialsFile();
  const text = file.read();
  if (text === undefined) return undefined;
  try {
    return readAppCredentials(saved.parse(JSON.parse(text)), env);
  } catch (error) {
    // A parser's message would quote the file.
    const cause = error instanceof Failure ? ` ${error.message}` : "";
    throw new Failure(
      "invalid_input",
      `${file.path} is damaged.${cause} Restore it, or delete it and run "serve --setup" again.`,
    );
  }
}
