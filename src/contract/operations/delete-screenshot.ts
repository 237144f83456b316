import * as z from "zod";
import { screenshotId } from "../inputs.js";
import { defineOperation } from "../operation.js";

export const deleteScreenshot = defineOperation({
  name: "delete_screenshot",
  title: "Delete a screenshot",
  description:
    "Deletes a screenshot for good. `deleted` is false if the app has none with that ID.",
  scopes: ["feedback:write"],
  effect: "changes",
  offeredBy: "ours",
  audience: "scripts",
  route: { method: "delete", path: "/screenshots/{screenshotId}" },
  input: z.strictObject({ screenshotId }),
  output: () => ({ deleted: z.boolean() }),
});
