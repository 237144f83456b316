import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  VARIABLE_PREFIX,
  isLoopback
} from "./chunk-PIV2G2II.js";
import {
  InputError
} from "./chunk-WOOIL2WA.js";

// src/runtime/settings/remote-target.ts
function remoteTarget(settings, env) {
  const { "tracker-url": url, "tracker-token": token, "tracker-command": command } = settings;
  if (url && command) {
    throw new InputError("tracker-url and tracker-command are both set. Keep one of them.");
  }
  if (command) return { command, env: childVariables(settings["tracker-env"], env) };
  if (!url) {
    if (token) throw new InputError("tracker-token is set without tracker-url. Set both.");
    return void 0;
  }
  const { protocol, hostname } = new URL(url);
  if (protocol === "http:" && !isLoopback(hostname) && !settings["allow-http"]) {
    throw new InputError(
      "tracker-url would send the token unencrypted. Use https://, or set allow-http on a network that you trust."
    );
  }
  return { url, token };
}
var NEVER_PASSED = new RegExp(`^(INPUT_|${VARIABLE_PREFIX}|(GITHUB|GH)_TOKEN$)`, "i");
function childVariables(named, env) {
  const refused = named.find((name) => NEVER_PASSED.test(name));
  if (refused) {
    throw new InputError(`tracker-env names ${refused}, which no tracker may see. Remove it.`);
  }
  const passed = (name) => named.includes(name) || name.startsWith("OPENTESTER_") && !NEVER_PASSED.test(name);
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => value && passed(name) ? [[name, value]] : [])
  );
}

export {
  remoteTarget
};
