import * as z from "zod";
import { requiredText, uuid } from "../fields.js";
import { issueIds, LONGEST_TEXT, status } from "../inputs.js";
import { defineOperation } from "../operation.js";

// Some clients refuse a schema with two types, so "" is published as the way to say null.
const duplicateOf = z.preprocess(
  (value: string | null) => value ?? "",
  z
    .string()
    .toLowerCase()
    .refine(
      (value) => value === "" || uuid().safeParse(value).success,
      'must be the UUID of a report, or "" to undo',
    ),
);

export const updateFeedback = defineOperation({
  name: "update_feedback",
  title: "Triage reports",
  description:
    "Sets reports' status, marks them as duplicates, or adds a note for the next agent. A duplicate follows its original's status and is not offered. A fixed or closed report is not offered either: if unsure, leave only a note.",
  scopes: ["feedback:write"],
  effect: "changes",
  offeredBy: "ours",
  audience: "agents",
  route: { method: "patch", path: "/feedback" },
  input: z
    .strictObject({
      issueIds,
      status: status.optional(),
      duplicateOf: duplicateOf.optional().describe('The original\'s UUID, or "" to undo'),
      note: requiredText(LONGEST_TEXT).optional().describe("1-10000 characters"),
    })
    .refine(
      ({ status, duplicateOf, note }) => (status ?? duplicateOf ?? note) !== undefined,
      "needs status, duplicateOf or note",
    )
    .refine(({ status, duplicateOf }) => !status || !duplicateOf, {
      path: ["status"],
      error: "cannot go with duplicateOf, since a duplicate has its original's; leave it out",
    })
    .refine(({ issueIds, duplicateOf = "" }) => !issueIds.includes(duplicateOf), {
      path: ["duplicateOf"],
      error: "must not be among issueIds, since a report is no duplicate of itself",
    }),
  output: () => ({
    feedback: z.array(z.object({ id: z.guid(), status, duplicateOf: z.guid().nullable() })),
  }),
  refusals: {
    missing: "report",
    conflict: "A duplicate has its original's status, and cannot be that report's original.",
  },
});
