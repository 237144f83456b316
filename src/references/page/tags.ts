import type { IgnoreReason } from "../reading.js";

const names = (list: string) => new Set(list.split(/\s+/));

export const voidTags = names(`area base br col embed hr img input link meta param source track wbr
  html head body form`);

export const tableParts = names("caption thead tbody tfoot tr td th");

/** These end a paragraph. */
export const blockTags = names(`address article aside blockquote center dd details dialog dir div dl
  dt fieldset figcaption figure footer h1 h2 h3 h4 h5 h6 header hgroup hr li listing main menu nav
  ol p pre section summary table ul ${[...tableParts].join(" ")}`);

/** An end tag inside one of these closes nothing outside it. */
export const scopeTags = names("applet button caption marquee object select table td template th");

/** Left open, these go on through later paragraphs. */
export const lastingTags = names("code del s strike tt");

export const inlineCodeTags = ["code", "kbd", "samp", "tt"];

const reasons: [IgnoreReason, Set<string>][] = [
  ["collapsed", names("details")],
  ["quoted", names("blockquote q")],
  ["struck", names("del s strike")],
  // GitHub shows the first group as source. It drops the second, or a browser does not show it.
  ["code", names("pre listing iframe noembed noframes plaintext script style textarea title xmp")],
  ["code", names("audio canvas datalist dialog math noscript object rp select svg template video")],
];

/** Why the text inside this element is not a statement, if it is not. */
export const reasonOfTag = (name: string) => reasons.find(([, tags]) => tags.has(name))?.[0];
