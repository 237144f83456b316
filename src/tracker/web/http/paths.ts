import type { OutgoingEvent } from "../../../core/contract/events.js";
import { statusPath } from "../../../core/contract/tester-replies.js";

/** Where each page is. A function given `":id"` yields its route. */
export const paths = {
  inbox: "/reports",
  report: <Id extends string>(id: Id) => `/reports/${id}` as const,
  screenshot: <Report extends string, Id extends string>(report: Report, id: Id) =>
    `/reports/${report}/screenshots/${id}` as const,
  notes: <Id extends string>(id: Id) => `/reports/${id}/notes` as const,
  questions: <Id extends string>(id: Id) => `/reports/${id}/questions` as const,
  duplicate: <Id extends string>(id: Id) => `/reports/${id}/duplicate` as const,
  setStatus: "/reports/status",
  undoStatus: "/reports/status/undo",
  attention: "/attention",
  releases: "/releases",
  changeRequests: "/change-requests",
  newChangeRequest: "/change-requests/new",
  changeRequest: <Id extends string>(id: Id) => `/change-requests/${id}` as const,
  editChangeRequest: <Id extends string>(id: Id) => `/change-requests/${id}/edit` as const,
  addReports: <Id extends string>(id: Id) => `/change-requests/${id}/reports` as const,
  withdraw: <Id extends string>(id: Id) => `/change-requests/${id}/withdraw` as const,
  signIn: "/sign-in",
  signInLink: <Code extends string>(code: Code) => `/sign-in/${code}` as const,
  signOut: "/sign-out",
  gitHubSignIn: "/github/sign-in",
  gitHubCallback: "/github/callback",
  apps: "/apps",
  authorize: "/oauth2/authorize",
  mcp: "/mcp",
  testerForm: <Key extends string>(key: Key) => `/form/${key}` as const,
  forgetReports: <Key extends string>(key: Key) => `/form/${key}/forget` as const,
  status: statusPath,
  ownScreenshot: <Key extends string, Id extends string>(key: Key, id: Id) =>
    `/status/${key}/screenshots/${id}` as const,
  formLink: "/admin/form",
  displayName: "/admin/form/name",
  tokens: "/admin/tokens",
  revokeToken: "/admin/tokens/revoke",
  gitHubApp: "/admin/github",
  bind: "/admin/github/bind",
  unbind: "/admin/github/unbind",
  retryJob: "/admin/github/retry",
  retryAllJobs: "/admin/github/retry-all",
  webhooks: "/admin/webhooks",
  testWebhook: "/admin/webhooks/test",
  enableWebhook: "/admin/webhooks/enable",
  removeWebhook: "/admin/webhooks/remove",
  retryDelivery: "/admin/webhooks/retry",
  stylesheet: "/assets/style.css",
  script: "/assets/script.js",
  icon: "/assets/icon.svg",
} as const;

export function pathOfEvent({ data: { issueId, changeRequestId } }: OutgoingEvent): string {
  if (changeRequestId) return paths.changeRequest(changeRequestId);
  return issueId ? paths.report(issueId) : paths.inbox;
}

export function withQuery(path: string, query: Record<string, string | number | undefined>) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value) search.set(name, String(value));
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}

/** The inbox with its filter and page, if `back` is that. Links and forms pass it along. */
export function inboxPath(back: string | null | undefined): string | undefined {
  const path = localPath(back);
  return path.startsWith(`${paths.inbox}?`) ? path : undefined;
}

/** A path on this server to send a browser to. Anything else becomes the home page. */
export function localPath(wanted: string | null | undefined): string {
  const base = "http://local.invalid";
  const url = wanted?.startsWith("/") ? URL.parse(wanted, base) : null;
  // "/.//example.com" has our origin, and resolves to a path that browsers take for a host.
  return url?.origin === base && !url.pathname.startsWith("//") ? url.pathname + url.search : "/";
}
