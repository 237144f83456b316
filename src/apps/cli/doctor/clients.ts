import { isDeepStrictEqual } from "node:util";
import { join } from "shlex";
import { callTool, offeredTools } from "../../../adapters/opentester/call-tool.js";
import { createSession, endpointOf } from "../../../adapters/opentester/session.js";
import { InputError } from "../../../core/contract/errors.js";
import { TOOLS } from "../../../core/contract/operations/tracker.js";
import { counted, shorten } from "../../../core/text/escape.js";
import { isRecord } from "../../../core/text/json.js";
import { createFetch } from "../../../runtime/http/fetch.js";
import { NAME } from "../../../runtime/package.js";
import { DEFAULT_RETRY } from "../../../runtime/retry/retry.js";
import type { RemoteSettings } from "../../../runtime/settings/groups.js";
import {
  type Environment,
  TOKEN_VARIABLE,
  variableOf,
  variablesFor,
} from "../../../runtime/settings/read.js";
import type { RemoteTarget } from "../../../runtime/settings/remote-target.js";
import type { Client } from "../init/clients.js";
import { type Entry, urlOf, wordsOf } from "../init/entry.js";
import { findLauncher, ownCommand, takeFlag, trackerFlags } from "../init/own-command.js";
import { optionalToolsIn } from "../init/variables.js";
import { attempt, type Check, failed, ok, skipped, warning } from "./check.js";
import { CLIENTS, environmentOf, expand, readEntry, tokenOf } from "./client-entries.js";
import { type Confirm, IF_TRUSTED, notRun } from "./confirm.js";

/** Without these, an agent cannot get from a report to a change request. */
const NEEDED = ["list_feedback", "get_feedback", "create_change_request"];
/** Our server lists these to us, but not to an agent. */
const FOR_LINKER = TOOLS.flatMap(([, { audience, name }]): string[] =>
  audience === "linker" ? [name] : [],
);

async function listTools(target: RemoteTarget): Promise<string[]> {
  const endpoint = endpointOf(target, createFetch());
  const session = createSession(endpoint, DEFAULT_RETRY);
  try {
    const tools = await session.run((ask) => offeredTools(ask, endpoint.quote));
    // Our `mcp` lists its tools before it has reached its tracker.
    if (tools.includes("list_feedback")) {
      await session.run((ask) => callTool(ask, endpoint.quote, "list_feedback", { limit: 1 }));
    }
    return tools.filter((tool) => !FOR_LINKER.includes(tool));
  } finally {
    await session.close();
  }
}

/** Compares the tools that a server lists with those that an agent needs, or that are set up here. */
async function checkListedTools({ name, env }: Subject, target: RemoteTarget): Promise<Check[]> {
  const tools = await listTools(target);
  const problems = optionalToolsIn(env)
    .filter((tool) => !tools.includes(tool.name))
    .map(({ name: tool, scope, variables }) =>
      warning(
        name,
        `${tool} is set up here, but is not listed.`,
        "url" in target
          ? `Set ${variables.join(", ")} where serve runs, and use a token with the scope ${scope}.`
          : `Check the values of ${variables.join(", ")}.`,
      ),
    );
  const missing = NEEDED.filter((tool) => !tools.includes(tool));
  if (missing.length > 0) {
    const detail = `It does not list ${missing.join(", ")}.`;
    const fix = "Check the token's scopes, and that read-only is off.";
    // An agent may be meant only to read.
    problems.push(
      missing.includes("list_feedback")
        ? failed(name, new InputError(detail), fix)
        : warning(name, detail, fix),
    );
  }
  return problems.length > 0
    ? problems
    : [ok(name, `It lists ${counted(tools.length, "tool")}: ${tools.join(", ")}.`)];
}

export interface ClientContext {
  root: string;
  /** The environment of `doctor` itself. */
  env: Environment;
  /** The tracker that the user named, or whose command they confirmed. */
  tracker: Partial<RemoteSettings>;
  confirm: Confirm;
  runCommands: boolean;
}

const RUN_INIT = `Run "${NAME} init" again, in this shell.`;

/** Starts our entry in each client's config as that client would, and asks for its tools. */
export async function checkClients(context: ClientContext): Promise<Check[]> {
  const checks: Check[] = [];
  // One at a time, since each may ask a question.
  for (const client of CLIENTS) {
    const name = `Client ${client.config}`;
    const fix = `Check the server "${NAME}" in ${client.config}, and that its variables are set here.`;
    const found = await attempt(name, fix, () => {
      const entry = readEntry(context.root, client);
      if (!entry) return [];
      return (urlOf(entry) ? checkUrl : checkCommand)({ ...context, name, client, entry });
    });
    checks.push(...found);
  }
  return checks.length > 0
    ? checks
    : [skipped("Clients", `No MCP config here has the server "${NAME}".`)];
}

type Subject = ClientContext & { name: string; client: Client; entry: Entry };

function otherTracker({ name }: Subject): Check {
  return warning(name, "It names another tracker than the one checked here.", RUN_INIT);
}

