import * as z from "zod";
import { STAGES } from "./records.js";

/** A change request, as a report's row names it. */
export const attempt = () =>
  z.object({
    changeRequestId: z.guid(),
    pullRequestUrl: z.string().nullable(),
    stage: z.enum(STAGES),
  });

/** `issueId` is the report that it was written on, which may be a duplicate of the one shown. */
export const note = () =>
  z.object({
    issueId: z.guid(),
    author: z.string(),
    text: z.string(),
    createdAt: z.iso.datetime(),
  });
