import { createHash } from "node:crypto";
import { isMap, isScalar, LineCounter, parseDocument } from "yaml";
import type { GitHubApi } from "../../adapters/github/api.js";
import { defaultBranchFile } from "../../adapters/github/contents.js";
import { InputError, messageOf } from "../../core/contract/errors.js";
import type { Repository } from "../../core/contract/pull-request-url.js";
import type { Policy } from "../../core/linking/policy.js";
import { shorten } from "../../core/text/escape.js";
import { POLICY_SETTINGS } from "../../runtime/settings/groups.js";
import { readSettings } from "../../runtime/settings/read.js";

export const POLICY_FILE = ".github/opentester.yml";
const LONGEST_FILE = 16_384;

/** `problem` names the line and the key. */
export type LoadedPolicy =
  { policy: Policy; problem?: undefined } | { policy?: undefined; problem: string };

export const policyDigest = (reading: LoadedPolicy) =>
  createHash("sha256").update(JSON.stringify(reading)).digest("hex");

/** From the default branch, so that a pull request cannot change the rules by which it is judged. */
export async function readPolicy(api: GitHubApi, repository: Repository): Promise<LoadedPolicy> {
  const text = await defaultBranchFile(api, repository, POLICY_FILE);
  if (text === null || (text?.length ?? 0) > LONGEST_FILE) {
    return { problem: `It must be a file of at most ${LONGEST_FILE} characters.` };
  }
  return parsePolicy(text ?? "");
}

function parsePolicy(text: string): LoadedPolicy {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "silent" });
  const at = (offset: number, problem: string) => ({
    problem: shorten(`Line ${lineCounter.linePos(offset).line}: ${problem}`, 600),
  });
  const [error] = [...document.errors, ...document.warnings];
  if (error) return at(error.pos[0], `${error.message}.`);

  const { contents } = document;
  const given: Record<string, unknown> = {};
  if (contents && !isMap(contents) && !(isScalar(contents) && contents.value === null)) {
    return at(contents.range[0], 'It must hold settings as "key: value", one a line.');
  }
  for (const { key, value } of isMap(contents) ? contents.items : []) {
    try {
      const name = POLICY_SETTINGS.find((known) => isScalar(key) && key.value === known);
      if (!name) {
        const unknown = shorten(String(key), 100);
        throw new InputError(
          `Unknown key "${unknown}". The keys are: ${POLICY_SETTINGS.join(", ")}.`,
        );
      }
      given[name] = value?.toJS(document);
      readSettings([name], {}, { [name]: given[name] });
    } catch (error) {
      return at(key.range[0], messageOf(error));
    }
  }
  return { policy: readSettings(POLICY_SETTINGS, {}, given) };
}
