import { randomUUID } from "node:crypto";
import { Failure } from "../../../src/core/contract/errors.js";
import { readHeader } from "../../../src/core/linking/comment-header.js";
import { decide } from "../../../src/core/linking/plan.js";
import { POLICY_SETTINGS } from "../../../src/runtime/settings/groups.js";
import { readSettings } from "../../../src/runtime/settings/read.js";

const [A, B, OURS] = [randomUUID(), randomUUID(), randomUUID()];
const NAMES = { [A]: "A", [B]: "B", [OURS]: "ours" };
const FORBIDDEN = new Failure("forbidden", "No.");
const DOWN = new Failure("unavailable", "Later.");

const record = (id, number, fields) => ({
  id,
  title: "Keep the draft",
  instructions: "Save it.",
  issueIds: [randomUUID()],
  pullRequestUrl: number ? `https://github.com/acme/shop/pull/${number}` : null,
  ...fields,
});
const free = (fields) => ({ state: "free", record: record(A, 0, fields), held: [], attempts: [] });
/** A is linked to #1, and its replacement B, if there is a second fate, to #2. */
function taken(...fates) {
  const attempts = fates.map((fate, n) => ({ fate, record: record([A, B][n], n + 1) }));
  return { state: "taken", record: attempts[0].record, held: [], attempts };
}
const ours = { ...free(), state: "ours", record: record(A, 9) };
const holding = (kind, standing) => ({ ...standing, held: [{ kind, record: record(OURS, 9) }] });

/** The decision on A for #9, in a few words. */
function decision({ standing = free(), pull, policy, request, header = [], ...rest }) {
  const facts = {
    pull: {
      owner: "acme",
      repo: "shop",
      number: 9,
      state: "open",
      title: "Fix",
      headBranch: "fix",
      author: { login: "maintainer" },
      ...pull,
    },
    policy: readSettings(POLICY_SETTINGS, {}, { ...policy }),
    conversation: { header: readHeader(header) },
    standings: new Map(rest.hasTracker === false ? [] : [[A, standing]]),
    hasTracker: true,
    trusted: true,
    keepsFacts: true,
    affects: [],
    ...rest,
  };
  const asked = { id: A, source: "body", kind: "reference", commanded: false, ...request };
  const { result, step } = decide(asked, facts);
  const words = step
    ? [step.followUp?.kind ?? "attach", NAMES[step.changeRequestId]]
    : [result.outcome, result.reason, result.fate, NAMES[result.continuedAs]];
  return words.filter(Boolean).join(" ");
}

const command = { request: { commanded: true } };
const goOn = { request: { commanded: true, kind: "continue" } };
const part = { request: { kind: "part" } };
const strict = { policy: { "on-conflict": "fail" } };
const draft = { pull: { isDraft: true } };
const closed = { pull: { state: "closed" } };
const onBranch = (headBranch) => ({ pull: { headBranch } });
const by = (login) => ({ pull: { author: { login } } });
const secretless = { hasTracker: false };

