import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  secretFile
} from "./chunk-MKZQBD7Q.js";
import {
  readAppCredentials
} from "./chunk-IQLLSMSL.js";
import {
  record,
  string
} from "./chunk-PEGJRCJP.js";
import {
  Failure
} from "./chunk-WOOIL2WA.js";

// src/apps/github-app/credentials.ts
var saved = record(string(), string());
var credentialsFile = () => secretFile("github-app.json");
function findCredentials(env) {
  const given = readAppCredentials(env);
  if (given) return given;
  const file = credentialsFile();
  const text = file.read();
  if (text === void 0) return void 0;
  try {
    return readAppCredentials(saved.parse(JSON.parse(text)), env);
  } catch (error) {
    const cause = error instanceof Failure ? ` ${error.message}` : "";
    throw new Failure(
      "invalid_input",
      `${file.path} is damaged.${cause} Restore it, or delete it and run "serve --setup" again.`
    );
  }
}

export {
  credentialsFile,
  findCredentials
};
