import type { Context } from "hono";
import { html } from "hono/html";
import type { Child } from "hono/jsx";
import { LanguageContext } from "../languages/index.js";
import { Layout, type LayoutProps } from "../views/layout.js";
import { type Visitor, VisitorContext } from "../views/visitor.js";

const HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
  // Paths can be secrets. `no-referrer` would hide them too, but makes a form's Origin `null`.
  "referrer-policy": "strict-origin",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex, nofollow",
  "cross-origin-opener-policy": "same-origin",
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
  return context.html(html`<!doctype html>${page}`);
}
