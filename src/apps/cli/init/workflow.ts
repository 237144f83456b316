import { stringify } from "yaml";
import { InputError } from "../../../core/contract/errors.js";
import { TOKEN_VARIABLE } from "../../../runtime/settings/read.js";
import type { Settings } from "../../../runtime/settings/schema.js";
import { namedVariables } from "./variables.js";

/** A tracker as a committed file may name it: variables by name, and no secret. */
export type TrackerChoice =
  { url: string; allowHttp?: boolean } | { command: string; variables: string[] };

/** What the user has asked of the Action's step. */
export interface StepChoice {
  tracker: TrackerChoice;
  /** Unset: a marked placeholder in a new workflow, and no change to an existing one. */
  actionRef?: string | undefined;
  /** Unset: the Action's default in a new workflow, and no change to an existing one. */
  onMerge?: Settings["on-merge"] | undefined;
}

export const WORKFLOW_PATH = ".github/workflows/opentester-link.yml";
export const SWEEP_PATH = ".github/workflows/opentester-link-sweep.yml";
export const CHECK_NAME = "OpenTester link";
// No public account can have an underscore in its name, so this can never run a stranger's code.
export const PLACEHOLDER_REF = "YOUR_ORG/opentester-link@YOUR_REF";
export const PLACEHOLDER_NOTE = " PLACEHOLDER: name your copy of the Action";

const secret = (name: string) => `\${{ secrets.${name} }}`;

function text(name: string, value: string): string {
  if (!value.includes("${{")) return value;
  throw new InputError(`${name} holds "\${{", which GitHub would evaluate. Remove it.`);
}

/** What the Action's step needs in order to reach a tracker. */
export function trackerStep(
  tracker: TrackerChoice,
): Record<"with" | "env", Record<string, string | true>> {
  if ("url" in tracker) {
    const inputs = {
      "tracker-url": text("tracker-url", tracker.url),
      "tracker-token": secret(TOKEN_VARIABLE),
      ...(tracker.allowHttp && { "allow-http": true as const }),
    };
    return { with: inputs, env: {} };
  }
  const named = namedVariables(tracker.variables).join(",");
  return {
    with: {
      "tracker-command": text("tracker-command", tracker.command),
      ...(named && { "tracker-env": named }),
    },
    env: Object.fromEntries(tracker.variables.map((name) => [name, secret(name)])),
  };
}

/** The end of a job that runs the Action. */
function runAction({ tracker, actionRef, onMerge }: StepChoice, more = {}): string {
  const { with: inputs, env } = trackerStep(tracker);
  const settings = {
    with: { ...inputs, ...(onMerge === "nothing" && { "on-merge": onMerge }), ...more },
    ...(Object.keys(env).length > 0 && { env }),
  };
  const uses = actionRef
    ? stringify(text("action-ref", actionRef), { lineWidth: 0 }).trimEnd()
    : `${PLACEHOLDER_REF} #${PLACEHOLDER_NOTE}`;
  return `    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: ${uses}
${stringify(settings, { lineWidth: 0 }).replace(/^(?=.)/gm, "        ")}`;
}

const PERMISSIONS = `permissions:
  contents: read
  pull-requests: write`;

export const linkWorkflow = (choice: StepChoice) => `name: OpenTester

on:
  pull_request:
    types: [opened, edited, synchronize, reopened, ready_for_review, closed]
  issue_comment:
    types: [created, edited]
  merge_group:
  push:
    branches: [main, master, develop, "release/**"]
  release:
    types: [published, released, deleted]

${PERMISSIONS}

# No cancel-in-progress: a cancelled run can block a merge.
# Other comments get a group of their own, so that they never displace a waiting command.
concurrency:
  group: >-
    opentester-link-\${{ github.event_name }}-\${{ github.event.pull_request.number
    || (startsWith(github.event.comment.body, '/opentester') && github.event.issue.number)
    || github.run_id }}

jobs:
  link:
    # Require the check "${CHECK_NAME}". Other events use another name, so they cannot pass it.
    name: >-
      \${{ (startsWith(github.event_name, 'pull_request') || github.event_name == 'merge_group')
      && '${CHECK_NAME}' || 'OpenTester upkeep' }}
    if: >-
      github.event_name != 'issue_comment'
      || (github.event.issue.pull_request && startsWith(github.event.comment.body, '/opentester'))
${runAction(choice)}`;

export const sweepWorkflow = (choice: StepChoice) => `name: OpenTester sweep

# Takes the pull requests, pushes and releases that got no run. It has a file of its own because GitHub
# disables a workflow with a schedule after 60 idle days in a public repository.
on:
  schedule:
    - cron: "23 */6 * * *"
  workflow_dispatch:
    inputs:
      sweep-days:
        description: How many days back to take merged pull requests
        required: false

${PERMISSIONS}

jobs:
  sweep:
${runAction(choice, { "sweep-days": "${{ inputs.sweep-days }}" })}`;
