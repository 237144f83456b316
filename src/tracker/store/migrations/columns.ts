import type { ColumnDefinitionBuilder, SchemaModule } from "kysely";

export interface Migrating {
  schema: SchemaModule;
}

export type DialectName = "sqlite" | "postgres";

export const required = (column: ColumnDefinitionBuilder) => column.notNull();

/** The type of a primary key that numbers itself. */
export const sequenceType = (dialect: DialectName) =>
  dialect === "sqlite" ? "integer" : "bigserial";
