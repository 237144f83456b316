import type { Context } from "hono";
import { parseAccept } from "hono/utils/accept";
import { type Language, LANGUAGES } from "../../languages/index.js";
import { A_YEAR, cookie } from "../cookie.js";

const known = (tag: string | undefined) =>
  LANGUAGES.find((language) => language === tag?.toLowerCase().split(/[-_]/)[0]);

/** The language that the link asks for, which is remembered; or else the browser's. */
export function languageOf(context: Context, publicUrl: URL): Language {
  const chosen = cookie(publicUrl, "language", A_YEAR);
  const asked = known(context.req.query("lang"));
  if (asked) chosen.set(context, asked);
  const accepted = parseAccept(context.req.header("accept-language") ?? "");
  const ofBrowser = accepted.flatMap(({ type, q }) => (q > 0 && known(type)) || []);
  return asked ?? known(chosen.get(context)) ?? ofBrowser[0] ?? "en";
}
