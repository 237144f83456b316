import sharp from "sharp";

/** A picture of one colour, to be encoded with `.png()`, `.jpeg()` and so on. */
export const picture = (background = "red", width = 390, height = 844) =>
  sharp({ create: { width, height, channels: 3, background } });

export const fileOf = async (name, content) =>
  new File([content.toBuffer ? await content.toBuffer() : content], name);

export const screenshot = (colour) => fileOf(`${colour}.png`, picture(colour).png());

/** Which of red, green and blue is strongest at a point. */
export async function colourAt(image, left = 0, top = 0) {
  const pixel = await sharp(image).extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
  return ["red", "green", "blue"][pixel.indexOf(Math.max(...pixel.subarray(0, 3)))];
}
