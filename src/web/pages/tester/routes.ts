import type { Site } from "../site.js";
import { testerPosts } from "./posts.js";
import { addReplies } from "./replies.js";
import { addReportForm } from "./report-form.js";
import { addStatusPage } from "./status.js";

/** All that a tester sees. A link's key is the only credential that these pages take. */
export function addTesterPages(site: Site): void {
  const takePost = testerPosts(site);
  addReportForm(site, takePost);
  addStatusPage(site);
  addReplies(site, takePost);
}
