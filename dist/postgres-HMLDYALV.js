import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  countDiskFailure
} from "./chunk-AEAHL4BC.js";
import {
  LATEST_VERSION,
  NotMigrated,
  POSTGRES_SCHEMA,
  VERSIONS_TABLE,
  migrate,
  notOurs,
  refuseNewer
} from "./chunk-KHI6NEEE.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import {
  HandleEmptyInListsPlugin,
  Kysely,
  PostgresDialect,
  replaceWithNoncontingentExpression,
  sql
} from "./chunk-6LLEVYMM.js";
import {
  NAME
} from "./chunk-5MJIMC5E.js";
import {
  DEFAULT_RETRY,
  withRetries
} from "./chunk-XI3PSGCP.js";
import {
  Failure,
  InputError,
  messageOf
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/tracker/store/postgres.ts
import pg3 from "pg";

// src/tracker/store/postgres-errors.ts
import pg from "pg";
var codeOf = (error) => error?.code ?? "";
var SERVER_UNFIT = /^(08|57P|53|58|25006|25P03)/;
var COLLISION = /^(40|55P03)/;
var DISK_FAILURE = /^(53100|58030|25006)/;
var STATEMENT_CANCELLED = "57014";
function breaksConnection(error) {
  if (error instanceof pg.DatabaseError) return SERVER_UNFIT.test(codeOf(error));
  return !(error instanceof TypeError);
}
var isRestarting = (error) => /^(ECONNRE|EPIPE|57P)/.test(codeOf(error));
function unavailable(cause) {
  const message = `The database is unavailable (${codeOf(cause) || "no answer"}). Try again shortly.`;
  return new Failure("unavailable", message, { cause });
}
function postgresFailure(error) {
  if (DISK_FAILURE.test(codeOf(error))) countDiskFailure();
  if (codeOf(error) === STATEMENT_CANCELLED) {
    return new Failure("timeout", "The database took too long. Try again.", { cause: error });
  }
  return breaksConnection(error) || COLLISION.test(codeOf(error)) ? unavailable(error) : error;
}
var ADVICE = [
  [/^28|password/i, "Check the user and password in the database setting."],
  [/^3D000/, "Create the database, or correct its name in the database setting."],
  [/^42501/, "Make the user the database's owner, or grant it the CREATE privilege."],
  [/cert|ssl/i, "Check sslmode and sslrootcert in the database setting."]
];
function openingFailure(error, description) {
  if (error instanceof Failure && !error.retryable) return error;
  const cause = error instanceof Failure ? error.cause ?? error : error;
  const reason = messageOf(cause);
  const advice = ADVICE.find(([pattern]) => pattern.test(`${codeOf(cause)} ${reason}`))?.[1];
  return new Failure(
    advice ? "invalid_input" : "unavailable",
    `Cannot open ${description}: ${reason}. ${advice ?? "Check its host and port, and that PostgreSQL is running."}`
  );
}

// src/tracker/store/postgres-pool.ts
import pg2 from "pg";
var CONNECT_SECONDS = 10;
var STATEMENT_MS = 3e4;
var IDLE_TRANSACTION_MS = 3e5;
var ignore = () => void 0;
var Client = class extends pg2.Client {
  constructor(config) {
    super(config);
    this.connection.on("error", () => this.connection.stream.destroy());
    this.on("error", ignore);
  }
};
function createPool(url) {
  const parameters = new URLSearchParams(url.split("?")[1]);
  const connectMs = (Number(parameters.get("connect_timeout")) || CONNECT_SECONDS) * 1e3;
  const statementMs = Number(parameters.get("statement_timeout")) || STATEMENT_MS;
  const types = new pg2.TypeOverrides();
  types.setTypeParser(pg2.types.builtins.INT8, Number);
  const pool = new pg2.Pool({
    Client,
    connectionString: url,
    types,
    application_name: NAME,
    keepAlive: true,
    connectionTimeoutMillis: connectMs,
    statement_timeout: statementMs,
    // A server that has gone silent cannot enforce the line above.
    query_timeout: statementMs + connectMs,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS
  });
  pool.on("error", ignore);
  const connect = () => pool.connect().catch((error) => {
    throw isRestarting(error) ? unavailable(error) : error;
  });
  const policy = { ...DEFAULT_RETRY, deadlineMs: 3 * connectMs };
  return {
    connect: () => withRetries("The database", policy, connect).then(guarded, (error) => {
      throw error instanceof Failure ? error : unavailable(error);
    }),
    end: () => pool.end()
  };
}
function guarded(client) {
  let broken;
  async function query(text, values) {
    if (broken) throw broken;
    try {
      return await client.query(text, values);
    } catch (error) {
      if (breaksConnection(error)) broken = unavailable(error);
      throw postgresFailure(error);
    }
  }
  const release = (discard) => client.release(broken ?? discard);
  return { query, release };
}

// src/tracker/store/postgres.ts
async function openPostgres(url, mayMigrate) {
  const description = describe(url);
  const dialect = new PostgresDialect({ pool: createPool(url) });
  const plugins = [new HandleEmptyInListsPlugin({ strategy: replaceWithNoncontingentExpression })];
  const db = new Kysely({ dialect, plugins }).withSchema(POSTGRES_SCHEMA);
  const close = () => db.destroy();
  const store = { db, description, close };
  try {
    if (await inspect(store) === LATEST_VERSION) return store;
    if (!mayMigrate) throw new NotMigrated(description);
    await migrate(store);
    return store;
  } catch (error) {
    await close();
    throw openingFailure(error, description);
  }
}
function describe(url) {
  const invalid = (why) => new InputError(
    `database is not a usable PostgreSQL URL: ${why}. Write postgres://USER:PASSWORD@HOST:PORT/NAME, and percent-encode any / ? # or @ within a part.`
  );
  if (/:\/\/.*[/?].*@|#/s.test(url)) throw invalid("a character is out of place");
  try {
    const { host, port, database = "" } = new pg3.Client(url);
    return `the PostgreSQL database "${database}" at ${host}:${port}`;
  } catch (error) {
    throw invalid(messageOf(error));
  }
}
async function inspect({ db, description }) {
  const { rows } = await sql`
    select current_setting('server_encoding') as encoding, array(
      select relname::text from pg_class where relnamespace = to_regnamespace(${POSTGRES_SCHEMA})
    ) as names
  `.execute(db);
  const { encoding, names = [] } = rows[0] ?? {};
  if (encoding !== "UTF8") {
    throw new Failure(
      "invalid_input",
      `${description} has the encoding ${String(encoding)}, which cannot hold all text. It was left untouched. Make one with \`createdb --encoding UTF8 --template template0\`.`
    );
  }
  if (names.length === 0) return 0;
  if (!names.includes(VERSIONS_TABLE)) throw notOurs(`Schema ${POSTGRES_SCHEMA} of ${description}`);
  const applied = await db.selectFrom(VERSIONS_TABLE).select("version").execute();
  const version = Math.max(0, ...applied.map((row) => row.version));
  refuseNewer(version, description);
  return version;
}
export {
  openPostgres
};