test.each([
  ["a free one", {}, "attach A"],
  ["one that we have", { standing: ours }, "linked"],
  ["one that we have, under a hold", { standing: ours, ...closed, trusted: false }, "linked"],
  ["an unknown one", { standing: { state: "missing" } }, "not_found"],
  ["a report's ID", { standing: { state: "missing", isFeedback: true } }, "not_found feedback"],
  ["a withdrawn one", { standing: free({ stage: "withdrawn" }) }, "conflict withdrawn"],
  [
    "another tracker's stage",
    { standing: free({ stage: "withdrawn" }), keepsFacts: false },
    "attach A",
  ],
  ["an outage", { standing: { state: "failed", failure: DOWN }, ...draft }, "error unavailable"],
  ["a token that cannot read", { standing: { state: "denied", failure: FORBIDDEN } }, "attach A"],
  [
    "the same, for a part",
    { standing: { state: "denied", failure: FORBIDDEN }, ...part },
    "error forbidden",
  ],
  [
    "the same, for a draft",
    { standing: { state: "denied", failure: FORBIDDEN }, ...draft },
    "held draft",
  ],
  ["a refused attach", { standing: { state: "refused" } }, "conflict unknown"],

  ["closed", closed, "held closed"],
  ["closed, with the command", { ...closed, ...goOn }, "held closed"],
  ["a backport", onBranch("backport/12-to-1.x"), "held copied"],
  ["a release", onBranch("release-please--branches--main"), "held copied"],
  ["the Revert button's branch", onBranch("revert-12-fix/draft"), "held copied"],
  ["a branch that only looks like it", onBranch("revert-button-fix"), "attach A"],
  ["a dependency update", by("Renovate[bot]"), "held copied"],
  ["a merge queue's batch", by("mergify[bot]"), "held copied"],
  [
    "a branch on the repository's own list",
    { ...onBranch("sync/b"), policy: { "ignore-branches": "sync/{a,b}" } },
    "held copied",
  ],
  [
    "one that this list replaces",
    { ...onBranch("release/2"), policy: { "ignore-branches": "sync/*" } },
    "attach A",
  ],
  ["a stranger", { trusted: false, ...draft }, "held untrusted"],
  ["an unread permission", { trusted: FORBIDDEN }, "error forbidden"],
  ["a draft", draft, "held draft"],
  ["a draft under link-drafts", { ...draft, policy: { "link-drafts": true } }, "attach A"],
  ["a draft that would conflict", { ...draft, standing: taken("open") }, "held draft open"],
  ["a draft that would replace", { ...draft, standing: taken("closed") }, "held draft"],
  [
    "the command, over every other hold",
    { pull: { isDraft: true, headBranch: "backport/x" }, trusted: false, ...command },
    "attach A",
  ],
  ["no secrets", { ...secretless, trusted: FORBIDDEN }, "held no_secrets"],
  ["no secrets, and a stranger", { ...secretless, trusted: false }, "held untrusted"],
  [
    "no secrets, and our record",
    { ...secretless, header: [`<!-- linked: ${A} -->`] },
    "linked not_verified",
  ],
  [
    "the same, of a follow-up",
    { ...secretless, header: [`<!-- follow-ups: ${A}:part:${OURS} -->`] },
    "linked not_verified ours",
  ],
  [
    "a record below the header",
    { ...secretless, header: [`x\n\n<!-- linked: ${A} -->`] },
    "held no_secrets",
  ],

  ...["closed", "abandoned", "reverted"].flatMap((fate) => [
    [`${fate}, with on-conflict: fail`, { standing: taken(fate), ...strict }, `conflict ${fate}`],
    [`${fate}, by default`, { standing: taken(fate) }, "replacement A"],
    [`${fate}, with continue`, { standing: taken(fate), ...goOn }, "replacement A"],
  ]),
  ...["open", "merged", "unknown"].flatMap((fate) => [
    [`${fate}, by default`, { standing: taken(fate), ...command }, `conflict ${fate}`],
    [`${fate}, with continue`, { standing: taken(fate), ...goOn }, "beside A"],
  ]),
  ["continue on a free one", goOn, "attach A"],
  ["a chain that has ended", { standing: taken("closed", "reverted") }, "replacement B"],
  ["a chain with a live end", { standing: taken("closed", "open") }, "conflict open"],
  ["a chain whose start was reopened", { standing: taken("open", "closed") }, "conflict open"],
  ["a follow-up that we have", { standing: holding("beside", taken("closed")) }, "linked ours"],
  ["a stranger's replacement", { standing: taken("closed"), trusted: false }, "held untrusted"],
  ["the revert itself", { standing: taken("reverted"), affects: [1] }, "held copied reverted"],
  [
    "what may be the revert",
    { standing: taken("reverted"), pull: { merge: {} }, historyFailure: DOWN },
    "error unavailable",
  ],
  [
    "an open revert that repeats the ID",
    { standing: taken("reverted"), pull: { title: 'Revert "Fix"' } },
    "held copied reverted",
  ],
  ["the revert of a revert", { standing: taken("reverted"), affects: [5] }, "replacement A"],

  ["a part of a free one", part, "part A"],
  ["a part of a taken one", { ...part, standing: taken("merged") }, "part A"],
  ["a part that we have", { ...part, standing: holding("part", free()) }, "linked ours"],
  ["a part that becomes the whole", { standing: holding("part", free()) }, "attach A"],
  [
    "a record that cannot be copied",
    { ...part, standing: free({ issueIds: undefined }) },
    "conflict cannot_copy",
  ],
])("%s", (_name, given, expected) => expect(decision(given)).toBe(expected));
