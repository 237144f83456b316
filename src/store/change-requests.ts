import { Failure } from "../contract/errors.js";
import type { ChangeRequest } from "../contract/records.js";
import type { Db } from "./database.js";
import type { Reading } from "./write.js";

type Row = Omit<ChangeRequest, "issueIds" | "status">;

export function selectChangeRequests({ db, appId }: Reading) {
  return db
    .selectFrom("changeRequests")
    .select([
      "id",
      "title",
      "instructions",
      "acceptanceCriteria",
      "pullRequestUrl",
      "createdAt",
      "updatedAt",
    ])
    .where("appId", "=", appId);
}

/** Completes rows from `selectChangeRequests` into records. */
export async function withReports(db: Db, rows: Row[]): Promise<ChangeRequest[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const links = await db
    .selectFrom("changeRequestFeedback")
    .select(["changeRequestId", "feedbackId"])
    .where("changeRequestId", "in", ids)
    .orderBy("position")
    .execute();
  return rows.map(({ pullRequestUrl, createdAt, updatedAt, ...text }) => ({
    ...text,
    issueIds: links
      .filter((link) => link.changeRequestId === text.id)
      .map((link) => link.feedbackId),
    status: pullRequestUrl === null ? "open" : "pr_linked",
    pullRequestUrl,
    createdAt,
    updatedAt,
  }));
}

export async function findChangeRequest(reading: Reading, id: string): Promise<ChangeRequest> {
  const rows = await selectChangeRequests(reading).where("id", "=", id).execute();
  const [changeRequest] = await withReports(reading.db, rows);
  if (changeRequest) return changeRequest;
  const message = `This app has no change request ${id}. Take the ID from list_change_requests.`;
  throw new Failure("not_found", message);
}
