import type * as z from "zod";
import { Failure } from "./errors.js";
import type { RecordSchemas } from "./records.js";

export const MOST_SCREENSHOTS = 5;
export const LARGEST_IMAGE_MB = 10;
export const LARGEST_IMAGE = LARGEST_IMAGE_MB * 1024 * 1024;
/** A phone's "50 MP" sensor gives a little over 50. */
export const MOST_MEGAPIXELS = 51;
/** For progressive JPEG, interlaced PNG and lossless WebP, which cannot be decoded in strips. */
export const MOST_MEGAPIXELS_AT_ONCE = 16;
export const WIDEST_IMAGE = 16_384;
export const TALLEST_IMAGE = 65_535;
export const IMAGE_TYPES = ["image/png", "image/jpeg", "image/webp"];

/** Every screenshot is stored in this format. */
export const SCREENSHOT_TYPE = "image/webp";
/** As base64 this is under 1 MB, the most that some MCP clients take in a result. */
export const LARGEST_SCREENSHOT = 720_000;

export const MOST_LOGS = 3;
export const LARGEST_LOG_MB = 2;
export const LARGEST_LOG = LARGEST_LOG_MB * 1024 * 1024;
export const LONGEST_FILE_NAME = 80;

export const DEFAULT_STORAGE_MB = 1024;

export type Screenshot = z.output<RecordSchemas["screenshot"]>;

/** A file that we have encoded ourselves: an image that holds only pixels, or a log in UTF-8. */
export interface Attachment {
  data: Buffer;
  /** Both are 0 for a log. */
  width: number;
  height: number;
  /** Only a log has one. */
  logName?: string | null;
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
  recording: [
    "invalid_input",
    "Recordings are not taken. Send screenshots of the moments that matter.",
  ],
  notText: [
    "invalid_input",
    "The log is empty, or is not plain text. Unpack it, or save it as text.",
  ],
  logTooLarge: ["invalid_input", `The log is over ${LARGEST_LOG_MB} MB. Send only its end.`],
  tooManyLogs: ["conflict", `A report holds ${MOST_LOGS} logs. Delete one first.`],
  storageFull: [
    "conflict",
    'The screenshots and logs of this app fill their storage. Delete some, or allow more with "app update --screenshot-mb".',
  ],
  busy: ["unavailable", "The server cannot take the file just now. Send it again in a moment."],
} as const;

export type RefusalReason = keyof typeof REFUSALS;

/** The `reason` lets a page say the same in a tester's language. */
export class AttachmentRefused extends Failure {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason) {
    const [code, message] = REFUSALS[reason];
    super(code, message);
    this.reason = reason;
  }
}

/** Refuses a file if a report's other files include as many of its kind as a report holds. */
export function requireRoom(others: Pick<Attachment, "logName">[], { logName }: Attachment): void {
  const count = others.filter((other) => !other.logName === !logName).length;
  if (count < (logName ? MOST_LOGS : MOST_SCREENSHOTS)) return;
  throw new AttachmentRefused(logName ? "tooManyLogs" : "tooMany");
}
