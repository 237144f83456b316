import { randomUUID } from "node:crypto";
import { asFailure, Failure, hasCode } from "../../../core/contract/errors.js";
import type { Tracker } from "../../../core/contract/operations/tracker.js";
import { pullRequestUrl } from "../../../core/contract/pull-request-url.js";
import type { Scope } from "../../../core/contract/scopes.js";
import { counted } from "../../../core/text/escape.js";
import { NAME } from "../../../runtime/package.js";
import type { TrackerSettings } from "../../../runtime/settings/groups.js";
import { TOKEN_VARIABLE } from "../../../runtime/settings/read.js";
import { remoteTarget } from "../../../runtime/settings/remote-target.js";
import type { Settings } from "../../../runtime/settings/schema.js";
import { withTracker } from "../shared/connect.js";
import { attempt, type Check, failed, ok, skipped } from "./check.js";

export const TRACKER = "Tracker";

type Probe = [scope: Scope, run: (tracker: Tracker) => Promise<string>];

/** Proves a writing scope on a change request that cannot exist, so that nothing is written. */
async function onMissingRecord(
  write: (link: { changeRequestId: string; url: string }) => Promise<unknown>,
) {
  const url = pullRequestUrl({ owner: NAME, repo: "doctor", number: 1 });
  let reply: unknown;
  try {
    reply = await write({ changeRequestId: randomUUID(), url });
  } catch (error) {
    if (hasCode(error, "not_found")) return "Allowed. Nothing was written.";
    throw error;
  }
  throw reply === undefined
    ? new Failure(
        "forbidden",
        "The tracker does not offer complete_change_request, which on-merge needs.",
      )
    : new Failure(
        "unexpected_response",
        "The tracker accepted a change request that does not exist.",
      );
}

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
  ["work-items:write", (tracker) => onMissingRecord((link) => tracker.attachPullRequest(link))],
];
const ON_MERGE: Probe = [
  "feedback:write",
  (tracker) => onMissingRecord((link) => tracker.completeChangeRequest(link)),
];

export async function checkTracker(
  settings: TrackerSettings & Pick<Settings, "on-merge">,
): Promise<Check[]> {
  const probes = settings["on-merge"] === "fixed" ? [...PROBES, ON_MERGE] : PROBES;
  return attempt(TRACKER, "Correct the tracker's settings.", async () => {
    if (remoteTarget(settings, process.env)) {
      const fix = settings["tracker-url"]
        ? `Check tracker-url, and set ${TOKEN_VARIABLE} to a current token of that tracker.`
        : "Run tracker-command by hand, and check that its variables are set here and named in tracker-env.";
      return withTracker(settings, (tracker) => probeRemote(tracker, probes, fix));
    }
    const { checkDatabase } = await import("./database.js");
    const fix = "Correct the database or app setting, or name a remote tracker.";
    const local = await attempt(TRACKER, fix, () => checkDatabase(TRACKER, settings));
    return [...local, skipped("Scopes", "A local tracker needs no token.")];
  });
}

async function probeRemote(tracker: Tracker, probes: Probe[], fix: string): Promise<Check[]> {
  const scopes = probes.map(([scope]) => scope).join(" ");
  const newToken = `Use a token with that scope. On your own tracker: ${NAME} token create --name NAME --scope ${scopes}`;
  const failures: Failure[] = [];
  const checks = await Promise.all(
    probes.map(async ([scope, run]) => {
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
  if (failures.filter(({ message }) => message === first?.message).length === probes.length) {
    return [failed(TRACKER, first, fix), skipped("Scopes", "The tracker must answer first.")];
  }
  return [ok(TRACKER, `Reached ${tracker.description}.`), ...checks];
}
