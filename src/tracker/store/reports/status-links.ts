import { Failure } from "../../../core/contract/errors.js";
import type { Db } from "../database.js";
import { hashSecret } from "../secrets.js";
import type { WriteAccess } from "../write.js";
import { findFeedback } from "./feedback.js";

interface NewLink {
  key: string;
  feedbackId: string;
  /** Of the form that the report came from. */
  formKey?: string;
  nonceHash?: string;
}

/** Only the key's hash is stored, so neither the team nor a backup can give the link again. */
export async function insertStatusLink({ db, time }: WriteAccess, { key, ...link }: NewLink) {
  await db
    .insertInto("statusLinks")
    .values({ ...link, hash: hashSecret(key), createdAt: time })
    .execute();
}

/** The report that a key opens. Whoever has the key may see this, and nothing else. */
export async function openStatusLink(db: Db, key: string) {
  const link = await db
    .selectFrom("statusLinks")
    .innerJoin("feedback", "feedback.id", "feedbackId")
    .innerJoin("apps", "apps.id", "feedback.appId")
    .select(["feedbackId", "appId", "statusLinks.formKey", "apps.formKey as currentFormKey"])
    .where("hash", "=", hashSecret(key))
    .executeTakeFirst();
  if (!link) throw new Failure("not_found", "There is no report at this link. Check it.");
  const { appId, feedbackId, formKey, currentFormKey } = link;
  return {
    appId,
    report: await findFeedback({ db, appId }, feedbackId),
    // Replacing the form's link must shut out those who had the old one.
    formKey: formKey === currentFormKey ? formKey : undefined,
  };
}

export async function hasStatusLink(db: Db, feedbackId: string): Promise<boolean> {
  const query = db.selectFrom("statusLinks").select("hash").where("feedbackId", "=", feedbackId);
  return !!(await query.limit(1).executeTakeFirst());
}

/** The reports of one app that these keys open, in the keys' order. */
export async function reportsOfKeys(db: Db, appId: string, keys: string[]) {
  if (keys.length === 0) return [];
  const rows = await db
    .selectFrom("statusLinks")
    .innerJoin("feedback", "feedback.id", "feedbackId")
    .select(["hash", "feedback.id", "title", "status", "feedback.createdAt"])
    .where("appId", "=", appId)
    .where("hash", "in", keys.map(hashSecret))
    .execute();
  return keys.flatMap((key) => {
    const row = rows.find(({ hash }) => hash === hashSecret(key));
    return row ? [{ ...row, key }] : [];
  });
}
