import { InputError } from "../../core/contract/errors.js";
import { ACTION_SETTINGS, type ActionSettings } from "../../runtime/settings/groups.js";
import { type Environment, readSettings } from "../../runtime/settings/read.js";
import { type RemoteTarget, remoteTarget } from "../../runtime/settings/remote-target.js";

/** The runner only warns of an input that `action.yml` lacks. A mistyped `dry-run` must stop us. */
export function readInputs(env: Environment): ActionSettings {
  const inputs = Object.entries(env)
    .filter(([variable, value]) => variable.startsWith("INPUT_") && value)
    .map(([variable, value]) => [variable.slice("INPUT_".length).toLowerCase(), value] as const);
  return readSettings(ACTION_SETTINGS, env, Object.fromEntries(inputs));
}

/** The tracker to use, or none for a run from which GitHub withholds secrets. */
export function trackerTarget(
  settings: ActionSettings,
  env: Environment,
  secretless: boolean,
): RemoteTarget | undefined {
  if (secretless && !settings["tracker-token"]) return undefined;
  const target = remoteTarget(settings, env);
  if (!target) {
    throw new InputError(
      "No tracker is set. Give tracker-url and tracker-token for your own server, or tracker-command for the hosted OpenTester.",
    );
  }
  if ("url" in target && !target.token) {
    throw new InputError(
      "tracker-token is empty. Check that the secret which it names exists in this repository.",
    );
  }
  return target;
}
