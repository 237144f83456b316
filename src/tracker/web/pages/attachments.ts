import type { Context } from "hono";
import { type Attachment, SCREENSHOT_TYPE } from "../../../core/contract/attachments.js";
import { callerTracker } from "../../store/operations/tracker.js";
import { findAttachment } from "../../store/reports/attachments.js";
import { paths } from "../http/paths.js";
import { linkedId } from "./error.js";
import type { Site } from "./site.js";

/** Answers with a stored file, which only this server's pages may show. A log is never more than text. */
export const sendAttachment = (context: Context, { data, logName }: Attachment) =>
  context.body(new Uint8Array(data), 200, {
    "content-type": logName ? "text/plain; charset=utf-8" : SCREENSHOT_TYPE,
    "content-security-policy": "frame-ancestors 'none'; script-src 'none'",
    "cache-control": "no-store",
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "x-robots-tag": "noindex",
  });

export function addScreenshots({ pages, db, needs, done }: Site): void {
  const route = paths.screenshot(":issueId", ":screenshotId");

  pages.get(route, needs("feedback:read"), async (context) => {
    const screenshotId = linkedId(context.req.param("screenshotId"));
    const reading = { db, appId: context.var.visitor.app.id };
    return sendAttachment(context, await findAttachment(reading, screenshotId));
  });

  pages.post(route, needs("feedback:write"), async (context) => {
    const issueId = linkedId(context.req.param("issueId"));
    const screenshotId = linkedId(context.req.param("screenshotId"));
    await callerTracker(db, context.var.visitor).deleteScreenshot({ screenshotId });
    return done(context, paths.report(issueId), "screenshotDeleted");
  });
}
