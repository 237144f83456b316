import type { ColumnDefinitionBuilder, Kysely } from "kysely";
import { type Migrating, required } from "./columns.js";

type AnyTables = Kysely<Record<string, Record<string, string | number | null>>>;

const starts = (value: string | number) => (column: ColumnDefinitionBuilder) =>
  column.notNull().defaultTo(value);

export async function up<Tables>(db: Kysely<Tables>): Promise<void> {
  await addTables(db);
  const pulls = db.schema.alterTable("pullRequests");
  for (const name of ["head", "headSha", "fate", "endedAt", "doubtfulCommit"]) {
    await pulls.addColumn(name, "text").execute();
  }
  await pulls.addColumn("title", "text", starts("")).execute();
  for (const name of ["commits", "affectedBy"]) {
    await pulls.addColumn(name, "text", starts("[]")).execute();
  }
  await pulls.addColumn("isOutdated", "integer", starts(0)).execute();
  for (const name of ["draftUrl", "draftAt"]) {
    await db.schema.alterTable("changeRequests").addColumn(name, "text").execute();
  }
  const index = db.schema.createIndex("changeRequestsByDraft").on("changeRequests");
  await index.column("draftUrl").execute();
  const covers = db.schema.alterTable("changeRequestFeedback");
  await covers.renameColumn("revertedPartId", "failureId").execute();

  await fillIn(db as unknown as AnyTables);
  for (const name of ["notIn", "releaseTag"]) await pulls.dropColumn(name).execute();
}

async function addTables({ schema }: Migrating) {
  async function create(table: string, key: string[], columns: Record<string, string[]>) {
    let made = schema
      .createTable(table)
      .addColumn("appId", "text", (column) => column.notNull().references("apps.id"))
      .addColumn("repositoryId", "bigint", required);
    for (const name of columns.texts ?? []) made = made.addColumn(name, "text", required);
    for (const name of columns.optional ?? []) made = made.addColumn(name, "text");
    for (const name of columns.numbers ?? []) made = made.addColumn(name, "bigint", required);
    const whole = ["appId", "repositoryId", ...key] as never[];
    await made.addPrimaryKeyConstraint(`${table}Once`, whole).execute();
  }
  await create("repositories", [], { texts: ["name"], optional: ["heads", "sweepCursor"] });
  await create("commits", ["sha"], { texts: ["sha", "parents", "at", "authoredAt", "message"] });
  await create("comparisons", ["sha", "number"], {
    texts: ["sha", "verdict"],
    numbers: ["number"],
  });
  await create("builds", ["id"], {
    texts: ["id", "name", "at", "present", "unknown"],
    optional: ["tag", "tagObject", "commit"],
    numbers: ["isPrerelease", "isRelease", "isWithdrawn"],
  });
}

/** What was derived before stands until the commits have been read. */
async function fillIn(db: AnyTables) {
  const pulls = db.updateTable("pullRequests");
  const holders = db
    .selectFrom("changeRequests")
    .select("id")
    .whereRef("changeRequests.appId", "=", "pullRequests.appId")
    .whereRef("changeRequests.repositoryId", "=", "pullRequests.repositoryId")
    .whereRef("changeRequests.number", "=", "pullRequests.number");
  const since = holders.clearSelect().select("changeRequests.updatedAt").limit(1);
  await pulls.set({ fate: "merged" }).where("state", "=", "merged").execute();
  await pulls.set({ fate: "abandoned", endedAt: since }).where("state", "=", "closed").execute();
  await pulls
    .set({ fate: "reverted", endedAt: since })
    .where((eb) => eb.exists(holders.where("stage", "=", "reverted")))
    .execute();
  await pulls
    .set({ landed: 1 })
    .where((eb) => eb.exists(holders.where("changeRequests.landed", "=", 1)))
    .execute();

  const rows = await db.selectFrom("pullRequests").selectAll().orderBy("readAt").execute();
  const keyOf = ({ appId, repositoryId }: (typeof rows)[number]) => `${appId} ${repositoryId}`;
  for (const [key, last] of new Map(rows.map((row) => [keyOf(row), row]))) {
    const { appId, repositoryId, repository: name } = last;
    await db.insertInto("repositories").values({ appId, repositoryId, name }).execute();
    const released = rows.filter((row) => keyOf(row) === key && row.releaseTag !== null);
    for (const [tag, first] of new Map(released.map((row) => [row.releaseTag, row]))) {
      const numbers = (isOne: (row: typeof first) => boolean) =>
        JSON.stringify(released.filter(isOne).map(({ number }) => number));
      const at = first.releasedAt;
      await db
        .insertInto("builds")
        .values({
          appId,
          repositoryId,
          id: tag,
          tag,
          name: first.releasedIn,
          at,
          isPrerelease: 0,
          isRelease: 0,
          isWithdrawn: 0,
          present: numbers((row) => row.releaseTag === tag),
          // Only a fix's first release was stored, so nothing is known of its later ones.
          unknown: numbers((row) => row.releaseTag !== tag && String(row.releasedAt) <= String(at)),
        })
        .execute();
    }
  }
}
