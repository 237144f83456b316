import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../../core/contract/errors.js";
import { redact } from "../../../core/text/redact.js";
import type { RemoteSettings } from "../../../runtime/settings/groups.js";
import { type Environment, TOKEN_VARIABLE } from "../../../runtime/settings/read.js";
import { remoteTarget } from "../../../runtime/settings/remote-target.js";
import {
  isSecretName,
  secretsIn,
  splitCommand,
} from "../../../runtime/settings/tracker-command.js";
import { type ExistingTracker, HIDDEN } from "./existing.js";
import { isPassable } from "./variables.js";
import type { TrackerChoice } from "./workflow.js";

export type ChoiceSettings = Omit<RemoteSettings, "tracker-token">;

/** The tracker that the settings name, if any, once it is known to be fit for committed files. */
export function chooseTracker(
  settings: ChoiceSettings,
  existing: ExistingTracker[],
  env: Environment,
): TrackerChoice | undefined {
  const target = remoteTarget({ ...settings, "tracker-token": undefined }, {});
  if (!target) return undefined;
  const secrets = [
    ...existing.flatMap((tracker) => tracker.secrets),
    ...Object.keys(env)
      .filter(isSecretName)
      .map((name) => env[name]),
  ];
  const named = settings["tracker-env"];
  if ("url" in target) {
    if (named.length > 0) throw new InputError("tracker-env goes with tracker-command. Remove it.");
    refuseUnfit("tracker-url", target.url);
    if (/[?#]/.test(target.url) || redact(target.url, secrets) !== target.url) {
      throw new InputError(
        `tracker-url has a query, a fragment or a secret, and would be committed. Remove that part: the token goes in ${TOKEN_VARIABLE}.`,
      );
    }
    return { url: target.url, allowHttp: settings["allow-http"] };
  }
  const reserved = named.find((name) => !isPassable(name));
  if (reserved) {
    throw new InputError(
      `tracker-env names ${reserved}, which a workflow cannot take from a secret. Remove it.`,
    );
  }
  const words = checkedWords(target.command, secrets);
  const known = existing.filter((tracker) => isDeepStrictEqual(tracker.words, words));
  const variables = named.length > 0 ? named : known.flatMap((tracker) => tracker.variables);
  return { command: target.command, variables: [...new Set(variables)] };
}

function refuseUnfit(name: string, value: string): void {
  if (/\$[{\w]/.test(value)) {
    throw new InputError(
      `${name} holds a $ reference, which GitHub and each MCP client would read differently. Write its value, unless that is a secret.`,
    );
  }
  if (/\p{Cc}/u.test(value)) throw new InputError(`${name} must be one line of text.`);
  if (value.includes(HIDDEN)) throw new InputError(`${name} still holds ${HIDDEN}. Fill it in.`);
}

function checkedWords(command: string, secrets: (string | undefined)[]): string[] {
  refuseUnfit("tracker-command", command);
  const words = splitCommand(command);
  const at = words.findIndex(
    (word, index) => secretsIn(word, words[index - 1]).length > 0 || redact(word, secrets) !== word,
  );
  if (at >= 0) {
    throw new InputError(
      `Word ${at + 1} of tracker-command looks like a secret, and would be committed. Pass it as a variable, named in --tracker-env.`,
    );
  }
  return words;
}

export function checkActionRef(ref: string | undefined): void {
  if (ref === undefined || /^[\w-]+(\/[\w.-]+)+@\w[\w./+-]*$/.test(ref)) return;
  throw new InputError("--action-ref must be OWNER/REPO@REF, such as acme/opentester-link@v1.");
}
