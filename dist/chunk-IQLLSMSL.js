import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  settingValue,
  wholeNumber
} from "./chunk-PIV2G2II.js";
import {
  parseInput
} from "./chunk-XOI3UNHS.js";
import {
  object,
  string
} from "./chunk-PEGJRCJP.js";
import {
  InputError,
  messageOf
} from "./chunk-WOOIL2WA.js";

// src/runtime/settings/github-app.ts
import { createPrivateKey } from "node:crypto";
import { readFileSync } from "node:fs";
var A_REAL_SECRET = "must be the secret that is set in the GitHub App's webhook settings";
var webhookSecret = string(A_REAL_SECRET).refine((secret) => secret !== "development", `${A_REAL_SECRET}, and not Probot's default`);
var gitHubAppVariables = object({
  APP_ID: wholeNumber(1, Number.MAX_SAFE_INTEGER).describe("The GitHub App's ID"),
  PRIVATE_KEY: string().optional().describe("The App's private key, as PEM or as PEM in base64"),
  PRIVATE_KEY_PATH: string().optional().describe("The file that holds the App's private key"),
  WEBHOOK_SECRET: webhookSecret.describe("The secret with which GitHub signs the App's webhooks"),
  WEBHOOK_SECRET_2: webhookSecret.optional().describe("Also accepted, while you change the secret"),
  GITHUB_CLIENT_ID: string().optional().describe("The App's client ID, for Sign in with GitHub"),
  GITHUB_CLIENT_SECRET: string().optional().describe("A client secret of the App, for the same")
});
var ADDITIONS = ["WEBHOOK_SECRET_2", "GITHUB_CLIENT_ID", "GITHUB_CLIENT_SECRET"];
function readAppCredentials(env, additions = env) {
  const values = Object.keys(gitHubAppVariables.shape).map((name) => {
    const added = ADDITIONS.includes(name) ? additions[name] : void 0;
    return [name, settingValue(name, env[name] ?? added)];
  });
  if (values.every(([name, value]) => value === void 0 || ADDITIONS.includes(name))) {
    return void 0;
  }
  const variables = parseInput(gitHubAppVariables, Object.fromEntries(values));
  const { GITHUB_CLIENT_ID: id, GITHUB_CLIENT_SECRET: secret } = variables;
  return {
    appId: variables.APP_ID,
    privateKey: checkedKey(variables.PRIVATE_KEY ?? keyFile(variables.PRIVATE_KEY_PATH)),
    secrets: [variables.WEBHOOK_SECRET, variables.WEBHOOK_SECRET_2 ?? []].flat(),
    client: id && secret ? { id, secret } : void 0
  };
}
function keyFile(path) {
  if (!path) throw new InputError("The GitHub App needs PRIVATE_KEY or PRIVATE_KEY_PATH. Set one.");
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    const reason = messageOf(error).split(",")[0] ?? "";
    throw new InputError(`Cannot read PRIVATE_KEY_PATH (${reason}). Point it at the .pem file.`);
  }
}
function checkedKey(text) {
  const pem = text.includes("-----BEGIN") ? text : Buffer.from(text, "base64").toString();
  try {
    const key = createPrivateKey(pem.replaceAll("\\n", "\n"));
    if (key.asymmetricKeyType === "rsa") {
      return key.export({ type: "pkcs8", format: "pem" }).toString();
    }
  } catch {
  }
  throw new InputError(
    "PRIVATE_KEY or PRIVATE_KEY_PATH does not hold an RSA private key. Use the whole .pem file from the App's settings."
  );
}
var WORK_SETTINGS = [
  "encryption-key",
  "workers",
  "job-attempts",
  "job-lease-seconds",
  "sweep-minutes",
  "sweep-days"
];

export {
  readAppCredentials,
  WORK_SETTINGS
};
