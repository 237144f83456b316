import { Hono } from "hono";
import type { WebOptions } from "./http/options.js";
import type { TesterLimits } from "./http/rate-limit.js";
import { addOAuth } from "./oauth/routes.js";
import { addFormLink } from "./pages/admin/form-link.js";
import { addGitHubApp } from "./pages/admin/github-app.js";
import { addTokens } from "./pages/admin/tokens.js";
import { addWebhooks } from "./pages/admin/webhooks.js";
import { addAssets } from "./pages/assets.js";
import { addScreenshots } from "./pages/attachments.js";
import { addAttention } from "./pages/attention.js";
import { addChangeRequest } from "./pages/change-request.js";
import { addChangeRequests } from "./pages/change-requests.js";
import { addEditChangeRequest } from "./pages/edit-change-request.js";
import { addHome } from "./pages/home.js";
import { addInbox } from "./pages/inbox.js";
import { addNewChangeRequest } from "./pages/new-change-request.js";
import { addReleases } from "./pages/releases.js";
import { addReportTriage } from "./pages/report-triage.js";
import { addReport } from "./pages/report.js";
import { addSetStatus } from "./pages/set-status.js";
import { addSignIn } from "./pages/sign-in.js";
import { createSite, type Site } from "./pages/site.js";
import { testerPosts } from "./pages/tester/posts.js";
import { addReplies } from "./pages/tester/replies.js";
import { addReportForm } from "./pages/tester/report-form.js";
import { addStatusPage } from "./pages/tester/status.js";

/** All that a tester sees. A link's key is the only credential that these pages take. */
function addTesterPages(site: Site, limits: TesterLimits): void {
  const takePost = testerPosts(site, limits);
  addReportForm(site, takePost);
  addStatusPage(site);
  addReplies(site, takePost);
}

// In order of matching: /change-requests/new comes before /change-requests/:id.
const GROUPS = [
  addAssets,
  addTesterPages,
  addSignIn,
  addOAuth,
  addHome,
  addInbox,
  addSetStatus,
  addReport,
  addReportTriage,
  addScreenshots,
  addChangeRequests,
  addNewChangeRequest,
  addChangeRequest,
  addEditChangeRequest,
  addAttention,
  addReleases,
  addFormLink,
  addTokens,
  addGitHubApp,
  addWebhooks,
];

export function pageRoutes(options: WebOptions, limits: TesterLimits): Hono {
  const site = createSite(new Hono(), options);
  for (const add of GROUPS) add(site, limits);
  return site.pages;
}
