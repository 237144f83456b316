import type * as z from "zod";
import { Failure } from "./errors.js";
import type { RecordSchemas } from "./records.js";
export declare const MOST_SCREENSHOTS = 5;
export declare const LARGEST_IMAGE_MB = 10;
export declare const LARGEST_IMAGE: number;
export declare const MOST_MEGAPIXELS = 50;
/** For progressive JPEG, interlaced PNG and lossless WebP, which cannot be decoded in strips. */
export declare const MOST_MEGAPIXELS_AT_ONCE = 16;
export declare const WIDEST_IMAGE = 16384;
export declare const TALLEST_IMAGE = 65535;
export declare const IMAGE_TYPES: string[];
/** Every screenshot is stored in this format. */
export declare const SCREENSHOT_TYPE = "image/webp";
/** As base64 this is under 1 MB, the most that some MCP clients take in a result. */
export declare const LARGEST_SCREENSHOT = 720000;
export declare const DEFAULT_STORAGE_MB = 1024;
export type Screenshot = z.output<RecordSchemas["screenshot"]>;
/** An image that we have encoded ourselves, so that it holds pixels and nothing else. */
export interface CleanImage {
    data: Buffer;
    width: number;
    height: number;
}
declare const REFUSALS: {
    readonly notAnImage: readonly ["invalid_input", "The file is not a PNG, JPEG or WebP image. Convert it to one."];
    readonly corrupt: readonly ["invalid_input", "The image is damaged or cut short. Save it again."];
    readonly tooLarge: readonly ["invalid_input", "The image is over 10 MB. Make it smaller."];
    readonly tooManyPixels: readonly ["invalid_input", "The image is over 50 megapixels (16 if it is progressive, interlaced or lossless WebP), or over 16384 x 65535. Make it smaller."];
    readonly tooMany: readonly ["conflict", "A report holds 5 screenshots. Delete one first."];
    readonly storageFull: readonly ["conflict", "The screenshots of this app fill their storage. Delete some, or allow more with \"app update --screenshot-mb\"."];
    readonly busy: readonly ["unavailable", "The server cannot take the image just now. Send it again in a moment."];
};
export type RefusalReason = keyof typeof REFUSALS;
/** The `reason` lets a page say the same in a tester's language. */
export declare class ScreenshotRefused extends Failure {
    readonly reason: RefusalReason;
    constructor(reason: RefusalReason);
}
export {};
