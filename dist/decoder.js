import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/tracker/web/uploads/decoder.ts
import { buffer } from "node:stream/consumers";
import sharp from "sharp";

// src/core/contract/attachments.ts
var MOST_SCREENSHOTS = 5;
var LARGEST_IMAGE_MB = 10;
var LARGEST_IMAGE = LARGEST_IMAGE_MB * 1024 * 1024;
var MOST_MEGAPIXELS = 51;
var MOST_MEGAPIXELS_AT_ONCE = 16;
var WIDEST_IMAGE = 16384;
var TALLEST_IMAGE = 65535;
var LARGEST_SCREENSHOT = 72e4;
var MOST_LOGS = 3;
var LARGEST_LOG_MB = 2;
var LARGEST_LOG = LARGEST_LOG_MB * 1024 * 1024;
var REFUSALS = {
  notAnImage: ["invalid_input", "The file is not a PNG, JPEG or WebP image. Convert it to one."],
  corrupt: ["invalid_input", "The image is damaged or cut short. Save it again."],
  tooLarge: ["invalid_input", `The image is over ${LARGEST_IMAGE_MB} MB. Make it smaller.`],
  tooManyPixels: [
    "invalid_input",
    `The image is over ${MOST_MEGAPIXELS} megapixels (${MOST_MEGAPIXELS_AT_ONCE} if it is progressive, interlaced or lossless WebP), or over ${WIDEST_IMAGE} x ${TALLEST_IMAGE}. Make it smaller.`
  ],
  tooMany: ["conflict", `A report holds ${MOST_SCREENSHOTS} screenshots. Delete one first.`],
  recording: [
    "invalid_input",
    "Recordings are not taken. Send screenshots of the moments that matter."
  ],
  notText: [
    "invalid_input",
    "The log is empty, or is not plain text. Unpack it, or save it as text."
  ],
  logTooLarge: ["invalid_input", `The log is over ${LARGEST_LOG_MB} MB. Send only its end.`],
  tooManyLogs: ["conflict", `A report holds ${MOST_LOGS} logs. Delete one first.`],
  storageFull: [
    "conflict",
    'The screenshots and logs of this app fill their storage. Delete some, or allow more with "app update --screenshot-mb".'
  ],
  busy: ["unavailable", "The server cannot take the file just now. Send it again in a moment."]
};

// src/tracker/web/uploads/decoder.ts
var STORED_PIXELS = 4e6;
var STORED_SIDE = 8e3;
function hasTooManyPixels(input, image) {
  const { width, height, format, isProgressive, depth } = image;
  const atOnce = isProgressive || format === "webp" && input.includes("VP8L");
  const megapixels = atOnce ? MOST_MEGAPIXELS_AT_ONCE / (depth === "ushort" ? 2 : 1) : MOST_MEGAPIXELS;
  return width * height > megapixels * 1e6 || width > WIDEST_IMAGE || height > TALLEST_IMAGE;
}
async function encode(input, { width, height }, scale) {
  const side = Math.ceil(Math.max(width, height) * scale);
  const { data, info } = await sharp(input).resize(side, side, { fit: "inside", kernel: "linear" }).autoOrient().webp({ quality: 85, effort: 2, smartSubsample: true }).toBuffer({ resolveWithObject: true });
  if (data.length > LARGEST_SCREENSHOT) {
    return encode(data, info, 0.9 * Math.sqrt(LARGEST_SCREENSHOT / data.length));
  }
  return { base64: data.toString("base64"), width: info.width, height: info.height };
}
async function decode(input) {
  try {
    const image = await sharp(input, { limitInputPixels: false }).metadata();
    if (hasTooManyPixels(input, image)) return { refusal: "tooManyPixels" };
    const { width, height } = image;
    const scales = [
      Math.sqrt(STORED_PIXELS / (width * height)),
      STORED_SIDE / width,
      STORED_SIDE / height
    ];
    return await encode(input, image, Math.min(1, ...scales));
  } catch {
    return { refusal: "corrupt" };
  }
}
sharp.cache(false);
sharp.concurrency(1);
process.stdout.write(JSON.stringify(await decode(await buffer(process.stdin))));
