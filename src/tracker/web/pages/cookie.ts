import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";

export const A_YEAR = 365 * 86_400;

/** A cookie that scripts cannot read and other sites cannot post with. */
export function cookie(publicUrl: URL, purpose: string, maxAge: number) {
  const secure = publicUrl.protocol === "https:";
  // The prefix keeps a sibling subdomain from planting one.
  const name = `${secure ? "__Host-" : ""}opentester_link_${purpose}`;
  const options = { path: "/", httpOnly: true, sameSite: "Lax", secure } as const;
  return {
    get: (context: Context) => getCookie(context, name),
    set: (context: Context, value: string) =>
      setCookie(context, name, value, { ...options, maxAge }),
    clear: (context: Context) => void deleteCookie(context, name, options),
  };
}
