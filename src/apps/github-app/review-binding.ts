import { tryTracker } from "../../adapters/opentester/try-tracker.js";
import { asFailure, hasCode } from "../../core/contract/errors.js";
import type {
  BindingInput,
  BindingReview,
  BindingSummary,
} from "../../core/contract/github-app-admin.js";
import { createFetch } from "../../runtime/http/fetch.js";
import { CALL_RETRY } from "../../runtime/jobs/retry.js";
import { REMOTE_SETTINGS } from "../../runtime/settings/groups.js";
import { readSettings } from "../../runtime/settings/read.js";
import { remoteTarget } from "../../runtime/settings/remote-target.js";
import { type Binding, fallbackOf } from "../../tracker/store/access/bindings.js";
import { type BindParts, parseBindingName } from "./bind.js";
import { lookUp } from "./look-up.js";

type Summarized = Pick<Binding, "repository" | "ownerId" | "tracker" | "excluded" | "createdAt">;

export function summaryOf(binding: Summarized, all: Summarized[]): BindingSummary {
  const trackerOf = ({ tracker }: Pick<Binding, "tracker">) => tracker ?? "this app";
  const fallback = fallbackOf(binding, all);
  return {
    repository: binding.repository,
    tracker: trackerOf(binding),
    isExcluded: binding.excluded === 1,
    isSeen: binding.ownerId !== null,
    fallback: fallback && { repository: fallback.repository, tracker: trackerOf(fallback) },
    createdAt: binding.createdAt,
  };
}

export function targetOf({ trackerUrl, trackerToken }: BindingInput, allowHttp: boolean) {
  // No environment is given, so that none of the server's own secrets can reach the binding.
  const given = { "tracker-url": trackerUrl, "tracker-token": trackerToken };
  return remoteTarget({ ...readSettings(REMOTE_SETTINGS, {}, given), "allow-http": allowHttp }, {});
}

/** All that an admin should hear before a binding is saved. */
export async function reviewBinding(
  appId: string,
  input: BindingInput,
  allowHttp: boolean,
  parts: BindParts,
): Promise<BindingReview> {
  const problems = await trackerProblems(input, allowHttp);
  let wanted, found;
  try {
    wanted = parseBindingName(input.repository);
    found = await lookUp(wanted, parts.github);
  } catch (error) {
    const repository = hasCode(error, "invalid_input")
      ? "Write the repository as OWNER/REPO or OWNER/*, such as acme/shop."
      : asFailure(error).message;
    return { problems: { repository, ...problems } };
  }
  const notFound = parts.github && found.unknown;
  if (Object.keys(problems).length > 0) return { problems, notFound };

  const { db } = parts.jobs;
  const own = await db.selectFrom("bindings").selectAll().where("appId", "=", appId).execute();
  const earlier = own.find(
    ({ repository, repositoryId }) =>
      repository === wanted.name || repositoryId === found.repositoryId,
  );
  const target = JSON.stringify(targetOf(input, allowHttp));
  if (earlier && (input.excluded ? earlier.excluded : holds(earlier, target, parts))) {
    return { problems };
  }
  return { problems, notFound, replaces: earlier && summaryOf(earlier, own) };
}

/** Whether a binding leads to this target, given as JSON. `undefined` is the app itself. */
function holds(binding: Binding, target: string | undefined, { sealer }: BindParts): boolean {
  const { id, excluded, sealedTarget } = binding;
  try {
    return !excluded && target === (sealedTarget ? sealer.open(sealedTarget, id) : undefined);
  } catch {
    // It was encrypted with another key.
    return false;
  }
}

async function trackerProblems(
  input: BindingInput,
  allowHttp: boolean,
): Promise<BindingReview["problems"]> {
  if (input.trackerToken && !input.trackerUrl) {
    return { trackerUrl: "Give the URL of the tracker that the token is for." };
  }
  try {
    const target = targetOf(input, allowHttp);
    if (target) await tryTracker(target, { fetch: createFetch(), retry: CALL_RETRY });
    return {};
  } catch (error) {
    if (hasCode(error, "unauthorized")) {
      return { trackerToken: "The tracker refused the token. Give a current one." };
    }
    const message = asFailure(error)
      .message.replaceAll("tracker-url", "the tracker URL")
      .replaceAll("tracker-token", "the tracker token")
      .replace(/^the/, "The");
    const isToken = hasCode(error, "forbidden") || message.startsWith("The tracker token");
    return isToken ? { trackerToken: message } : { trackerUrl: message };
  }
}
