import { text } from "node:stream/consumers";
import type { Reply } from "../contract/fetch.js";
import { LARGEST_REPLY_BYTES, replyTooLarge } from "./connection.js";

/** A reply's body as it arrives, up to the limit on its size. */
export async function* bodyChunks({ body }: Reply): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > LARGEST_REPLY_BYTES) throw replyTooLarge();
    yield chunk;
  }
}

export const bodyText = (reply: Reply) => text(bodyChunks(reply));
