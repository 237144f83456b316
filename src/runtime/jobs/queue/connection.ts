import type { QueryExecutorProvider } from "kysely";

export type Sql = QueryExecutorProvider;

interface Lending {
  execute<T>(task: (lent: Sql) => Promise<T>): Promise<T>;
}

/** What the queue needs of an open database. */
export interface Connection {
  dialect: "sqlite" | "postgres";
  /** Fit to print. */
  description: string;
  db: Sql & { connection(): Lending; transaction(): Lending };
}
