import type { Checked } from "../../contract/operations.js";
import { SCREENSHOT_TYPE } from "../../contract/screenshots.js";
import { findScreenshot } from "../screenshots.js";
import type { Reading } from "../write.js";

export async function getScreenshot(reading: Reading, { screenshotId }: Checked<"getScreenshot">) {
  const { screenshot, data } = await findScreenshot(reading, screenshotId);
  return { screenshot, image: { mimeType: SCREENSHOT_TYPE, data: data.toString("base64") } };
}
