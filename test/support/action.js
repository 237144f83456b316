import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { account, JOB_TOKEN, pullJson, repositoryJson } from "./fake-github.js";
import { projectFile, startProgram } from "./process.js";
import { scratchFolder } from "./scratch.js";

export const ACTION = projectFile("dist/action/index.js");

/** Writes the event and the runner's files, and gives the environment that the runner would. */
export function actionEnv({ apiUrl, event = "pull_request", payload = {}, inputs = {}, env = {} }) {
  const folder = scratchFolder();
  const file = (name, content) => (writeFileSync(join(folder, name), content), join(folder, name));
  const given = Object.entries({ "github-token": JOB_TOKEN, ...inputs });
  return {
    GITHUB_ACTIONS: "true",
    GITHUB_API_URL: apiUrl,
    GITHUB_REPOSITORY: payload.repository?.full_name ?? "acme/shop",
    GITHUB_RUN_ATTEMPT: "1",
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: file("event.json", JSON.stringify(payload)),
    GITHUB_OUTPUT: file("output", ""),
    GITHUB_STEP_SUMMARY: file("summary", ""),
    ...Object.fromEntries(
      given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
    ),
    ...env,
  };
}

/**
 * Runs the built Action as a process, on ACTION_NODE if that is set. Gives {code, stdout, stderr,
 * summary, linked, results}.
 */
export async function runAction({ main = ACTION, ownProcess, ...options }) {
  const env = actionEnv(options);
  const run = await startProgram(main, [], { env, ownProcess, node: process.env.ACTION_NODE })
    .exited;
  const written = readFileSync(env.GITHUB_OUTPUT, "utf8").matchAll(
    /^(\w+)<<(\S+)\r?\n(.*?)\r?\n\2$/gms,
  );
  const outputs = Object.fromEntries(
    [...written].map(([, name, , json]) => [name, JSON.parse(json)]),
  );
  return { ...run, ...outputs, summary: readFileSync(env.GITHUB_STEP_SUMMARY, "utf8") };
}

/** The `pull_request` payload for a fake pull request as it is now. */
export const pullRequestEvent = (pull, action = "opened") => ({
  action,
  number: pull.number,
  pull_request: pullJson(pull),
  repository: repositoryJson(pull.repository),
  sender: account(pull.author),
});

export const commentEvent = (pull, comment) => ({
  action: "created",
  issue: { number: pull.number, pull_request: {} },
  comment,
  repository: repositoryJson(pull.repository),
  sender: comment.user,
});
