import { InputError } from "../../core/contract/errors.js";
import type { RemoteSettings } from "./groups.js";
import { type Environment, VARIABLE_PREFIX } from "./read.js";
import { isLoopback } from "./values.js";

/** All that is needed to reach a remote tracker. It holds secrets. */
export type RemoteTarget =
  { url: string; token?: string | undefined } | { command: string; env: Record<string, string> };

/** The remote tracker that the settings name, if any. */
export function remoteTarget(settings: RemoteSettings, env: Environment): RemoteTarget | undefined {
  const { "tracker-url": url, "tracker-token": token, "tracker-command": command } = settings;
  if (url && command) {
    throw new InputError("tracker-url and tracker-command are both set. Keep one of them.");
  }
  if (command) return { command, env: childVariables(settings["tracker-env"], env) };
  if (!url) {
    if (token) throw new InputError("tracker-token is set without tracker-url. Set both.");
    return undefined;
  }
  const { protocol, hostname } = new URL(url);
  if (protocol === "http:" && !isLoopback(hostname) && !settings["allow-http"]) {
    throw new InputError(
      "tracker-url would send the token unencrypted. Use https://, or set allow-http on a network that you trust.",
    );
  }
  return { url, token };
}

const NEVER_PASSED = new RegExp(`^(INPUT_|${VARIABLE_PREFIX}|(GITHUB|GH)_TOKEN$)`, "i");

function childVariables(named: string[], env: Environment): Record<string, string> {
  const refused = named.find((name) => NEVER_PASSED.test(name));
  if (refused) {
    throw new InputError(`tracker-env names ${refused}, which no tracker may see. Remove it.`);
  }
  const passed = (name: string) =>
    named.includes(name) || (name.startsWith("OPENTESTER_") && !NEVER_PASSED.test(name));
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (value && passed(name) ? [[name, value]] : [])),
  );
}
