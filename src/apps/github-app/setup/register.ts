import { randomUUID } from "node:crypto";
import * as z from "zod";
import { type GitHubApi, gitHubApi } from "../../../adapters/github/api.js";
import { asFailure, Failure, hasCode } from "../../../core/contract/errors.js";
import { createFetch } from "../../../runtime/http/fetch.js";
import { DEFAULT_RETRY } from "../../../runtime/retry/retry.js";
import type { AppCredentials } from "../../../runtime/settings/github-app.js";
import type { App } from "../../../tracker/store/access/apps.js";
import {
  isWildcard,
  listBindings,
  saveBinding,
  wildcardOf,
} from "../../../tracker/store/access/bindings.js";
import type { Db } from "../../../tracker/store/database.js";
import { credentialsFile, findCredentials } from "../credentials.js";
import { PlainOctokit } from "../github.js";
import { installUrlOf } from "./manifest.js";
import type { Registered } from "./pages.js";

/** Trades the code that ends the manifest flow for the new App's credentials. It works once. */
function convertManifest(anonymous: GitHubApi, code: string) {
  return anonymous.request({
    route: "POST /app-manifests/{code}/conversions",
    parameters: { code },
    to: "finish the App's registration",
    needs: "none",
    reply: z.object({
      id: z.number(),
      slug: z.string(),
      pem: z.string(),
      webhook_secret: z.string(),
      client_id: z.string().optional(),
      client_secret: z.string().optional(),
      owner: z.object({ id: z.number(), login: z.string() }),
    }),
  });
}

export interface SetupOptions {
  db: Db;
  app: App;
  apiUrl: string;
  publicUrl: URL;
  /** Starts the App, so that no restart is needed. */
  start(credentials: AppCredentials): Promise<void>;
}

/** Fetches the new App's credentials, keeps them, binds its owner and starts it. */
export async function register(code: string, options: SetupOptions): Promise<Registered> {
  const baseUrl = options.apiUrl;
  const anonymous = new PlainOctokit({ baseUrl, request: { fetch: createFetch() } });
  const created = await convertManifest(gitHubApi(anonymous, DEFAULT_RETRY), code).catch(
    (error: unknown) => {
      if (!hasCode(error, "not_found", "invalid_input")) throw error;
      const message = "GitHub does not know that registration.";
      throw new Failure("invalid_input", message);
    },
  );
  const { id, slug, pem, webhook_secret: secret, owner } = created;
  const file = credentialsFile();
  const text = JSON.stringify({
    APP_ID: String(id),
    PRIVATE_KEY: pem,
    WEBHOOK_SECRET: secret,
    GITHUB_CLIENT_ID: created.client_id,
    GITHUB_CLIENT_SECRET: created.client_secret,
  });
  const credentials = file.create(text) === text && findCredentials({});
  if (!credentials) {
    const message = `${file.path} holds another App already. Delete ${slug} on GitHub, and restart.`;
    throw new Failure("conflict", message);
  }
  const binding = await bindOwner(owner, options).catch(
    (error: unknown) =>
      `Nothing was bound: ${asFailure(error).message} Run "opentester-link repo bind" on the server.`,
  );
  await options.start(credentials);
  const installUrl = installUrlOf(baseUrl, slug);
  return { slug, installUrl, credentialsPath: file.path, binding };
}

async function bindOwner(owner: { id: number; login: string }, { db, app }: SetupOptions) {
  const repository = wildcardOf(owner.login);
  const owners = (await listBindings(db)).filter(isWildcard);
  if (owners.some((one) => one.repository === repository || one.ownerId === owner.id)) {
    return `${repository} keeps the binding that it had.`;
  }
  const ids = { id: randomUUID(), appId: app.id, ownerId: owner.id, repositoryId: null };
  await saveBinding(db, { ...ids, repository, tracker: null, sealedTarget: null });
  return `${repository} is bound to the app "${app.name}".`;
}
