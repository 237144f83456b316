// Pull requests that name the same change request are rivals, and only one can have it. This is
// the rule of which goes first, for callers that reconcile several pull requests at the same time.
import { type Failure, hasCode } from "../contract/errors.js";
import { uuid } from "../references/grammar.js";
import { mayHoldId } from "../references/may-hold-id.js";
import { readReferences } from "../references/read.js";
import { parseCommand } from "./command.js";
import type { LinkContext } from "./outcome.js";
import type { Comment, PullRequest } from "./pull-requests.js";
import { reconcile } from "./reconcile.js";

const MOST_MENTIONS = 100;
const ANY_ID = new RegExp(uuid, "gi");

/** A pull request as GitHub has it now, with its own repository's policy and tracker. */
export interface Contender {
  pull: PullRequest;
  context: LinkContext;
}

/** Merged pull requests first, and then the oldest. GitHub's IDs rise across repositories too. */
function linkOrder(a: PullRequest, b: PullRequest): number {
  const byAge = a.repositoryId === b.repositoryId ? a.number - b.number : a.id - b.id;
  return Number(b.state === "merged") - Number(a.state === "merged") || byAge;
}

/** The IDs that are written out in a text. It is a quick hint, which reads no Markdown. */
export function mentionedIds(text: string | null | undefined): string[] {
  return [...new Set(text?.toLowerCase().match(ANY_ID))].slice(0, MOST_MENTIONS);
}

/** The IDs that a pull request may ask for, in its body or in a command. */
export function namedIds({ body }: PullRequest, comments: Comment[]): string[] {
  const mentioned = mentionedIds(body);
  // Markup can split an ID, and a long list can push the one that counts past the limit.
  const needsReading = mayHoldId(body) && [0, MOST_MENTIONS].includes(mentioned.length);
  const commands = comments.map((comment) => parseCommand(comment.body));
  const commanded = commands.flatMap((command) => (typeof command === "object" ? command.ids : []));
  const inBody = needsReading ? readReferences(body).references : mentioned;
  return [...new Set([...inBody, ...commanded])];
}

/**
 * Lets each rival that goes before a pull request link what it may, and leaves the rival's comment
 * to its own run. `findRivals` gives the pull requests still to be reconciled that may name an ID.
 * If this throws, the order is not known, so the pull request must not be linked yet.
 */
export async function linkEarlierRivals(
  own: Contender,
  findRivals: (ids: string[]) => Promise<Contender[]>,
): Promise<void> {
  const linked = new Set([own.pull.id]);

  async function linkAheadOf(contender: Contender, linkable: string[]): Promise<void> {
    let wanted = linkable;
    const rivals = wanted.length > 0 ? await findRivals(wanted) : [];
    for (const rival of rivals.sort((a, b) => linkOrder(a.pull, b.pull))) {
      if (wanted.length === 0 || linkOrder(rival.pull, contender.pull) >= 0) return;
      if (linked.has(rival.pull.id)) continue;
      const ids = await linkableIds(rival);
      if (!ids.some((id) => wanted.includes(id))) continue;
      linked.add(rival.pull.id);
      // It takes all of its IDs at once, and for the others it may have earlier rivals itself.
      await linkAheadOf(rival, ids);
      const policy = { ...rival.context.policy, comment: false };
      throwIfUnclear((await reconcile(rival.pull, { ...rival.context, policy })).failures);
      wanted = await linkableIds(contender);
    }
  }
  await linkAheadOf(own, await linkableIds(own));
}

/** What a pull request would link now. A token that may not read the tracker may link anything. */
async function linkableIds({ pull, context }: Contender): Promise<string[]> {
  const policy = { ...context.policy, "dry-run": true };
  const { results, failures } = await reconcile(pull, { ...context, policy });
  throwIfUnclear(failures);
  return results.flatMap(({ id, outcome }) =>
    ["would_link", "error"].includes(outcome) ? id : [],
  );
}

/** Waiting does not change a refusal, so a rival that is refused holds nobody up. */
export const isRefusal = (error: unknown): boolean =>
  hasCode(error, "unauthorized", "forbidden", "not_found");

function throwIfUnclear(failures: Failure[]): void {
  const failure = failures.find((one) => !isRefusal(one));
  if (failure) throw failure;
}
