import { TOKEN_PRESETS } from "../../../core/contract/scopes.js";
import { type Db, now } from "../database.js";
import { findBinding, type SeenRepository } from "./bindings.js";
import { type Caller, createSecretless, findCaller, revokeToken } from "./tokens.js";

// Someone who signs in with GitHub has a row of `tokens` in each app that they may use. Their
// sessions and grants hang from it, so revoking it ends them all.

/** A repository that a person may write to. */
interface Writable extends SeenRepository {
  installationId: number;
  isAdmin: boolean;
}

export interface GitHubUser {
  id: number;
  login: string;
  repositories: Writable[];
}

/** Asks GitHub again. `undefined`: they may no longer write to it. */
export type Recheck = (userId: number, repository: Writable) => Promise<Writable | undefined>;

const RECHECK_MS = 30 * 60_000;
/** How many of a person's repositories are kept for rechecking. One is enough to stay in. */
const MOST_KEPT = 10;
/** The Action's scopes are also those that triage takes. */
const TRIAGE = TOKEN_PRESETS.action.join(" ");

/** The app that a repository's people may use. A binding to another tracker opens none of ours. */
async function appOf(db: Db, repository: Writable): Promise<string | undefined> {
  const binding = await findBinding(db, repository);
  return binding?.tracker === null ? binding.appId : undefined;
}

const rowsOf = (db: Db, userId: number) =>
  db
    .selectFrom("tokens")
    .select(["id", "appId", "scopes"])
    .where("githubUserId", "=", userId)
    .where("revokedAt", "is", null)
    .orderBy("createdAt")
    .execute();

/** Brings a user's access in line with what GitHub has just said. Gives a token's ID for each app. */
export async function admit(db: Db, user: GitHubUser): Promise<string[]> {
  const byApp = new Map<string, Writable[]>();
  for (const repository of user.repositories) {
    const appId = await appOf(db, repository);
    if (appId) byApp.set(appId, [...(byApp.get(appId) ?? []), repository]);
  }
  const earlier = await rowsOf(db, user.id);
  const ids: string[] = [];
  for (const [appId, writable] of byApp) {
    const owned = writable.filter(({ isAdmin }) => isAdmin);
    const fields = {
      name: `@${user.login}`,
      scopes: owned.length > 0 ? "admin" : TRIAGE,
      repositories: JSON.stringify((owned.length > 0 ? owned : writable).slice(0, MOST_KEPT)),
      checkedAt: now(),
    };
    const row = earlier.find((one) => one.appId === appId);
    if (row) await db.updateTable("tokens").set(fields).where("id", "=", row.id).execute();
    ids.push(row?.id ?? (await createSecretless(db, { ...fields, appId, githubUserId: user.id })));
  }
  for (const { id, appId } of earlier) if (!ids.includes(id)) await revokeToken(db, appId, id);
  return ids;
}

/**
 * False if GitHub has taken away the permission that let this person in, which ends their sessions
 * and grants. GitHub is asked at most every half hour.
 */
export async function isStillAllowed(db: Db, { app, token }: Caller, recheck: Recheck) {
  if (token.kind !== "person") return true;
  const { githubUserId, repositories, checkedAt } = await db
    .selectFrom("tokens")
    .select(["githubUserId", "repositories", "checkedAt"])
    .where("id", "=", token.id)
    .$narrowType<{ githubUserId: number; repositories: string; checkedAt: string }>()
    .executeTakeFirstOrThrow();
  if (Date.now() - Date.parse(checkedAt) < RECHECK_MS) return true;
  for (const kept of JSON.parse(repositories) as Writable[]) {
    const live = await recheck(githubUserId, kept);
    if (!live || (kept.isAdmin && !live.isAdmin) || (await appOf(db, live)) !== app.id) continue;
    await db.updateTable("tokens").set({ checkedAt: now() }).where("id", "=", token.id).execute();
    return true;
  }
  await revokeToken(db, app.id, token.id);
  return false;
}

/** The caller in each app that they may use. A token has only its own. */
export async function inEachApp(db: Db, caller: Caller): Promise<Caller[]> {
  const own = db.selectFrom("tokens").select("githubUserId").where("id", "=", caller.token.id);
  const { githubUserId } = await own.executeTakeFirstOrThrow();
  if (githubUserId === null) return [caller];
  return Promise.all((await rowsOf(db, githubUserId)).map(({ id }) => findCaller(db, "id", id)));
}