async function checkUrl(subject: Subject): Promise<Check[]> {
  const { name, client, entry, tracker, runCommands } = subject;
  const url = expand(client, urlOf(entry) ?? "", subject.env);
  if (!tracker["tracker-url"] && !tracker["tracker-command"]) {
    return [skipped(name, "Its URL is called only if you name it with --tracker-url.")];
  }
  if (url !== tracker["tracker-url"]) return [otherTracker(subject)];
  if (!Object.keys(entry).some((key) => /headers|bearer/.test(key)))
    return [await checkOAuth(name, url)];
  // A file could name any variable, such as GitHub's token, which is not meant for the tracker.
  const env = runCommands ? subject.env : { [TOKEN_VARIABLE]: subject.env[TOKEN_VARIABLE] };
  const token = tokenOf(client, entry, env);
  if (token) return checkListedTools(subject, { url, token });
  if (tokenOf(client, entry, subject.env)) {
    return [
      warning(
        name,
        `Not checked, since it sends another variable than ${TOKEN_VARIABLE}.`,
        IF_TRUSTED,
      ),
    ];
  }
  throw new InputError("It has no token to send.");
}

/** Follows a client's first steps to signing in, which need no secret. */
async function checkOAuth(name: string, url: string): Promise<Check> {
  const { origin, pathname } = new URL(url);
  const response = await createFetch()(
    `${origin}/.well-known/oauth-protected-resource${pathname}`,
    {
      signal: AbortSignal.timeout(DEFAULT_RETRY.deadlineMs),
    },
  );
  const metadata: unknown = await response.json().catch(() => undefined);
  const resource = isRecord(metadata) ? metadata.resource : undefined;
  if (resource === url) return ok(name, "It signs in by OAuth, which the tracker offers.");
  const [problem, fix] =
    typeof resource === "string"
      ? [
          `knows itself as ${shorten(resource, 200)}`,
          "Use that address, or correct its public-url.",
        ]
      : ["offers no OAuth", "Upgrade it, or give the entry a token as docs/setup.md shows."];
  return failed(name, new InputError(`It has no token, and the tracker ${problem}.`), fix);
}

async function checkCommand(subject: Subject): Promise<Check[]> {
  const { name, client, entry, tracker, confirm } = subject;
  const env = environmentOf(client, entry, subject.env);
  const checks: Check[] = [];
  const own = ownCommand(entry);
  if (own) {
    const given = (setting: string) =>
      takeFlag(own.flags, `--${setting}`).value ?? env[variableOf(setting)];
    const [url, command] = [given("tracker-url"), given("tracker-command")];
    if (!url && !command) {
      // Starting it would create that database.
      return [warning(name, "It serves a local database, which no workflow can reach.", RUN_INIT)];
    }
    const checked = tracker["tracker-url"] ?? tracker["tracker-command"];
    if (checked && checked !== expand(client, url ?? command ?? "", subject.env))
      checks.push(otherTracker(subject));
    for (const tool of optionalToolsIn(subject.env)) {
      const withheld = tool.variables.filter((variable) => !env[variable]);
      const problem = `The client does not pass on ${withheld.join(", ")}, which ${tool.name} reads.`;
      if (withheld.length > 0) checks.push(failed(name, new InputError(problem), RUN_INIT));
    }
    if (checks.some(({ status }) => status === "failed")) return checks;
    // A client passes a variable that is not set as its reference, `${NAME}`.
    if (
      command &&
      !variablesFor("github-token").some((variable) => /^[^$]/.test(env[variable] ?? ""))
    ) {
      const problem =
        "It gets no GitHub token, so agents are not offered the reports of closed and reverted fixes.";
      checks.push(
        warning(
          name,
          problem,
          "Set GITHUB_TOKEN here and where the client starts, and run init again.",
        ),
      );
    }
  }
  const words = wordsOf(entry);
  // What the entry sets decides what runs as much as its words do: NODE_OPTIONS, for one.
  const shown = [...Object.keys(entry.env ?? {}).map((variable) => `${variable}=...`), ...words];
  if (!startsOnlyNamed(subject) && !(await confirm(client.config, shown))) {
    return [...checks, notRun(name, client.config, shown)];
  }
  const command = join(words.map((word) => expand(client, word, subject.env)));
  return [...checks, ...(await checkListedTools(subject, { command, env }))];
}

/** Whether the entry starts this installation on only the command and variables that the user named. */
function startsOnlyNamed({ client, entry, tracker, env: { PATH } }: Subject): boolean {
  const own = ownCommand(entry);
  if (!own) return false;
  const { command, named, others } = trackerFlags(own.flags);
  const { env = {} } = entry;
  return (
    isDeepStrictEqual(own.launcher, findLauncher(PATH)) &&
    command !== undefined &&
    command === tracker["tracker-command"] &&
    others.length === 0 &&
    named.every((variable) => tracker["tracker-env"]?.includes(variable)) &&
    Object.keys(env).every((variable) => /^\w+$/.test(variable)) &&
    isDeepStrictEqual({ ...env }, client.stdio(Object.keys(env)).env ?? {})
  );
}
