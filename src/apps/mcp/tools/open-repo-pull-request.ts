import { Failure } from "../../../core/contract/errors.js";
import {
  type OpenPullRequest,
  openPullRequestInput,
  PULL_REQUEST_FIELDS,
  REPOSITORY_LINK_FORM,
} from "../../../core/contract/open-pull-request.js";
import { parseRepository } from "../../../core/contract/pull-request-url.js";
import { defineTool } from "../tool.js";

interface Openers {
  gitHub: OpenPullRequest | undefined;
  developerConnect: OpenPullRequest | undefined;
}

export function openRepoPullRequest({ gitHub, developerConnect }: Openers) {
  const forms = [
    gitHub && "OWNER/REPO (GitHub)",
    developerConnect && `${REPOSITORY_LINK_FORM} (Google Developer Connect)`,
  ]
    .filter(Boolean)
    .join(" or ");
  return defineTool({
    name: "open-repo-pull-request",
    title: "Open a pull request",
    description: `Opens a pull request from a pushed branch. name is ${forms}. If the branches already have one, that is a conflict, with its URL. It links nothing: put the change request's pull_request_line in the body.`,
    scopes: ["pull-requests:write"],
    annotations: {
      readOnlyHint: false,
      destructiveHint: false,
      idempotentHint: false,
      openWorldHint: false,
    },
    input: openPullRequestInput,
    returns: PULL_REQUEST_FIELDS,
    async run({ name, pullRequest }) {
      const [open, setting] = parseRepository(name)
        ? [gitHub, "pull-request-repos"]
        : [developerConnect, "developer-connect"];
      if (open) return open(name, pullRequest);
      const message = `That form of name needs the server's ${setting} setting. Without it, give name as ${forms}.`;
      throw new Failure("forbidden", message);
    },
  });
}
