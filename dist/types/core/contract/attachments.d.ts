import type * as z from "zod";
import { Failure } from "./errors.js";
import type { RecordSchemas } from "./records.js";
export declare const MOST_SCREENSHOTS = 5;
export declare const LARGEST_IMAGE_MB = 10;
export declare const LARGEST_IMAGE: number;
/** A phone's "50 MP" sensor gives a little over 50. */
export declare const MOST_MEGAPIXELS = 51;
/** For progressive JPEG, interlaced PNG and lossless WebP, which cannot be decoded in strips. */
export declare const MOST_MEGAPIXELS_AT_ONCE = 16;
export declare const WIDEST_IMAGE = 16384;
export declare const TALLEST_IMAGE = 65535;
export declare const IMAGE_TYPES: string[];
/** Every screenshot is stored in this format. */
export declare const SCREENSHOT_TYPE = "image/webp";
/** As base64 this is under 1 MB, the most that some MCP clients take in a result. */
export declare const LARGEST_SCREENSHOT = 720000;
export declare const MOST_LOGS = 3;
export declare const LARGEST_LOG_MB = 2;
export declare const LARGEST_LOG: number;
export declare const LONGEST_FILE_NAME = 80;
export declare const DEFAULT_STORAGE_MB = 1024;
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
declare const REFUSALS: {
    readonly notAnImage: readonly ["invalid_input", "The file is not a PNG, JPEG or WebP image. Convert it to one."];
    readonly corrupt: readonly ["invalid_input", "The image is damaged or cut short. Save it again."];
    readonly tooLarge: readonly ["invalid_input", "The image is over 10 MB. Make it smaller."];
    readonly tooManyPixels: readonly ["invalid_input", "The image is over 51 megapixels (16 if it is progressive, interlaced or lossless WebP), or over 16384 x 65535. Make it smaller."];
    readonly tooMany: readonly ["conflict", "A report holds 5 screenshots. Delete one first."];
    readonly recording: readonly ["invalid_input", "Recordings are not taken. Send screenshots of the moments that matter."];
    readonly notText: readonly ["invalid_input", "The log is empty, or is not plain text. Unpack it, or save it as text."];
    readonly logTooLarge: readonly ["invalid_input", "The log is over 2 MB. Send only its end."];
    readonly tooManyLogs: readonly ["conflict", "A report holds 3 logs. Delete one first."];
    readonly storageFull: readonly ["conflict", "The screenshots and logs of this app fill their storage. Delete some, or allow more with \"app update --screenshot-mb\"."];
    readonly busy: readonly ["unavailable", "The server cannot take the file just now. Send it again in a moment."];
};
export type RefusalReason = keyof typeof REFUSALS;
/** The `reason` lets a page say the same in a tester's language. */
export declare class AttachmentRefused extends Failure {
    readonly reason: RefusalReason;
    constructor(reason: RefusalReason);
}
/** Refuses a file if a report's other files include as many of its kind as a report holds. */
export declare function requireRoom(others: Pick<Attachment, "logName">[], { logName }: Attachment): void;
export {};
