import { createPrivateKey } from "node:crypto";
import { readFileSync } from "node:fs";
import * as z from "zod";
import { InputError, messageOf } from "../../core/contract/errors.js";
import { parseInput } from "../../core/contract/parse.js";
import { type Environment, settingValue } from "./read.js";
import type { SettingsOf } from "./schema.js";
import { wholeNumber } from "./values.js";

const A_REAL_SECRET = "must be the secret that is set in the GitHub App's webhook settings";
const webhookSecret = z
  .string(A_REAL_SECRET)
  .refine((secret) => secret !== "development", `${A_REAL_SECRET}, and not Probot's default`);

/** The GitHub App's credentials, under the names that Probot gives them. */
export const gitHubAppVariables = z.object({
  APP_ID: wholeNumber(1, Number.MAX_SAFE_INTEGER).describe("The GitHub App's ID"),
  PRIVATE_KEY: z.string().optional().describe("The App's private key, as PEM or as PEM in base64"),
  PRIVATE_KEY_PATH: z.string().optional().describe("The file that holds the App's private key"),
  WEBHOOK_SECRET: webhookSecret.describe("The secret with which GitHub signs the App's webhooks"),
  WEBHOOK_SECRET_2: webhookSecret.optional().describe("Also accepted, while you change the secret"),
  GITHUB_CLIENT_ID: z.string().optional().describe("The App's client ID, for Sign in with GitHub"),
  GITHUB_CLIENT_SECRET: z.string().optional().describe("A client secret of the App, for the same"),
});

/** These may also be added to an App that `serve --setup` saved. */
const ADDITIONS = ["WEBHOOK_SECRET_2", "GITHUB_CLIENT_ID", "GITHUB_CLIENT_SECRET"];

export interface AppCredentials {
  appId: number;
  privateKey: string;
  /** A delivery may be signed with any of these. */
  secrets: string[];
  client: { id: string; secret: string } | undefined;
}

/** Gives `undefined` if none of the variables is set, and fails if only some are. */
export function readAppCredentials(env: Environment, additions = env): AppCredentials | undefined {
  const values = Object.keys(gitHubAppVariables.shape).map((name): [string, unknown] => {
    const added = ADDITIONS.includes(name) ? additions[name] : undefined;
    return [name, settingValue(name, env[name] ?? added)];
  });
  if (values.every(([name, value]) => value === undefined || ADDITIONS.includes(name))) {
    return undefined;
  }
  const variables = parseInput(gitHubAppVariables, Object.fromEntries(values));
  const { GITHUB_CLIENT_ID: id, GITHUB_CLIENT_SECRET: secret } = variables;
  return {
    appId: variables.APP_ID,
    privateKey: checkedKey(variables.PRIVATE_KEY ?? keyFile(variables.PRIVATE_KEY_PATH)),
    secrets: [variables.WEBHOOK_SECRET, variables.WEBHOOK_SECRET_2 ?? []].flat(),
    client: id && secret ? { id, secret } : undefined,
  };
}

function keyFile(path: string | undefined): string {
  if (!path) throw new InputError("The GitHub App needs PRIVATE_KEY or PRIVATE_KEY_PATH. Set one.");
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    // The system's message repeats the path, which may be a key pasted into the wrong variable.
    const reason = messageOf(error).split(",")[0] ?? "";
    throw new InputError(`Cannot read PRIVATE_KEY_PATH (${reason}). Point it at the .pem file.`);
  }
}

function checkedKey(text: string): string {
  const pem = text.includes("-----BEGIN") ? text : Buffer.from(text, "base64").toString();
  try {
    const key = createPrivateKey(pem.replaceAll("\\n", "\n"));
    if (key.asymmetricKeyType === "rsa") {
      return key.export({ type: "pkcs8", format: "pem" }).toString();
    }
  } catch {
    // OpenSSL's message says less than the one below.
  }
  throw new InputError(
    "PRIVATE_KEY or PRIVATE_KEY_PATH does not hold an RSA private key. Use the whole .pem file from the App's settings.",
  );
}

/** What the App's worker goes by. */
export const WORK_SETTINGS = [
  "encryption-key",
  "workers",
  "job-attempts",
  "job-lease-seconds",
  "sweep-minutes",
  "sweep-days",
] as const;
export type WorkSettings = SettingsOf<typeof WORK_SETTINGS>;
