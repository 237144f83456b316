import type * as z from "zod";
import { Failure } from "./errors.js";
import type { RecordSchemas } from "./records.js";

export const MOST_SCREENSHOTS = 5;
export const LARGEST_IMAGE_MB = 10;
export const LARGEST_IMAGE = LARGEST_IMAGE_MB * 1024 * 1024;
export const MOST_MEGAPIXELS = 50;
/** For progressive JPEG, interlaced PNG and lossless WebP, which cannot be decoded in strips. */
export const MOST_MEGAPIXELS_AT_ONCE = 16;
export const WIDEST_IMAGE = 16_384;
export const TALLEST_IMAGE = 65_535;
export const IMAGE_TYPES = ["image/png", "image/jpeg", "image/webp"];

/** Every screenshot is stored in this format. */
export const SCREENSHOT_TYPE = "image/webp";
/** As base64 this is under 1 MB, the most that some MCP clients take in a result. */
export const LARGEST_SCREENSHOT = 720_000;

export const DEFAULT_STORAGE_MB = 1024;

export type Screenshot = z.output<RecordSchemas["screenshot"]>;

/** An image that we have encoded ourselves, so that it holds pixels and nothing else. */
export interface CleanImage {
  data: Buffer;
  width: number;
  height: number;
}

const REFUSALS = {
  notAnImage: ["invalid_input", "The file is not a PNG, JPEG or WebP image. Convert it to one."],
  corrupt: ["invalid_input", "The image is damaged or cut short. Save it again."],
  tooLarge: ["invalid_input", `The image is over ${LARGEST_IMAGE_MB} MB. Make it smaller.`],
  tooManyPixels: [
    "invalid_input",
    `The image is over ${MOST_MEGAPIXELS} megapixels (${MOST_MEGAPIXELS_AT_ONCE} if it is progressive, interlaced or lossless WebP), or over ${WIDEST_IMAGE} x ${TALLEST_IMAGE}. Make it smaller.`,
  ],
  tooMany: ["conflict", `A report holds ${MOST_SCREENSHOTS} screenshots. Delete one first.`],
  storageFull: [
    "conflict",
    'The screenshots of this app fill their storage. Delete some, or allow more with "app update --screenshot-mb".',
  ],
  busy: ["unavailable", "The server cannot take the image just now. Send it again in a moment."],
} as const;

export type RefusalReason = keyof typeof REFUSALS;

/** The `reason` lets a page say the same in a tester's language. */
export class ScreenshotRefused extends Failure {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason) {
    const [code, message] = REFUSALS[reason];
    super(code, message);
    this.reason = reason;
  }
}
