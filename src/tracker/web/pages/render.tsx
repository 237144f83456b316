import type { Context } from "hono";
import { html } from "hono/html";
import type { Child } from "hono/jsx";
import { LanguageContext } from "../languages/index.js";
import { Layout, type LayoutProps } from "../views/layout.js";
import { type Visitor, VisitorContext } from "../views/visitor.js";

const HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'; base-uri 'none'",
  // Paths can be secrets. `no-referrer` would hide them too, but makes a form's Origin `null`.
  "referrer-policy": "strict-origin",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex, nofollow",
};

/** Answers with a whole page, under whatever status the context has been given. */
export function render(context: Context, layout: LayoutProps, content: Child) {
  const visitor = context.get("visitor") as Visitor | undefined;
  const page = (
    <VisitorContext.Provider value={visitor}>
      <LanguageContext.Provider value={layout.language ?? "en"}>
        <Layout {...layout}>{content}</Layout>
      </LanguageContext.Provider>
    </VisitorContext.Provider>
  );
  // After `no-store`, some browsers forget what a tester typed when they press Back.
  const caching = visitor ? "no-store" : "private, no-cache";
  for (const [name, value] of Object.entries({ ...HEADERS, "cache-control": caching })) {
    context.header(name, value);
  }
  if (!layout.connecting) {
    // Browsers hold the redirects after a post to `form-action` too.
    context.header(
      "content-security-policy",
      `${HEADERS["content-security-policy"]}; form-action 'self'`,
    );
    context.header("cross-origin-opener-policy", "same-origin");
  }
  return context.html(html`<!doctype html>${page}`);
}
