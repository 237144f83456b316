import type { Context } from "hono";
import { type CleanImage, LARGEST_IMAGE } from "../../contract/screenshots.js";
import { type Bodies, chunksOf, requestOf, tooLarge } from "../bodies.js";
import { cleanImage } from "./clean-image.js";

/** Reads a request whose whole body is one image file. */
export function withImageBody<T>(
  bodies: Bodies,
  context: Context,
  use: (image: CleanImage) => Promise<T>,
) {
  if (Number(context.req.header("content-length")) > LARGEST_IMAGE) throw tooLarge(LARGEST_IMAGE);
  const chunks = chunksOf(requestOf(context));
  return bodies.read(chunks, LARGEST_IMAGE, async (file) => use(await cleanImage(file)));
}
