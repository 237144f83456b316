import { backlogSettingsSchema } from "../../../runtime/settings/backlog.js";
import {
  type Environment,
  VARIABLE_PREFIX,
  variableOf,
  variablesFor,
} from "../../../runtime/settings/read.js";

// GitHub allows no secret named GITHUB_*, and the runner needs its own PATH, HOME and NODE_OPTIONS.
const RESERVED = new RegExp(
  `^((GITHUB_|INPUT_|${VARIABLE_PREFIX}).*|GH_TOKEN|PATH|HOME|NODE_OPTIONS)$`,
  "i",
);

/** Whether a workflow can hand a tracker this variable, from a secret of the same name. */
export function isPassable(name: string): boolean {
  return /^[a-z_]\w*$/i.test(name) && !RESERVED.test(name);
}

/** The variables that `tracker-env` must name: `OPENTESTER_*` are always passed. */
export function namedVariables(variables: string[]): string[] {
  return variables.filter((name) => !name.startsWith("OPENTESTER_"));
}

/** The variable from which `mcp` takes the token to read GitHub, when it follows the hosted OpenTester. */
export const gitHubTokenVariable = (env: Environment) =>
  variablesFor("github-token").find((name) => env[name]) ?? "GITHUB_TOKEN";

/** A tool that is listed only where its variables are set. */
export interface OptionalTool {
  name: string;
  /** What a token needs in order to use it on our own tracker. */
  scope: string;
  /** Those of its variables that are set. */
  variables: string[];
}

/** The optional tools that an environment turns on. */
export function optionalToolsIn(env: Environment): OptionalTool[] {
  const ifSet = (...names: string[]) => names.filter((name) => env[name]);
  const when = (first: string, others: string[]) => (env[first] ? ifSet(first, ...others) : []);
  const backlog = env.BACKLOG_BASE_URL ? ifSet(...Object.keys(backlogSettingsSchema.shape)) : [];
  const github = when(variableOf("pull-request-repos"), [
    ...variablesFor("github-token"),
    ...variablesFor("github-api-url"),
  ]);
  const google = /^(false|0)$/i.test(env[variableOf("developer-connect")] ?? "")
    ? []
    : when(variableOf("developer-connect"), [
        "GOOGLE_APPLICATION_CREDENTIALS",
        "GOOGLE_CLOUD_QUOTA_PROJECT",
      ]);
  return [
    { name: "get_issue_context", scope: "backlog:read", variables: backlog },
    {
      name: "open-repo-pull-request",
      scope: "pull-requests:write",
      variables: [...github, ...google],
    },
  ].filter(({ variables }) => variables.length > 0);
}
