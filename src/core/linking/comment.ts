import { unlessMissing } from "../contract/errors.js";
import { MARKER } from "./comment-header.js";
import type { LinkContext } from "./outcome.js";
import type { Comment, PullRequest, PullRequests } from "./pull-requests.js";

/** Anyone can paste the marker, so the author must be us as well. */
export async function ownComments(comments: Comment[], github: PullRequests): Promise<Comment[]> {
  const own: Comment[] = [];
  for (const comment of comments) {
    if (comment.body.startsWith(MARKER) && (await github.isSelf(comment.author))) own.push(comment);
  }
  return own;
}

/** Leaves exactly one comment of ours with this body, or none if there is no body. */
export async function syncComment(
  pull: PullRequest,
  { github, exclusive }: LinkContext,
  own: Comment[],
  body: string | undefined,
): Promise<void> {
  const listOwn = async () => ownComments(await github.comments(pull), github);
  let present = own;
  if (body !== undefined && own.length === 0) {
    await github.createComment(pull, body, async () => (await listOwn())[0]);
    if (exclusive) return;
    // Another run may have made one at the same moment. Both keep the older.
    present = await listOwn();
  }
  for (const [index, comment] of present.entries()) {
    if (body === undefined || index > 0) {
      await github.deleteComment(pull, comment.id).catch(unlessMissing);
    } else if (comment.body.replaceAll("\r\n", "\n").trim() !== body) {
      await github.updateComment(pull, comment.id, body);
    }
  }
}
