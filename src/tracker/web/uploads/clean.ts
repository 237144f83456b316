import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import pLimit from "p-limit";
import {
  type Attachment,
  AttachmentRefused,
  LARGEST_IMAGE,
  LARGEST_LOG,
} from "../../../core/contract/attachments.js";
import { isBlank } from "../../../core/contract/fields.js";
import { decodeText } from "../../../core/text/decode.js";
import { packageFile } from "../../../runtime/package.js";
import type { Decoded } from "./decoder.js";

const LONGEST_DECODE_MS = 60_000;
const oneAtATime = pLimit(1);

// eslint-disable-next-line no-control-regex -- These are the first bytes of PNG, JPEG and WebP.
const SIGNATURE = /^(?:\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF.{4}WEBP)/s;

/** For each kind of file: its limit, the reason for going past it, and how it becomes an attachment. */
export const FILE_KINDS = {
  image: { largest: LARGEST_IMAGE, tooLarge: "tooLarge", clean: cleanImage },
  log: { largest: LARGEST_LOG, tooLarge: "logTooLarge", clean: cleanLog },
} as const;

export type FileKind = keyof typeof FILE_KINDS;

function cleanLog(upload: Buffer, name: string): Promise<Attachment> {
  // Logcat cuts long lines within a character, which must not pass for another encoding.
  const utf8 = new TextDecoder().decode(upload);
  const beyondAscii = utf8.replace(/\p{ASCII}+/gu, "");
  const isUtf8 = beyondAscii.replaceAll("\ufffd", "").length > beyondAscii.length / 2;
  const text = isUtf8 ? utf8 : decodeText(upload);
  // Archives, images and other binary files have a NUL near their start.
  if (isBlank(text) || text.slice(0, 1024).includes("\0")) throw new AttachmentRefused("notText");
  const data = Buffer.from(text);
  if (data.length > LARGEST_LOG) throw new AttachmentRefused("logTooLarge");
  const logName = isBlank(name) ? "log.txt" : name;
  return Promise.resolve({ data, width: 0, height: 0, logName });
}

/** Decodes an uploaded image and encodes it anew, without its location or other metadata. */
async function cleanImage(upload: Buffer): Promise<Attachment> {
  // sharp reads more formats than these, such as SVG.
  if (!SIGNATURE.test(upload.toString("latin1", 0, 12))) throw new AttachmentRefused("notAnImage");
  const decoded = await oneAtATime(decode, upload);
  if ("refusal" in decoded) throw new AttachmentRefused(decoded.refusal);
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
