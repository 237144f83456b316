import { randomUUID } from "node:crypto";
import { asFailure, Failure, hasCode } from "../../../core/contract/errors.js";
import { readChangeRequest, readReport } from "../../../core/contract/operations/remote-records.js";
import { isOurs, type Tracker } from "../../../core/contract/operations/tracker.js";
import { pullRequestUrl } from "../../../core/contract/pull-request-url.js";
import type { Scope } from "../../../core/contract/scopes.js";
import { counted } from "../../../core/text/escape.js";
import { NAME } from "../../../runtime/package.js";
import type { TrackerSettings } from "../../../runtime/settings/groups.js";
import { type Environment, TOKEN_VARIABLE } from "../../../runtime/settings/read.js";
import { remoteTarget } from "../../../runtime/settings/remote-target.js";
import type { Settings } from "../../../runtime/settings/schema.js";
import { withTracker } from "../shared/connect.js";
import { attempt, type Check, failed, ok, skipped, warning } from "./check.js";

export const TRACKER = "Tracker";

type Probe = [scope: Scope, run: (tracker: Tracker) => Promise<string>];

/** Proves a writing scope on a record that cannot exist, so that nothing is written. */
async function onMissingRecord(write: (id: string) => Promise<unknown>) {
  try {
    await write(randomUUID());
  } catch (error) {
    if (hasCode(error, "not_found")) return "Allowed. Nothing was written.";
    throw error;
  }
  throw new Failure("unexpected_response", "The tracker accepted a record that does not exist.");
}

const url = pullRequestUrl({ owner: NAME, repo: "doctor", number: 1 });

const PROBES: Probe[] = [
  [
    "feedback:read",
    async (tracker) => `${counted((await tracker.listFeedback({ limit: 1 })).total, "report")}.`,
  ],
  [
    "work-items:read",
    async (tracker) =>
      `${counted((await tracker.listChangeRequests({ limit: 1 })).total, "change request")}.`,
  ],
  [
    "work-items:write",
    (tracker) =>
      onMissingRecord((changeRequestId) => tracker.attachPullRequest({ changeRequestId, url })),
  ],
];

/** Pull requests are linked without this scope, so its lack fails nothing. */
async function checkMarking(tracker: Tracker): Promise<Check> {
  const name = "Scope feedback:write";
  if (!(await tracker.offers("claim_feedback"))) {
    return skipped(name, "This tracker offers no way to mark reports fixed.");
  }
  try {
    if (await tracker.offers("update_feedback")) {
      const mark = (id: string) => tracker.updateFeedback({ issueIds: [id], status: "fixed" });
      return ok(name, await onMissingRecord(mark));
    }
  } catch (error) {
    if (!hasCode(error, "forbidden")) throw error;
  }
  return warning(
    name,
    "This token links pull requests, but cannot mark their reports fixed.",
    `Give the Action a token that can: ${NAME} token create --name github --preset action`,
  );
}

export async function checkTracker(
  settings: TrackerSettings & Pick<Settings, "on-merge">,
  env: Environment,
): Promise<Check[]> {
  const marksFixed = settings["on-merge"] === "fixed";
  return attempt(TRACKER, "Correct the tracker's settings.", async () => {
    if (remoteTarget(settings, env)) {
      const fix = settings["tracker-url"]
        ? `Check tracker-url, and set ${TOKEN_VARIABLE} to a current token of that tracker.`
        : "Run tracker-command by hand, and check that its variables are set here and named in tracker-env.";
      return withTracker(settings, env, (tracker) => probeRemote(tracker, marksFixed, fix));
    }
    const { checkDatabase } = await import("./database.js");
    const fix = "Correct the database or app setting, or name a remote tracker.";
    const local = await attempt(TRACKER, fix, () => checkDatabase(TRACKER, settings));
    return [...local, skipped("Scopes", "A local tracker needs no token.")];
  });
}

async function probeRemote(tracker: Tracker, marksFixed: boolean, fix: string): Promise<Check[]> {
  const scopes = PROBES.map(([scope]) => scope).join(" ");
  const newToken = `Use a token with that scope. On your own tracker: ${NAME} token create --name NAME --scope ${scopes}`;
  const failures: Failure[] = [];
  const checks = await Promise.all(
    PROBES.map(async ([scope, run]) => {
      const name = `Scope ${scope}`;
      try {
        return ok(name, await run(tracker));
      } catch (error) {
        failures.push(asFailure(error));
        return failed(name, error, hasCode(error, "forbidden") ? newToken : fix);
      }
    }),
  );
  // When every probe fails with the same message, the connection is at fault, and not a scope.
  const [first] = failures;
  if (failures.filter(({ message }) => message === first?.message).length === PROBES.length) {
    return [failed(TRACKER, first, fix), skipped("Scopes", "The tracker must answer first.")];
  }
  if (!(await isOurs(tracker))) checks.push(...(await checkFields(tracker)));
  if (marksFixed) checks.push(await checkMarking(tracker));
  return [ok(TRACKER, `Reached ${tracker.description}.`), ...checks];
}

/** What is lost without each field that we look for. */
const REPORT_LOSSES = {
  id: "no report can be offered or claimed",
  kind: "every report counts as a bug",
  title: "a report's first line stands in for it",
  appVersion: "a regression cannot be told from an old report",
  createdAt: "reports are dated when they are first seen",
  updatedAt: "a report that is marked fixed and reopened between two readings is not offered again",
};
const CHANGE_REQUEST_LOSSES = {
  issueIds: "reports are offered although they have a change request",
  title: "no follow-up can be filed",
  instructions: "no follow-up can be filed",
};

/** Which fields of a remote tracker's newest records we can read. A list that fails has its own check. */
async function checkFields(tracker: Tracker): Promise<Check[]> {
  const reports = await tracker.listFeedback({}).catch(() => undefined);
  const requests = await tracker.listChangeRequests({}).catch(() => undefined);
  return [
    check("Report fields", REPORT_LOSSES, reports?.feedback.map(readReport)),
    check(
      "Change request fields",
      CHANGE_REQUEST_LOSSES,
      requests?.changeRequests.map(readChangeRequest),
    ),
  ];
}

function check(
  name: string,
  losses: Record<string, string>,
  records: Record<string, unknown>[] = [],
): Check {
  if (records.length === 0) return skipped(name, "There is no record to read them from.");
  const has = (field: string) => records.some((record) => record[field] !== undefined);
  const found = `Found ${Object.keys(losses).filter(has).join(", ") || "none"}.`;
  const lost = Object.entries(losses).filter(([field]) => !has(field));
  if (lost.length === 0) return ok(name, found);
  return warning(
    name,
    [found, ...lost.map(([field, loss]) => `Without ${field}, ${loss}.`)].join(" "),
    "Report the names of this tracker's fields to opentester-link's maintainers.",
  );
}
