import { join } from "shlex";
import { NAME } from "../../../runtime/package.js";
import { TOKEN_VARIABLE } from "../../../runtime/settings/read.js";
import { flagsFor, takesOAuth } from "./merge-entry.js";
import type { Plan } from "./plan.js";
import { CHECK_NAME, PLACEHOLDER_REF } from "./workflow.js";

export interface Step {
  text: string;
  commands: string[];
}

/** The variables that hold the tracker's credentials. */
export const variablesNeeded = ({ tracker }: Plan): string[] =>
  "url" in tracker ? [TOKEN_VARIABLE] : tracker.variables;

/** Sets the secrets that the workflows read the tracker's credentials from, by whatever names. */
export function secretCommands({ tracker, workflows }: Plan): string[] {
  const keys = "url" in tracker ? ["tracker-url", "tracker-token"] : tracker.variables;
  const uses = workflows.matchAll(/([\w-]+): +["']?\$\{\{ *secrets\.(\w+)/g);
  const names = [...uses].flatMap(([, key = "", name = ""]) => (keys.includes(key) ? [name] : []));
  return [...new Set(names)].map((name) => `gh secret set ${name}`);
}

/** All that is left to do once the files are written, in order. */
export function nextSteps(plan: Plan): Step[] {
  const { tracker, workflows } = plan;
  const scopes = [
    "feedback:read work-items:read work-items:write",
    ...(/^ *on-merge: +["']?nothing/m.test(workflows) ? [] : ["feedback:write"]),
  ];
  const agentScopes = plan.tools.map(({ scope }) => ` --scope ${scope}`).join("");
  const byOAuth = "url" in tracker && takesOAuth(tracker.url);
  // A skill is added by its folder, to keep the command short.
  const written = plan.changes.flatMap(({ path, content }) =>
    content === undefined ? [] : [path.replace(/(\/skills\/[^/]+)\/.*/, "$1")],
  );
  const when = (condition: boolean, ...commands: string[]) => (condition ? commands : []);
  return [
    {
      text: "Push a copy of this package to GitHub, with its dist/, and name it:",
      commands: when(
        workflows.includes(PLACEHOLDER_REF),
        `${join([NAME, "init", ...flagsFor(tracker)])} --action-ref OWNER/REPO@REF`,
      ),
    },
    {
      text: "Create a token, on the machine that has the tracker's database:",
      commands: when(
        "url" in tracker,
        `${NAME} token create --name github --scope ${scopes.join(" ")}`,
      ),
    },
    { text: "Give the workflows their secrets:", commands: secretCommands(plan) },
    {
      text:
        "url" in tracker
          ? "Set that token here too, for doctor:"
          : "Set these variables here, and where your agent starts:",
      commands: variablesNeeded(plan).map((name) => `export ${name}=...`),
    },
    {
      text: "Also set a token that can read pull requests and contents, so that agents see closed and reverted fixes:",
      commands: when("command" in tracker, `export ${plan.gitHubTokenVariable}=...`),
    },
    {
      text: "Check the set-up:",
      // doctor reaches a tracker only when the user names it.
      commands: [join([NAME, "doctor", ...flagsFor(tracker)])],
    },
    {
      text: `Create your agent's own token, and set it as ${TOKEN_VARIABLE} where the agent starts:`,
      commands: when(
        "url" in tracker && !byOAuth,
        `${NAME} token create --name agent --preset agent${agentScopes}`,
      ),
    },
    {
      text: "Commit the files, and bring them to the default branch:",
      commands: when(
        written.length > 0,
        join(["git", "add", ...new Set(written)]),
        'git commit -m "Set up OpenTester"',
      ),
    },
  ]
    .filter(({ commands }) => commands.length > 0)
    .concat(
      byOAuth
        ? {
            text: "Start your agent, and approve it in the browser. It needs no token.",
            commands: when(plan.clients.includes("codex"), `codex mcp login ${NAME}`),
          }
        : [],
    )
    .concat({
      text: `To enforce links, add "require-link: true" to the step, and require the check "${CHECK_NAME}".`,
      commands: [],
    });
}
