import type { Kysely } from "kysely";
import type { Db, Tables } from "../database.js";

export interface Exported<Column extends string = string> {
  /** Unique together. Rows are written in this order, and a `seq` is numbered anew from it. */
  key: Column[];
  /** The columns to leave out, besides `seq`. Every other column is exported. */
  omit?: string[];
  /** A row may hold megabytes, so rows are read one at a time. */
  large?: true;
}

/** What an export holds, each table after those that it refers to. */
export const EXPORTED = {
  apps: { key: ["id"] },
  tokens: { key: ["id"] },
  oauthClient: { key: ["id"] },
  oauthRefreshToken: { key: ["id"] },
  oauthAccessToken: { key: ["id"] },
  feedback: { key: ["seq"] },
  notes: { key: ["seq"] },
  duplicates: { key: ["feedbackId"] },
  claims: { key: ["feedbackId", "claimId"] },
  importKeys: { key: ["feedbackId", "source", "key"] },
  changeRequests: { key: ["seq"] },
  changeRequestFeedback: { key: ["changeRequestId", "feedbackId"] },
  pullRequests: { key: ["appId", "repositoryId", "number"] },
  pullRequestRelations: { key: ["appId", "repositoryId", "number", "kind", "target"] },
  repositories: { key: ["appId", "repositoryId"] },
  commits: { key: ["appId", "repositoryId", "sha"] },
  comparisons: { key: ["appId", "repositoryId", "sha", "number"] },
  builds: { key: ["appId", "repositoryId", "id"] },
  screenshots: { key: ["seq"], large: true },
  statusLinks: { key: ["hash"] },
  testerReplies: { key: ["seq"] },
  questions: { key: ["seq"] },
  pushSubscriptions: { key: ["id"] },
  history: { key: ["appId", "position"] },
  bindings: { key: ["id"] },
  sweeps: { key: ["bindingId", "repositoryId"] },
  recentWork: { key: ["appId", "repositoryId", "number"] },
  webhooks: { key: ["id"] },
  webhookDeliveries: { key: ["seq"], omit: ["queued"] },
  schedules: { key: ["name"] },
} satisfies { [Table in keyof Tables]?: Exported<keyof Tables[Table] & string> };

export type ExportedTable = keyof typeof EXPORTED;
export type AnyRow = Record<string, string | number | Uint8Array | null>;
export type Counts = Record<ExportedTable, number>;

export const EXPORTED_TABLES = Object.keys(EXPORTED) as ExportedTable[];

export const noRows = () =>
  Object.fromEntries(EXPORTED_TABLES.map((table) => [table, 0])) as Counts;

/** For code that treats every table alike. */
export const untyped = (db: Db) => db as unknown as Kysely<Record<string, AnyRow>>;

/** A table's rows, less the tokens that exist only for one browser's session. */
export function lastingRows(db: Db, table: ExportedTable) {
  const rows = untyped(db).selectFrom<string>(table);
  if (table !== "tokens") return rows;
  return rows.where(
    "id",
    "not in",
    db.selectFrom("sessions").select("tokenId").where("ownsToken", "=", 1),
  );
}
