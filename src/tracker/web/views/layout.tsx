import { type PropsWithChildren, useContext } from "hono/jsx";
import { NAME } from "../../../runtime/package.js";
import { paths } from "../http/paths.js";
import type { Language } from "../languages/index.js";
import { may, PostForm, type Visitor, VisitorContext } from "./visitor.js";

const SECTIONS = [
  { path: paths.inbox, label: "Inbox", scope: "feedback:read" },
  { path: paths.attention, label: "Needs attention", scope: "feedback:read" },
  { path: paths.changeRequests, label: "Change requests", scope: "work-items:read" },
  { path: paths.releases, label: "Releases", scope: "work-items:read" },
  { path: paths.formLink, label: "Tester form", scope: "admin" },
  { path: paths.tokens, label: "Tokens", scope: "admin" },
  { path: paths.gitHubApp, label: "GitHub App", scope: "admin" },
  { path: paths.webhooks, label: "Webhooks", scope: "admin" },
] as const;

export const sectionsFor = (visitor: Visitor) =>
  SECTIONS.filter(
    ({ path, scope }) => may(visitor, scope) && !(path === paths.formLink && visitor.app.follows),
  );

export interface LayoutProps {
  title: string;
  /** The path of the navigation entry to mark. */
  section?: string;
  /** Set on testers' pages. */
  language?: Language;
  /** A step of connecting a client. It may be in the client's pop-up, and ends at its address. */
  connecting?: boolean;
  width?: "narrow" | "medium";
  notice?: { tone: "good" | "bad" | "warn"; text: string } | undefined;
}

export function Layout(props: PropsWithChildren<LayoutProps>) {
  const { title, language, section, width, notice, children } = props;
  const visitor = useContext(VisitorContext);
  return (
    <html lang={language ?? "en"}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{language ? title : `${title} · ${NAME}`}</title>
        <link rel="stylesheet" href={paths.stylesheet} />
        <link rel="icon" href={paths.icon} type="image/svg+xml" />
        <script type="module" src={paths.script} />
      </head>
      <body>
        {visitor && <Masthead visitor={visitor} section={section} />}
        <main id="content" class={width}>
          {!!visitor?.behind.length && (
            <Notice tone="warn">
              This copy of the remote tracker may be behind.{" "}
              {[...new Set(visitor.behind)].join(" ")}
            </Notice>
          )}
          {notice && <Notice tone={notice.tone}>{notice.text}</Notice>}
          {children}
        </main>
      </body>
    </html>
  );
}

function Masthead({ visitor, section }: { visitor: Visitor; section: string | undefined }) {
  return (
    <header class="masthead">
      <a class="skip" href="#content">
        Skip to the content
      </a>
      <a class="brand" href="/">
        <img src={paths.icon} alt="" width="24" height="24" />
        {NAME}
      </a>
      <nav aria-label="Sections">
        {sectionsFor(visitor).map(({ path, label }) => (
          <a href={path} aria-current={path === section ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <PostForm action={paths.signOut} class="account">
        <span title={`Signed in as ${visitor.token.name}`}>
          App:{" "}
          {visitor.token.kind === "person" ? (
            <a href={paths.apps}>{visitor.app.name}</a>
          ) : (
            <strong>{visitor.app.name}</strong>
          )}
        </span>
        <button class="quiet">Sign out</button>
      </PostForm>
    </header>
  );
}

export function Notice({ tone, children }: PropsWithChildren<{ tone: "good" | "bad" | "warn" }>) {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}
