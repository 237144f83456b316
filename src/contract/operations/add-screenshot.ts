import * as z from "zod";
import { issueId } from "../inputs.js";
import { defineOperation } from "../operation.js";
import { type CleanImage, LARGEST_IMAGE_MB, MOST_SCREENSHOTS } from "../screenshots.js";

export const addScreenshot = defineOperation({
  name: "add_screenshot",
  title: "Add a screenshot",
  description: `Adds one of a report's ${MOST_SCREENSHOTS} screenshots. The body is a PNG, JPEG or WebP file of at most ${LARGEST_IMAGE_MB} MB. The same image again is a safe retry.`,
  scopes: ["feedback:write"],
  effect: "adds",
  offeredBy: "ours",
  audience: "scripts",
  route: { method: "post", path: "/feedback/{issueId}/screenshots", upload: true },
  input: z.strictObject({ issueId }),
  localInput: z.strictObject({ issueId, image: z.custom<CleanImage>() }),
  output: ({ screenshot }) => ({ screenshot }),
});
