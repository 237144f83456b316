import pg from "pg";
import { Failure, messageOf } from "../../core/contract/errors.js";
import { countDiskFailure } from "./disk-failures.js";

const codeOf = (error: unknown) => (error as { code?: string } | undefined)?.code ?? "";

/** SQLSTATEs: a lost connection, a shutdown, no room, a failing disk, a server now a standby. */
const SERVER_UNFIT = /^(08|57P|53|58|25006|25P03)/;
/** A serialisation failure, a deadlock, a lock that was not granted. */
const COLLISION = /^(40|55P03)/;
/** A full disk, a failing one, and the read-only mode into which hosts put a full database. */
const DISK_FAILURE = /^(53100|58030|25006)/;
const STATEMENT_CANCELLED = "57014";

/** Whether the connection that gave this error is of no more use. */
export function breaksConnection(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return SERVER_UNFIT.test(codeOf(error));
  return !(error instanceof TypeError);
}

/** Whether the server turned us away as it does while it restarts. */
export const isRestarting = (error: unknown) => /^(ECONNRE|EPIPE|57P)/.test(codeOf(error));

/** These words can reach a pull request or a page, so they name neither the server nor its user. */
export function unavailable(cause: unknown): Failure {
  const message = `The database is unavailable (${codeOf(cause) || "no answer"}). Try again shortly.`;
  return new Failure("unavailable", message, { cause });
}

/** Names the errors of a statement that an operator, or a later try, can cure. */
export function postgresFailure(error: unknown): unknown {
  if (DISK_FAILURE.test(codeOf(error))) countDiskFailure();
  if (codeOf(error) === STATEMENT_CANCELLED) {
    return new Failure("timeout", "The database took too long. Try again.", { cause: error });
  }
  return breaksConnection(error) || COLLISION.test(codeOf(error)) ? unavailable(error) : error;
}

const ADVICE: [RegExp, string][] = [
  [/^28|password/i, "Check the user and password in the database setting."],
  [/^3D000/, "Create the database, or correct its name in the database setting."],
  [/^42501/, "Make the user the database's owner, or grant it the CREATE privilege."],
  [/cert|ssl/i, "Check sslmode and sslrootcert in the database setting."],
];

/** For the operator who is starting a command, and needs the whole cause. */
export function openingFailure(error: unknown, description: string): Failure {
  if (error instanceof Failure && !error.retryable) return error;
  const cause = error instanceof Failure ? (error.cause ?? error) : error;
  const reason = messageOf(cause);
  const advice = ADVICE.find(([pattern]) => pattern.test(`${codeOf(cause)} ${reason}`))?.[1];
  return new Failure(
    advice ? "invalid_input" : "unavailable",
    `Cannot open ${description}: ${reason}. ${advice ?? "Check its host and port, and that PostgreSQL is running."}`,
  );
}
