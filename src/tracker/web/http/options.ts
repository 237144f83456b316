import type { Logger } from "pino";
import type { GitHubAppAdmin } from "../../../core/contract/github-app-admin.js";
import type { Db } from "../../store/database.js";
import type { Bodies } from "./bodies.js";

/** A door that the web server carries. A `Failure` that it throws becomes a JSON error. */
export type Mounted = (request: Request) => Promise<Response>;

export interface WebOptions {
  db: Db;
  /** The absolute path of the SQLite file. PostgreSQL has none. */
  databaseFile: string | undefined;
  log: Logger;
  /** What people reach the server as: `public-url`, or else the bound address. */
  publicUrl: URL;
  trustProxy: string[];
  /** Handlers by path, such as `/mcp`. They get the Host, Origin and size checks. */
  mounts: Record<string, Mounted>;
  /** One for the whole server, since it bounds the memory of all bodies together. */
  bodies: Bodies;
  githubAppAdmin: GitHubAppAdmin;
}
