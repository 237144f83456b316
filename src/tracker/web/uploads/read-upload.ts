import { EventEmitter, on } from "node:events";
import type { IncomingMessage } from "node:http";
import { pipeline } from "node:stream/promises";
import { Busboy, type BusboyFileStream, type BusboyHeaders } from "@fastify/busboy";
import * as limits from "../../../core/contract/attachments.js";
import { Failure, InputError, TooLarge } from "../../../core/contract/errors.js";
import { oneLine, shorten } from "../../../core/text/escape.js";
import { type Bodies, chunksOf, Dropped, type Share } from "../http/bodies.js";
import { parseForm } from "../http/form.js";
import { LARGEST_BODY } from "../http/guards.js";
import { FILE_KINDS, type FileKind } from "./clean.js";

/** The form's fields for each kind: new files, and those that a refused form carries as `keptValue`. */
export const FILE_FIELDS = {
  image: { chosen: "screenshots", kept: "kept" },
  log: { chosen: "logs", kept: "keptLogs" },
} as const;

const kindOf = (field: string) =>
  (["image", "log"] as const).find((kind) =>
    Object.values<string>(FILE_FIELDS[kind]).includes(field),
  );

/** More than five images need, so that a file which is too large costs none of the others. */
const LARGEST_UPLOAD = 100 * 1024 * 1024;
const MOST_PARTS = 60;

export type NamedFile = limits.Attachment & { name: string };

export interface Upload {
  form: URLSearchParams;
  attachments: NamedFile[];
  refused: { kind: FileKind; name: string; reason: limits.RefusalReason }[];
  /** Why the request was not read to its end. What came before that is here. */
  failure?: Failure;
}

export interface UploadOptions {
  bodies: Bodies;
  request: IncomingMessage;
  /** Without it, files are read and thrown away. */
  clean: ((kind: FileKind, file: Buffer, name: string) => Promise<limits.Attachment>) | undefined;
}

export const keptValue = ({ data, name }: NamedFile) => `${data.toString("base64")} ${name}`;

/** Reads a form that may have files. Each is cleaned as it arrives, so one at most is held whole. */
export function readUpload<T>(options: UploadOptions, handle: (upload: Upload) => Promise<T>) {
  const { bodies, request } = options;
  const upload: Upload = { form: new URLSearchParams(), attachments: [], refused: [] };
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
  for await (const { field, stream, ...about } of partsOf(request, body)) {
    const [kind, chunks] = [kindOf(field), chunksOf(stream)];
    if (kind) {
      const file = await readFile(options, upload, chunks, { kind, ...about });
      await bodies.grow(share, file?.data.length ?? 0);
    } else {
      const text = await bodies.read(chunks, LARGEST_BODY, (bytes) => bytes);
      if ((textBytes += text.length) > LARGEST_BODY) throw new TooLarge("The text is over 1 MB.");
      await bodies.grow(share, text.length);
      upload.form.append(field, text.toString().replaceAll("\r\n", "\n"));
    }
  }
}

interface Part {
  field: string;
  stream: BusboyFileStream;
  /** A kept file has none, since it is not sent as a file. */
  fileName: string | undefined;
  type: string;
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
  parser.on("file", (field, stream, fileName, _, type) => {
    parts.push(stream.on("error", () => undefined));
    events.emit("part", { field, stream, fileName, type });
  });
  const arriving = on(events, "part", { close: ["end"] });
  pipeline(body, parser).then(() => events.emit("end"), fail);
  for await (const [part] of arriving) yield part as Part;
}

async function readFile(
  { bodies, clean }: UploadOptions,
  { attachments, refused }: Upload,
  chunks: AsyncIterator<Uint8Array>,
  { kind, fileName, type }: Pick<Part, "fileName" | "type"> & { kind: FileKind },
): Promise<NamedFile | undefined> {
  let name = fileName ?? "";
  const label = () => shorten(oneLine(name), limits.LONGEST_FILE_NAME);
  // A kept file is in base64, which is larger.
  const largest = fileName === undefined ? limits.LARGEST_IMAGE : FILE_KINDS[kind].largest;
  try {
    if (type.startsWith("video/")) throw new limits.AttachmentRefused("recording");
    return await bodies.read(chunks, largest, async (bytes) => {
      // A browser sends an empty part when no file is chosen.
      if (!clean || (bytes.length === 0 && !name)) return undefined;
      if (fileName === undefined) [bytes, name] = parseKept(bytes);
      const file = { ...(await clean(kind, bytes, label())), name: label() };
      if (attachments.some(({ data }) => data.equals(file.data))) return undefined;
      limits.requireRoom(attachments, file);
      attachments.push(file);
      return file;
    });
  } catch (error) {
    refused.push({ kind, name: label(), reason: reasonFor(error, kind) });
    while (!(await chunks.next()).done);
    return undefined;
  }
}

function parseKept(value: Buffer): [Buffer, string] {
  const [base64 = "", ...name] = value.toString().split(" ", 80);
  return [Buffer.from(base64, "base64"), name.join(" ")];
}

function reasonFor(error: unknown, kind: FileKind): limits.RefusalReason {
  if (error instanceof limits.AttachmentRefused) return error.reason;
  if (error instanceof TooLarge) return FILE_KINDS[kind].tooLarge;
  if (error instanceof Dropped) return "busy";
  throw error;
}
