import type { PostgresPool, PostgresPoolClient } from "kysely";
import pg from "pg";
import { Failure } from "../../core/contract/errors.js";
import { NAME } from "../../runtime/package.js";
import { DEFAULT_RETRY, withRetries } from "../../runtime/retry/retry.js";
import { breaksConnection, isRestarting, postgresFailure, unavailable } from "./postgres-errors.js";

const CONNECT_SECONDS = 10;
const STATEMENT_MS = 30_000;
/** Frees the locks of an instance whose machine has vanished. */
const IDLE_TRANSACTION_MS = 300_000;

const ignore = () => undefined;

/** pg leaves its socket open if it gives up on a log-in, which keeps the process alive. */
class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    this.connection.on("error", () => this.connection.stream.destroy());
    // An unheard error ends the process. The statement that it hits reports it instead.
    this.on("error", ignore);
  }
}

/** A pool that outlives its connections, and whose errors are `Failure`s. */
export function createPool(url: string): PostgresPool {
  const parameters = new URLSearchParams(url.split("?")[1]);
  const connectMs = (Number(parameters.get("connect_timeout")) || CONNECT_SECONDS) * 1000;
  const statementMs = Number(parameters.get("statement_timeout")) || STATEMENT_MS;
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    Client,
    connectionString: url,
    types,
    application_name: NAME,
    keepAlive: true,
    connectionTimeoutMillis: connectMs,
    statement_timeout: statementMs,
    // A server that has gone silent cannot enforce the line above.
    query_timeout: statementMs + connectMs,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
  });
  pool.on("error", ignore);

  const connect = () =>
    pool.connect().catch((error: unknown) => {
      throw isRestarting(error) ? unavailable(error) : error;
    });
  // The pool's own time-out comes first, so no connection is abandoned.
  const policy = { ...DEFAULT_RETRY, deadlineMs: 3 * connectMs };
  return {
    connect: () =>
      withRetries("The database", policy, connect).then(guarded, (error: unknown) => {
        throw error instanceof Failure ? error : unavailable(error);
      }),
    end: () => pool.end(),
  };
}

/** Once a connection breaks, its rollback fails at once and in the same way, and it is dropped. */
function guarded(client: pg.PoolClient): PostgresPoolClient {
  let broken: Failure | undefined;
  async function query(text: string, values: unknown[]) {
    if (broken) throw broken;
    try {
      return await client.query(text, values);
    } catch (error) {
      if (breaksConnection(error)) broken = unavailable(error);
      throw postgresFailure(error);
    }
  }
  const release = (discard?: boolean) => client.release(broken ?? discard);
  // kysely's type also has a `query` for cursors, which we do not use.
  return { query, release } as unknown as PostgresPoolClient;
}
