import { Failure } from "../../../core/contract/errors.js";
import type { Db } from "../database.js";
import { randomSecret } from "../secrets.js";
import { DEFAULT_APP } from "./apps.js";

/** The unguessable part of the link to an app's report form. */
export async function formKeyOf(db: Db, appId: string): Promise<string> {
  const query = db.selectFrom("apps").select("formKey").where("id", "=", appId);
  return (await query.executeTakeFirstOrThrow()).formKey;
}

export async function rotateFormKey(db: Db, appId: string): Promise<void> {
  await db.updateTable("apps").set({ formKey: randomSecret() }).where("id", "=", appId).execute();
}

export interface FormApp {
  id: string;
  /** What testers call the app, if anything. */
  shownName: string | undefined;
}

export async function appOfFormKey(db: Db, key: string): Promise<FormApp> {
  const query = db
    .selectFrom("apps")
    .select(["id", "name", "displayName"])
    .where("follows", "is", null);
  // PostgreSQL fails on a NUL, rather than find nothing.
  const app = !key.includes("\0") && (await query.where("formKey", "=", key).executeTakeFirst());
  if (!app) throw new Failure("not_found", "This link to the report form is not in use.");
  const { id, name, displayName } = app;
  return { id, shownName: displayName ?? (name === DEFAULT_APP ? undefined : name) };
}
