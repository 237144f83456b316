import { counted } from "../text/escape.js";
import { explainFailure } from "./explain.js";
import { headlineOf, releaseDetails, releasedIds } from "./release-summary.js";
import { fitList, listItem, renderSummary } from "./render.js";
import type { Sweep, Swept } from "./sweep.js";
import { countOutcomes } from "./verdict.js";

// A job summary holds 1 MiB.
const LARGEST_LIST_BYTES = 300_000;
const MOST_LISTS = 4;

const SKIPPED = { linked: "Linked already.", missing: "GitHub has no such pull request." };

/** One line on one pull request of a sweep. */
export function describeSwept({ number, reconciled, skipped, failures }: Swept): string {
  const errors = failures.map((failure) => explainFailure(failure));
  const headline =
    reconciled?.verdict.headline ??
    (skipped && failures.length === 0 ? SKIPPED[skipped] : "Failed.");
  return [`#${number}: ${headline}`, ...new Set(errors)].join(" ");
}

/** A sweep fails when it could not do its work, never over what a pull request says. */
export function summarizeSweep({ swept, released, left, notes, problems }: Sweep) {
  const all = swept.flatMap(({ reconciled }) => reconciled ?? []);
  const results = all.flatMap((one) => one.results);
  const failed = swept.filter(({ failures }) => failures.length > 0).length;
  const counts = countOutcomes(results).join(", ");
  const headline = [
    `Swept ${counted(swept.length, "pull request")}${counts && `: ${counts}`}.`,
    ...released.map(headlineOf),
    failed > 0 && `${counted(failed, "pull request")} had an error.`,
    ...problems.map((failure) => explainFailure(failure)),
    left > 0 && `A rate limit left ${left} unswept. Run the sweep again when it has reset.`,
  ]
    .filter(Boolean)
    .join(" ");
  const items = swept
    .filter(
      ({ reconciled: one, failures }) =>
        failures.length > 0 || one?.results.length || one?.affected.length || one?.limit,
    )
    .map((entry) => listItem([describeSwept(entry)]));
  const lists = released
    .slice(-MOST_LISTS)
    .map((one) => `${headlineOf(one)}\n\n${releaseDetails(one)}`);
  const details = [fitList(items, LARGEST_LIST_BYTES), ...lists, ...notes].join("\n\n");
  return {
    passed: failed + left + problems.length === 0,
    headline,
    notes,
    results,
    released: releasedIds(released),
    markdown: renderSummary(headline, details),
  };
}
