import * as z from "zod";
import { text } from "./fields.js";
import { LONGEST_TEXT } from "./inputs.js";

export const ANSWERS = ["works", "stillHappens", "detail"] as const;
export const MOST_REPLIES = 50;
export const LONGEST_QUESTION = 2000;
/** After this long, a report is offered to the agents although its tester has not answered. */
export const QUESTION_HOLDS_DAYS = 7;

/** What a tester adds to a report from its status link. */
export const replyInput = z.strictObject({
  answer: z.enum(ANSWERS),
  appVersion: text(100, z.string().trim()),
  // The team's note holds this after the answer and the version.
  text: text(LONGEST_TEXT / 2),
});

export type Reply = z.output<typeof replyInput>;

/** All that a tester learns of the team's work on a report. */
export interface Progress {
  /** A fix is on its way when it has landed, but is in no build that they could get. */
  step: "received" | "beingFixed" | "onItsWay" | "fixed" | "closed";
  /** The first version with the fix that they can update to. */
  fixedIn: string | null;
  /** Every later version that they could get has it too. */
  orLater: boolean;
  /** They run stable builds, and only a pre-release has it so far. */
  isPrereleaseOnly: boolean;
}

export const statusPath = <Key extends string>(key: Key) => `/status/${key}` as const;
