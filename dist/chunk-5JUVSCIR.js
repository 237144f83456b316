import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  statusPath
} from "./chunk-QWYQDVJR.js";

// src/tracker/web/http/paths.ts
var paths = {
  inbox: "/reports",
  report: (id) => `/reports/${id}`,
  screenshot: (report, id) => `/reports/${report}/screenshots/${id}`,
  notes: (id) => `/reports/${id}/notes`,
  questions: (id) => `/reports/${id}/questions`,
  duplicate: (id) => `/reports/${id}/duplicate`,
  setStatus: "/reports/status",
  undoStatus: "/reports/status/undo",
  attention: "/attention",
  releases: "/releases",
  changeRequests: "/change-requests",
  newChangeRequest: "/change-requests/new",
  changeRequest: (id) => `/change-requests/${id}`,
  editChangeRequest: (id) => `/change-requests/${id}/edit`,
  addReports: (id) => `/change-requests/${id}/reports`,
  withdraw: (id) => `/change-requests/${id}/withdraw`,
  signIn: "/sign-in",
  signInLink: (code) => `/sign-in/${code}`,
  signOut: "/sign-out",
  gitHubSignIn: "/github/sign-in",
  gitHubCallback: "/github/callback",
  apps: "/apps",
  authorize: "/oauth2/authorize",
  mcp: "/mcp",
  testerForm: (key) => `/form/${key}`,
  forgetReports: (key) => `/form/${key}/forget`,
  status: statusPath,
  ownScreenshot: (key, id) => `/status/${key}/screenshots/${id}`,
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
  icon: "/assets/icon.svg"
};
function pathOfEvent({ data: { issueId, changeRequestId } }) {
  if (changeRequestId) return paths.changeRequest(changeRequestId);
  return issueId ? paths.report(issueId) : paths.inbox;
}
function withQuery(path, query) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value) search.set(name, String(value));
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}
function inboxPath(back) {
  const path = localPath(back);
  return path.startsWith(`${paths.inbox}?`) ? path : void 0;
}
function localPath(wanted) {
  const base = "http://local.invalid";
  const url = wanted?.startsWith("/") ? URL.parse(wanted, base) : null;
  return url?.origin === base && !url.pathname.startsWith("//") ? url.pathname + url.search : "/";
}

export {
  paths,
  pathOfEvent,
  withQuery,
  inboxPath,
  localPath
};
