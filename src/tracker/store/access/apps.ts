import { randomUUID } from "node:crypto";
import * as z from "zod";
import { Failure } from "../../../core/contract/errors.js";
import { integer, isBlank, text } from "../../../core/contract/fields.js";
import { parseInput } from "../../../core/contract/parse.js";
import { type Db, now } from "../database.js";
import { randomSecret } from "../secrets.js";

export interface App {
  id: string;
  name: string;
  createdAt: string;
  /** The remote tracker that it is a copy of, if it is one. */
  follows: string | null;
}

export const DEFAULT_APP = "default";
export const APP_COLUMNS = ["id", "name", "createdAt", "follows"] as const;

const appInput = z.object({
  app: z.string().regex(/^[a-z\d][\w.-]{0,63}$/i, "must be 1-64 letters, digits, '.', '_' or '-'"),
});

function insertApp(db: Db, name: string): Promise<App | undefined> {
  return db
    .insertInto("apps")
    .values({ id: randomUUID(), name, formKey: randomSecret(), createdAt: now() })
    .onConflict((conflict) => conflict.column("name").doNothing())
    .returning(APP_COLUMNS)
    .executeTakeFirst();
}

export async function createApp(db: Db, name: string): Promise<App> {
  const app = await insertApp(db, parseInput(appInput, { app: name }).app);
  if (app) return app;
  throw new Failure("conflict", `An app named ${name} exists already. Choose another name.`);
}

/** The default app is made on first use. Any other must exist, so that a typo is not a new app. */
export async function findApp(db: Db, name: string): Promise<App> {
  parseInput(appInput, { app: name });
  const query = db.selectFrom("apps").select(APP_COLUMNS).where("name", "=", name);
  const app = await query.executeTakeFirst();
  if (app) return app;
  if (name === DEFAULT_APP) return (await insertApp(db, name)) ?? query.executeTakeFirstOrThrow();
  throw new Failure(
    "not_found",
    `There is no app named ${name}. See "opentester-link app list", or run "opentester-link app create ${name}".`,
  );
}

export function listApps(db: Db): Promise<App[]> {
  return db.selectFrom("apps").select(APP_COLUMNS).orderBy("name").execute();
}

/**
 * Whether several apps share the server. One app's admin then does not speak for its operator. The
 * copy of a remote tracker counts only if someone has a token for it.
 */
export async function isShared(db: Db): Promise<boolean> {
  const apps = await db
    .selectFrom("apps")
    .select("id")
    .where((eb) =>
      eb("follows", "is", null).or("id", "in", db.selectFrom("tokens").select("appId")),
    )
    .execute();
  return apps.length > 1;
}

export const appOptionsInput = z.strictObject({
  displayName: text(80, z.string().trim())
    .transform((name) => (isBlank(name) ? null : name))
    .optional(),
  screenshotMb: integer(0, 1_000_000).optional(),
});

/** The name on an app's form, and the room for its screenshots. Null stands for the default. */
export function appOptions(db: Db, appId: string) {
  const query = db.selectFrom("apps").select(["displayName", "screenshotMb"]);
  return query.where("id", "=", appId).executeTakeFirstOrThrow();
}

/** Changes the options that are given. A blank display name removes it. */
export async function updateApp(db: Db, appId: string, input: unknown): Promise<void> {
  const options = parseInput(appOptionsInput, input);
  await db.updateTable("apps").set(options).where("id", "=", appId).execute();
}
