import { sql } from "kysely";
import { type Migrating, required } from "./columns.js";

export async function up({ schema }: Migrating): Promise<void> {
  await schema
    .createTable("bindings")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("appId", "text", (column) => column.notNull().references("apps.id"))
    .addColumn("repository", "text", required)
    .addColumn("ownerId", "bigint")
    .addColumn("repositoryId", "bigint")
    .addColumn("tracker", "text")
    .addColumn("sealedTarget", "text")
    .addColumn("createdAt", "text", required)
    .addColumn("listedAt", "text", required)
    .execute();
  const once = (name: string) => schema.createIndex(name).on("bindings").unique();
  await once("bindingOncePerRepository").columns(["ownerId", "repositoryId"]).execute();
  await once("bindingOncePerOwner")
    .column("ownerId")
    .where(sql.ref("repositoryId"), "is", null)
    .execute();
  await once("bindingOncePerName")
    .column("repository")
    .where(sql.ref("ownerId"), "is", null)
    .execute();

  await schema
    .createTable("sweeps")
    .addColumn("bindingId", "text", (c) =>
      c.notNull().references("bindings.id").onDelete("cascade"),
    )
    .addColumn("repositoryId", "bigint", required)
    .addColumn("sweptAt", "text", required)
    .addColumn("policy", "text")
    .addPrimaryKeyConstraint("sweepOncePerRepository", ["bindingId", "repositoryId"])
    .execute();

  await schema
    .createTable("recentWork")
    .addColumn("appId", "text", (column) => column.notNull().references("apps.id"))
    .addColumn("repositoryId", "bigint", required)
    .addColumn("number", "bigint", required)
    .addColumn("pullRequestUrl", "text", required)
    .addColumn("state", "text", required)
    .addColumn("headline", "text", required)
    .addColumn("results", "text", required)
    .addColumn("unfinished", "integer", required)
    .addColumn("updatedAt", "text", required)
    .addPrimaryKeyConstraint("workOncePerPullRequest", ["appId", "repositoryId", "number"])
    .execute();
  await schema
    .createIndex("recentWorkByTime")
    .on("recentWork")
    .columns(["appId", "updatedAt"])
    .execute();

  await schema
    .createTable("schedules")
    .addColumn("name", "text", (column) => column.notNull().primaryKey())
    .addColumn("ranAt", "text", required)
    .execute();
}
