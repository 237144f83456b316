import { isCopy } from "./holds.js";
import type { Findings, Hold, Result, Verdict } from "./outcome.js";
import type { Policy } from "./policy.js";

const COUNTED_AS: Record<ReturnType<typeof countedAs>, string> = {
  linked: "linked",
  abandoned: "abandoned",
  reverted: "reverted",
  would_link: "would be linked",
  held: "held",
  conflict: "in conflict",
  not_found: "not found",
  error: "failed",
};

/** These wait for a person, so `require-link` fails on them. */
const WAITING: Hold[] = ["untrusted", "draft", "no_secrets"];

function countedAs({ outcome, setback }: Result) {
  return setback ?? outcome;
}

/** Such as `["2 linked", "1 held"]`. */
export function countOutcomes(results: Result[]): string[] {
  return Object.entries(COUNTED_AS).flatMap(([outcome, words]) => {
    const count = results.filter((result) => countedAs(result) === outcome).length;
    return count > 0 ? [`${count} ${words}`] : [];
  });
}

export function judge(findings: Findings, policy: Policy): Verdict {
  const { results, ignored, titleIds, affected, limit, problems } = findings;
  const broken =
    limit !== undefined ||
    problems.length > 0 ||
    results.some(
      ({ outcome, source }) =>
        outcome === "error" || (source === "body" && ["conflict", "not_found"].includes(outcome)),
    );
  const waiting = results.some(
    (result) => result.outcome === "held" && WAITING.includes(result.reason),
  );
  const linked = results.some(({ outcome }) => outcome === "linked" || outcome === "would_link");
  const unmet = policy["require-link"] && (waiting || !linked);
  const exemption = unmet ? findExemption(findings, policy) : undefined;

  const counts = countOutcomes(results);
  const undone = affected.filter(({ stage }) => stage === "reverted").length;
  const more = {
    undone,
    restored: affected.length - undone,
    ignored: ignored.length + titleIds.length,
  };
  for (const [words, count] of Object.entries(more))
    if (count > 0) counts.push(`${count} ${words}`);
  const headline = [
    `${counts.join(", ") || (limit || broken ? "Nothing was linked" : "No change request is named")}.`,
    results.some(({ reason }) => reason === "not_verified") && "Not verified with the tracker.",
    unmet && (exemption ? `No link is required: ${exemption}.` : "A link is required."),
  ];
  return {
    passed: !broken && (!unmet || exemption !== undefined),
    headline: headline.filter(Boolean).join(" "),
    wantsReference: unmet && !exemption && !broken && results.length === 0,
  };
}

function findExemption({ pull, none }: Findings, policy: Policy): string | undefined {
  if (none) return 'the body says "OpenTester: none"';
  if (pull.state === "closed") return "the pull request is closed";
  if (!pull.isFromFork && isCopy(pull, policy)) return "its author or branch is on an ignore list";
  return undefined;
}
