import type { Context } from "hono";
import { SCREENSHOT_TYPE } from "../../../core/contract/screenshots.js";
import { callerTracker } from "../../store/operations/tracker.js";
import { paths } from "../http/paths.js";
import { linkedId } from "./error.js";
import type { Site } from "./site.js";

/** Answers with a stored screenshot, which only this server's pages may show. */
export const sendScreenshot = (context: Context, data: Buffer) =>
  context.body(new Uint8Array(data), 200, {
    "content-type": SCREENSHOT_TYPE,
    "cache-control": "no-store",
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "x-robots-tag": "noindex",
  });

export function addScreenshots({ pages, db, needs, done }: Site): void {
  const route = paths.screenshot(":issueId", ":screenshotId");

  pages.get(route, needs("feedback:read"), async (context) => {
    const screenshotId = linkedId(context.req.param("screenshotId"));
    const { image } = await callerTracker(db, context.var.visitor).getScreenshot({ screenshotId });
    return sendScreenshot(context, Buffer.from(image.data, "base64"));
  });

  pages.post(route, needs("feedback:write"), async (context) => {
    const issueId = linkedId(context.req.param("issueId"));
    const screenshotId = linkedId(context.req.param("screenshotId"));
    await callerTracker(db, context.var.visitor).deleteScreenshot({ screenshotId });
    return done(context, paths.report(issueId), "screenshotDeleted");
  });
}
