import { asFailure, type Failure } from "../contract/errors.js";
import { type Command, parseCommand } from "./command.js";
import { type Header, readHeader } from "./comment-header.js";
import { ownComments } from "./comment.js";
import type { Comment, PullRequest, PullRequests } from "./pull-requests.js";

export interface Conversation {
  /** The commands of people with write permission, oldest first. */
  commands: Command[];
  /** The newest such command could not be read. */
  mistyped: boolean;
  /** Our own comments, oldest first. Absent if the comments could not be read. */
  own: Comment[] | undefined;
  /** What our comment records of earlier runs. */
  header: Header;
  /** Why the comments, or a commenter's permission, could not be read. */
  failure: Failure | undefined;
}

/** What a pull request's live comments say. */
export async function readConversation(
  pull: PullRequest,
  github: PullRequests,
  listing: Promise<Comment[]>,
): Promise<Conversation> {
  let failure: Failure | undefined;
  const remember = (error: unknown) => void (failure ??= asFailure(error));
  const comments = await listing.catch(remember);

  const commands: Command[] = [];
  let mistyped = false;
  for (const { body, author } of comments ?? []) {
    const command = parseCommand(body);
    if (!command || author.isBot) continue;
    if (!(await github.canWrite(pull, author.login).catch(remember))) continue;
    mistyped = command === "mistyped";
    if (command !== "mistyped") commands.push(command);
  }
  const own = comments && (await ownComments(comments, github).catch(remember));
  const header = readHeader(own?.map(({ body }) => body) ?? []);
  return { commands, mistyped, own, header, failure };
}
