import { Hono } from "hono";
import type { WebOptions } from "../options.js";
import { addFormLink } from "./admin/form-link.js";
import { addGitHubApp } from "./admin/github-app.js";
import { addTokens } from "./admin/tokens.js";
import { addWebhooks } from "./admin/webhooks.js";
import { addAssets } from "./assets.js";
import { addChangeRequest } from "./change-request.js";
import { addChangeRequests } from "./change-requests.js";
import { addEditChangeRequest } from "./edit-change-request.js";
import { addHome } from "./home.js";
import { addInbox } from "./inbox.js";
import { addNewChangeRequest } from "./new-change-request.js";
import { addReport } from "./report.js";
import { addReportTriage } from "./report-triage.js";
import { addScreenshots } from "./screenshots.js";
import { addSetStatus } from "./set-status.js";
import { addSignIn } from "./sign-in.js";
import { createSite } from "./site.js";
import { addTesterPages } from "./tester/routes.js";

// In order of matching: /change-requests/new comes before /change-requests/:id.
const GROUPS = [
  addAssets,
  addTesterPages,
  addSignIn,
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
  addFormLink,
  addTokens,
  addGitHubApp,
  addWebhooks,
];

export function pageRoutes(options: WebOptions): Hono {
  const site = createSite(new Hono(), options);
  for (const add of GROUPS) add(site);
  return site.pages;
}
