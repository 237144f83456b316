import * as z from "zod";
import { hasCode } from "../../core/contract/errors.js";
import type { Account } from "../../core/linking/pull-requests.js";
import { remembered } from "../../runtime/retry/remembered.js";
import type { GitHubApi } from "./api.js";

const JOB_TOKEN_LOGIN = "github-actions[bot]";
const purpose = { to: "say whose token this is", needs: "metadata: read" };
const account = z.object({ login: z.string() });

/** GraphQL refuses with status 200 and a list of errors. */
const viewerReply = z.union([
  z.object({ data: z.object({ viewer: account }) }).transform(({ data }) => data.viewer),
  z
    .object({ errors: z.array(z.object({ type: z.literal("FORBIDDEN") })) })
    .transform(() => undefined),
]);

/** A refusal says what kind of token this is not. Any other failure says nothing. */
function unlessRefused(error: unknown): undefined {
  if (hasCode(error, "forbidden", "not_found")) return undefined;
  throw error;
}

/** Knows which account a token comments as. It asks only when it must, and keeps the answer. */
export function identity(api: GitHubApi, known: string | undefined) {
  let self = known;

  const askUser = remembered(async () => {
    const user = await api
      .request({ ...purpose, route: "GET /user", reply: account })
      .catch(unlessRefused);
    return user?.login;
  });

  const askGitHubApp = remembered(async () => {
    const parameters = { query: "{ viewer { login } }" };
    const viewer = await api
      .request({ ...purpose, route: "POST /graphql", parameters, reply: viewerReply })
      .catch(unlessRefused);
    return viewer?.login.replace(/(\[bot\])?$/, "[bot]");
  });

  return {
    learn({ login }: Account) {
      self = login;
    },
    async isSelf({ login, isBot }: Account): Promise<boolean> {
      const is = (name: string | undefined) => name?.toLowerCase() === login.toLowerCase();
      const user = self ?? (await askUser());
      if (user) return is(user);
      // GET /user refuses an installation's token, be it the job's own or a GitHub App's.
      return isBot && (is(JOB_TOKEN_LOGIN) || is(await askGitHubApp()));
    },
  };
}
