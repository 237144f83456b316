import type { Context, Hono, MiddlewareHandler } from "hono";
import type { Child } from "hono/jsx";
import { MOST_REPORTS } from "../../../core/contract/inputs.js";
import type { Scope } from "../../../core/contract/scopes.js";
import { clientAddress, type ClientOf } from "../http/client-address.js";
import { failWith } from "../http/failures.js";
import type { WebOptions } from "../http/options.js";
import type { LayoutProps } from "../views/layout.js";
import { cookie } from "./cookie.js";
import { explain } from "./error.js";
import { render } from "./render.js";
import { type SignedIn, signedIn } from "./session.js";

// The cookie holds only a name, so nobody can put words of their own on a page.
const NOTICES = {
  statusSet: { tone: "good", text: "The status is saved." },
  undone: { tone: "good", text: "The reports have their earlier statuses again." },
  partlyUndone: {
    tone: "bad",
    text: "Some of the reports were changed again meanwhile, and are left as they are. Any others have their earlier statuses.",
  },
  noted: { tone: "good", text: "The note is saved." },
  asked: { tone: "good", text: "The question is saved." },
  marked: { tone: "good", text: "The report is marked as a duplicate." },
  unmarked: { tone: "good", text: "The report is not a duplicate any more." },
  edited: { tone: "good", text: "The change request is saved." },
  reportsAdded: { tone: "good", text: "The change request has those reports now." },
  tooManyReports: {
    tone: "bad",
    text: `Nothing is added: a change request takes ${MOST_REPORTS} reports.`,
  },
  withdrawn: { tone: "good", text: "The change request is withdrawn." },
  notWaiting: {
    tone: "bad",
    text: "Nothing is changed: the change request has a pull request, or was withdrawn.",
  },
  created: { tone: "good", text: "The change request is created." },
  rotated: { tone: "good", text: "The link is replaced. The old one no longer works." },
  named: { tone: "good", text: "The name is saved." },
  screenshotDeleted: { tone: "good", text: "The file is deleted." },
  revoked: { tone: "good", text: "The token is revoked." },
  bound: { tone: "good", text: "The binding is saved." },
  boundByName: {
    tone: "warn",
    text: "Only the name is saved. The App has not found it on GitHub.",
  },
  unbound: { tone: "good", text: "The binding is removed." },
  handedOver: { tone: "warn", text: "The repository is still linked, under its owner’s binding." },
  excluded: { tone: "good", text: "The repository is excluded. The App ignores it." },
  noBinding: { tone: "warn", text: "That binding is gone already. The list shows what is left." },
  retried: { tone: "good", text: "The job is queued again." },
  retriedAll: { tone: "good", text: "Every failed job is queued again." },
  notFailed: { tone: "warn", text: "Nothing was left to retry. It may be running already." },
  redelivering: { tone: "good", text: "The retry is noted. Reload to see how it went." },
  notRedelivering: {
    tone: "warn",
    text: "Nothing was left to retry. The list shows where it stands.",
  },
  webhookAdded: { tone: "good", text: "The webhook is added." },
  webhookWorks: { tone: "good", text: "The receiver accepted the test event." },
  webhookEnabled: {
    tone: "good",
    text: "The webhook is enabled. Its pending events are being sent.",
  },
  webhookRemoved: { tone: "good", text: "The webhook is removed." },
  signedOut: { tone: "good", text: "You are signed out." },
} as const;

type NoticeName = keyof typeof NOTICES;

/** Words that outlive one redirect. */
function notices(publicUrl: URL) {
  const pending = cookie(publicUrl, "notice", 60);
  return {
    redirect(context: Context, path: string, name: NoticeName): Response {
      pending.set(context, name);
      return context.redirect(path, 303);
    },
    take(context: Context) {
      const name = pending.get(context);
      if (name) pending.clear(context);
      return Object.entries(NOTICES).find(([known]) => known === name)?.[1];
    },
  };
}

/** What each group of pages is built with. */
export interface Site extends WebOptions {
  pages: Hono;
  clientOf: ClientOf;
  needs: (...scopes: Scope[]) => MiddlewareHandler<SignedIn>;
  show: (context: Context, layout: LayoutProps, content: Child) => Response | Promise<Response>;
  /** Ends a post by sending the browser to a page, which shows the notice. */
  done: (context: Context, path: string, notice: NoticeName) => Response;
  /** Sets the status for an error, and gives the words to show above the form that met it. */
  refuse: (context: Context, error: unknown) => string;
}

export function createSite(pages: Hono, options: WebOptions): Site {
  const pending = notices(options.publicUrl);
  return {
    ...options,
    pages,
    clientOf: clientAddress(options.trustProxy),
    needs: (...scopes) => signedIn(options, ...scopes),
    show: (context, layout, content) =>
      render(context, { notice: pending.take(context), ...layout }, content),
    done: (context, path, notice) => pending.redirect(context, path, notice),
    refuse: (context, error) => explain(failWith(context, options.log, error)),
  };
}
