// The program that clean.ts runs: an image on stdin, and its outcome as JSON on stdout.
import { buffer } from "node:stream/consumers";
import sharp, { type Metadata } from "sharp";
import * as limits from "../../../core/contract/attachments.js";

export type Decoded =
  { refusal: limits.RefusalReason } | { base64: string; width: number; height: number };

// A phone's screenshot keeps its size, and a scrolling one stays legible.
const STORED_PIXELS = 4_000_000;
const STORED_SIDE = 8000;

function hasTooManyPixels(input: Buffer, image: Metadata): boolean {
  const { width, height, format, isProgressive, depth } = image;
  const atOnce = isProgressive || (format === "webp" && input.includes("VP8L"));
  const megapixels = atOnce
    ? limits.MOST_MEGAPIXELS_AT_ONCE / (depth === "ushort" ? 2 : 1)
    : limits.MOST_MEGAPIXELS;
  return (
    width * height > megapixels * 1e6 ||
    width > limits.WIDEST_IMAGE ||
    height > limits.TALLEST_IMAGE
  );
}

/** sharp writes no metadata unless it is asked to, so the orientation goes into the pixels. */
async function encode(input: Buffer, { width, height }: Metadata["autoOrient"], scale: number) {
  const side = Math.ceil(Math.max(width, height) * scale);
  const { data, info } = await sharp(input)
    .resize(side, side, { fit: "inside", kernel: "linear" })
    .autoOrient()
    .webp({ quality: 85, effort: 2, smartSubsample: true })
    .toBuffer({ resolveWithObject: true });
  if (data.length > limits.LARGEST_SCREENSHOT) {
    return encode(data, info, 0.9 * Math.sqrt(limits.LARGEST_SCREENSHOT / data.length));
  }
  return { base64: data.toString("base64"), width: info.width, height: info.height };
}

async function decode(input: Buffer): Promise<Decoded> {
  try {
    const image = await sharp(input, { limitInputPixels: false }).metadata();
    if (hasTooManyPixels(input, image)) return { refusal: "tooManyPixels" };
    const { width, height } = image;
    const scales = [
      Math.sqrt(STORED_PIXELS / (width * height)),
      STORED_SIDE / width,
      STORED_SIDE / height,
    ];
    return await encode(input, image, Math.min(1, ...scales));
  } catch {
    return { refusal: "corrupt" };
  }
}

sharp.cache(false);
sharp.concurrency(1);
process.stdout.write(JSON.stringify(await decode(await buffer(process.stdin))));
