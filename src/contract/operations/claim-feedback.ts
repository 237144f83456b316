import * as z from "zod";
import { integer, requiredText } from "../fields.js";
import { issueIds } from "../inputs.js";
import { defineOperation } from "../operation.js";
import { attempt } from "../triage.js";

export const claimFeedback = defineOperation({
  name: "claim_feedback",
  title: "Claim reports",
  description:
    "Takes reports, all or none, so that other agents are not offered them. Call it before any work. On conflict another agent has them: choose others. The same claimId renews. overlaps names live change requests on them.",
  scopes: ["work-items:write"],
  effect: "adds",
  offeredBy: "ours",
  audience: "agents",
  route: { method: "put", path: "/claims/{claimId}" },
  input: z.strictObject({
    issueIds,
    claimId: requiredText(100).describe("A fresh UUID; keep it to renew or release"),
    minutes: integer(0, 1440).default(120).describe("Default 120; 0 releases"),
  }),
  output: () => ({
    claim: z.object({
      claimId: z.string(),
      issueIds: z.array(z.guid()),
      /** Null once it is released. */
      expiresAt: z.iso.datetime().nullable(),
    }),
    /** Empty without `work-items:read`. */
    overlaps: z.array(attempt()),
  }),
  refusals: { missing: "report", conflict: "Another agent has claimed a report. Choose others." },
});
