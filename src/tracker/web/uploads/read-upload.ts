import { EventEmitter, on } from "node:events";
import type { IncomingMessage } from "node:http";
import { pipeline } from "node:stream/promises";
import { Busboy, type BusboyFileStream, type BusboyHeaders } from "@fastify/busboy";
import { Failure, InputError, TooLarge } from "../../../core/contract/errors.js";
import * as screenshots from "../../../core/contract/screenshots.js";
import { oneLine, shorten } from "../../../core/text/escape.js";
import { type Bodies, chunksOf, Dropped, type Share } from "../http/bodies.js";
import { parseForm } from "../http/form.js";
import { LARGEST_BODY } from "../http/guards.js";

/** The field for files. */
export const NEW_IMAGES = "screenshots";
/** The field in which a refused form carries its good images, each as `keptValue`. */
export const KEPT_IMAGES = "kept";

/** More than five images need, so that a file which is too large costs none of the others. */
const LARGEST_UPLOAD = 100 * 1024 * 1024;
const MOST_PARTS = 60;

export type NamedImage = screenshots.CleanImage & { name: string };

export interface Upload {
  form: URLSearchParams;
  images: NamedImage[];
  refused: { name: string; reason: screenshots.RefusalReason }[];
  /** Why the request was not read to its end. What came before that is here. */
  failure?: Failure;
}

export interface UploadOptions {
  bodies: Bodies;
  request: IncomingMessage;
  /** Without it, images are read and thrown away. */
  clean: ((file: Buffer) => Promise<screenshots.CleanImage>) | undefined;
}

export const keptValue = ({ data, name }: NamedImage) => `${data.toString("base64")} ${name}`;

/** Reads a form that may have images. Each is cleaned as it arrives, so one at most is held whole. */
export function readUpload<T>(options: UploadOptions, handle: (upload: Upload) => Promise<T>) {
  const { bodies, request } = options;
  const upload: Upload = { form: new URLSearchParams(), images: [], refused: [] };
  return bodies.holding(async (share) => {
    try {
      if (/^multipart\//i.test(request.headers["content-type"] ?? "")) {
        await readParts(options, share, upload);
      } else {
        const text = await bodies.read(chunksOf(request), LARGEST_BODY, String);
        upload.form = parseForm(text);
      }
    } catch (error) {
      const malformed = new InputError("The form's data is malformed. Send it again.");
      upload.failure = error instanceof Failure ? error : malformed;
    }
    return handle(upload);
  });
}

async function readParts(options: UploadOptions, share: Share, upload: Upload): Promise<void> {
  const { bodies, request } = options;
  let textBytes = 0;
  const body = bodies.paced(chunksOf(request), LARGEST_UPLOAD, share);
  for await (const [field, part, fileName] of partsOf(request, body)) {
    if (field === NEW_IMAGES || field === KEPT_IMAGES) {
      const image = await readImage(options, upload, chunksOf(part), fileName);
      await bodies.grow(share, image?.data.length ?? 0);
    } else {
      const text = await bodies.read(chunksOf(part), LARGEST_BODY, (bytes) => bytes);
      if ((textBytes += text.length) > LARGEST_BODY) throw new TooLarge("The text is over 1 MB.");
      await bodies.grow(share, text.length);
      upload.form.append(field, text.toString().replaceAll("\r\n", "\n"));
    }
  }
}

/** Each part must be read to its end before the next can arrive. */
async function* partsOf(request: IncomingMessage, body: AsyncIterable<Uint8Array>) {
  const headers = request.headers as BusboyHeaders;
  const parser = new Busboy({ headers, isPartAFile: () => true, limits: { parts: MOST_PARTS } });
  const events = new EventEmitter().on("error", () => undefined);
  const parts: BusboyFileStream[] = [];
  const fail = (error: Error) => {
    for (const part of parts) part.destroy(error);
    events.emit("error", error);
  };
  parser.on("partsLimit", () => fail(new TooLarge("The form has too many fields.")));
  parser.on("file", (field, part, fileName) => {
    parts.push(part.on("error", () => undefined));
    events.emit("part", field, part, fileName);
  });
  const arriving = on(events, "part", { close: ["end"] });
  pipeline(body, parser).then(() => events.emit("end"), fail);
  yield* arriving as AsyncIterable<[string, BusboyFileStream, string | undefined]>;
}

async function readImage(
  { bodies, clean }: UploadOptions,
  { images, refused }: Upload,
  chunks: AsyncIterator<Uint8Array>,
  fileName: string | undefined,
): Promise<NamedImage | undefined> {
  let name = fileName ?? "";
  const label = () => shorten(oneLine(name), 80);
  try {
    return await bodies.read(chunks, screenshots.LARGEST_IMAGE, async (bytes) => {
      // A browser sends an empty part when no file is chosen.
      if (!clean || (bytes.length === 0 && !name)) return undefined;
      if (fileName === undefined) [bytes, name] = parseKept(bytes);
      const image = { ...(await clean(bytes)), name: label() };
      if (images.some(({ data }) => data.equals(image.data))) return undefined;
      if (images.length === screenshots.MOST_SCREENSHOTS) {
        throw new screenshots.ScreenshotRefused("tooMany");
      }
      images.push(image);
      return image;
    });
  } catch (error) {
    refused.push({ name: label(), reason: reasonFor(error) });
    while (!(await chunks.next()).done);
    return undefined;
  }
}

function parseKept(value: Buffer): [Buffer, string] {
  const [base64 = "", ...name] = value.toString().split(" ", 80);
  return [Buffer.from(base64, "base64"), name.join(" ")];
}

function reasonFor(error: unknown): screenshots.RefusalReason {
  if (error instanceof screenshots.ScreenshotRefused) return error.reason;
  if (error instanceof TooLarge) return "tooLarge";
  if (error instanceof Dropped) return "busy";
  throw error;
}
