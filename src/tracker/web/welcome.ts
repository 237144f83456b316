import type { App } from "../store/access/apps.js";
import { LINK_MINUTES, offerSignInLink } from "../store/access/sign-in-links.js";
import type { Db } from "../store/database.js";
import { paths } from "./http/paths.js";

/** What `serve` prints for people under its address, such as a first sign-in link. */
export async function welcome(db: Db, app: App, publicUrl: URL): Promise<string[]> {
  const at = (path: string) => new URL(path, publicUrl).href;
  const code = await offerSignInLink(db, app.id);
  const signIn = code
    ? [
        `Sign in as admin with this link, which works once, for ${LINK_MINUTES} minutes:`,
        `  ${at(paths.signInLink(code))}`,
      ]
    : [`Pages: ${at("/")} (the sign-in page says how to get a token)`];
  return [...signIn, `MCP endpoint: ${at("/mcp")}`];
}
