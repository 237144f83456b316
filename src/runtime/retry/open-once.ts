import { Failure, hasCode } from "../../core/contract/errors.js";
import type { NewPullRequest, OpenedPullRequest } from "../../core/contract/open-pull-request.js";

type Find = () => Promise<OpenedPullRequest | undefined>;

interface Host {
  /** The open pull request between the wanted branches, if there is one. */
  find: Find;
  /** Sends the request. After an unclear failure, it asks `find` before it sends again. */
  create(find: Find): Promise<OpenedPullRequest>;
}

/** Opens a pull request on a host that takes no idempotency key, and never a second one. */
export async function openOnce(wanted: NewPullRequest, host: Host): Promise<OpenedPullRequest> {
  // A caller who may not list pull requests may still open one. The host then refuses a duplicate.
  const earlier = await host.find().catch((error: unknown) => {
    if (!hasCode(error, "forbidden", "unexpected_response")) throw error;
  });
  if (earlier) throw conflict(earlier);

  const looked: { afterUnclearTry: boolean; found?: OpenedPullRequest | undefined } = {
    afterUnclearTry: false,
  };
  const opened = await host
    .create(async () => {
      looked.afterUnclearTry = true;
      return (looked.found = await host.find());
    })
    .catch(async (error: unknown) => {
      // It may have been refused as a duplicate: of our own slow first try, or of someone else's.
      if (hasCode(error, "conflict", "invalid_input")) {
        looked.found = await host.find().catch(() => undefined);
      }
      if (looked.found) return looked.found;
      if (!looked.afterUnclearTry || !(error instanceof Failure)) throw error;
      const message = `${error.message} The pull request may have been opened all the same, so look for it first.`;
      throw new Failure(error.code, message, { cause: error });
    });
  if (!looked.found || (looked.afterUnclearTry && hasWantedText(opened, wanted))) return opened;
  throw conflict(opened);
}

/** Hosts may change line ends and trim. */
export function hasWantedText(found: OpenedPullRequest, wanted: NewPullRequest): boolean {
  const words = ({ title, body }: NewPullRequest) => `${title} ${body}`.replace(/\s+/g, " ").trim();
  return words(found) === words(wanted);
}

function conflict({ htmlUrl, id }: OpenedPullRequest): Failure {
  const message = `These branches already have an open pull request: ${htmlUrl || id} (left unchanged). Use it, or push another branch.`;
  return new Failure("conflict", message);
}
