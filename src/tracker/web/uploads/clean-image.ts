import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import pLimit from "p-limit";
import { type CleanImage, ScreenshotRefused } from "../../../core/contract/screenshots.js";
import { packageFile } from "../../../runtime/package.js";
import type { Decoded } from "./decoder.js";

const LONGEST_DECODE_MS = 60_000;
const oneAtATime = pLimit(1);

// eslint-disable-next-line no-control-regex -- These are the first bytes of PNG, JPEG and WebP.
const SIGNATURE = /^(?:\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF.{4}WEBP)/s;

/** Decodes an uploaded image and encodes it anew, without its location or other metadata. */
export async function cleanImage(upload: Buffer): Promise<CleanImage> {
  // sharp reads more formats than these, such as SVG.
  if (!SIGNATURE.test(upload.toString("latin1", 0, 12))) throw new ScreenshotRefused("notAnImage");
  const decoded = await oneAtATime(decode, upload);
  if ("refusal" in decoded) throw new ScreenshotRefused(decoded.refusal);
  const { base64, width, height } = decoded;
  return { data: Buffer.from(base64, "base64"), width, height };
}

/**
 * A process of its own gives back all its memory, which sharp within the server would not. It also
 * gets none of the server's secrets, and a decoder that crashes or hangs takes only itself down.
 */
async function decode(upload: Buffer): Promise<Decoded> {
  const program = fileURLToPath(packageFile("dist/decoder.js"));
  const running = promisify(execFile)(process.execPath, [program], {
    env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
    timeout: LONGEST_DECODE_MS,
    killSignal: "SIGKILL",
  });
  // If the program ends before it has read the image, `running` says why.
  running.child.stdin?.on("error", () => undefined).end(upload);
  return JSON.parse((await running).stdout) as Decoded;
}
