import {
  HandleEmptyInListsPlugin,
  Kysely,
  PostgresDialect,
  replaceWithNoncontingentExpression,
  sql,
} from "kysely";
import pg from "pg";
import { Failure, InputError, messageOf } from "../../core/contract/errors.js";
import type { Store, Tables } from "./database.js";
import {
  LATEST_VERSION,
  migrate,
  NotMigrated,
  notOurs,
  POSTGRES_SCHEMA,
  refuseNewer,
  VERSIONS_TABLE,
} from "./migrate.js";
import { openingFailure } from "./postgres-errors.js";
import { createPool } from "./postgres-pool.js";

export async function openPostgres(url: string, mayMigrate: boolean): Promise<Store> {
  const description = describe(url);
  const dialect = new PostgresDialect({ pool: createPool(url) });
  // SQLite takes `in ()`, and PostgreSQL does not.
  const plugins = [new HandleEmptyInListsPlugin({ strategy: replaceWithNoncontingentExpression })];
  const db = new Kysely<Tables>({ dialect, plugins }).withSchema(POSTGRES_SCHEMA);
  const close = () => db.destroy();
  const store: Store = { db, description, close };
  try {
    if ((await inspect(store)) === LATEST_VERSION) return store;
    if (!mayMigrate) throw new NotMigrated(description);
    await migrate(store);
    return store;
  } catch (error) {
    await close();
    throw openingFailure(error, description);
  }
}

function describe(url: string): string {
  const invalid = (why: string) =>
    new InputError(
      `database is not a usable PostgreSQL URL: ${why}. Write postgres://USER:PASSWORD@HOST:PORT/NAME, and percent-encode any / ? # or @ within a part.`,
    );
  // Otherwise a piece of such a password would be taken for the host or the name, and printed.
  if (/:\/\/.*[/?].*@|#/s.test(url)) throw invalid("a character is out of place");
  try {
    const { host, port, database = "" } = new pg.Client(url);
    return `the PostgreSQL database "${database}" at ${host}:${port}`;
  } catch (error) {
    throw invalid(messageOf(error));
  }
}

/** Reads the format version, and changes nothing. */
async function inspect({ db, description }: Store): Promise<number> {
  const { rows } = await sql<{ encoding: string; names: string[] }>`
    select current_setting('server_encoding') as encoding, array(
      select relname::text from pg_class where relnamespace = to_regnamespace(${POSTGRES_SCHEMA})
    ) as names
  `.execute(db);
  const { encoding, names = [] } = rows[0] ?? {};
  if (encoding !== "UTF8") {
    throw new Failure(
      "invalid_input",
      `${description} has the encoding ${String(encoding)}, which cannot hold all text. It was left untouched. Make one with \`createdb --encoding UTF8 --template template0\`.`,
    );
  }
  if (names.length === 0) return 0;
  if (!names.includes(VERSIONS_TABLE)) throw notOurs(`Schema ${POSTGRES_SCHEMA} of ${description}`);
  const applied = await db.selectFrom(VERSIONS_TABLE).select("version").execute();
  const version = Math.max(0, ...applied.map((row) => row.version));
  refuseNewer(version, description);
  return version;
}
