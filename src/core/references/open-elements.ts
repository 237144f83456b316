import { type Cell, type List, mainReason } from "./page.js";
import type { IgnoreReason } from "./reading.js";

const names = (list: string) => new Set(list.split(/\s+/));

export const voidTags = names(`area base br col embed hr img input link meta param source track wbr
  html head body form`);

const tableParts = names("caption thead tbody tfoot tr td th");

/** These end a paragraph. */
export const blockTags = names(`address article aside blockquote center dd details dialog dir div dl
  dt fieldset figcaption figure footer h1 h2 h3 h4 h5 h6 header hgroup hr li listing main menu nav
  ol p pre section summary table ul ${[...tableParts].join(" ")}`);

/** An end tag inside one of these closes nothing outside it. */
const scopeTags = names("applet button caption marquee object select table td template th");

/** Left open, these go on through later paragraphs. */
const lastingTags = names("code del s strike tt");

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
const reasonOfTag = (name: string) => reasons.find(([, tags]) => tags.has(name))?.[0];

interface Element {
  name: string;
  parent: Element | undefined;
  depth: number;
  /** The depths of the nearest block and the nearest of `scopeTags`, which may be this element. */
  block: number;
  scope: number;
  reason: IgnoreReason | undefined;
  row: { cells: number } | undefined;
  cell: Cell | undefined;
  list: List | undefined;
}

/**
 * The HTML elements around the current text. It follows a browser where tags are unclosed or
 * stray, and leaves an element open when unsure. No step searches the stack, so depth costs nothing.
 */
export class OpenElements {
  top: Element = {
    name: "",
    parent: undefined,
    depth: 0,
    block: 0,
    scope: 0,
    reason: undefined,
    row: undefined,
    cell: undefined,
    list: undefined,
  };
  /** By name, the depth of each open element. One of `lastingTags` has its parent's depth. */
  private readonly depths = new Map<string, number[]>();

  has(name: string): boolean {
    return this.depthOf(name) >= 0;
  }

  get reason(): IgnoreReason | undefined {
    const struck = this.has("del") || this.has("s") || this.has("strike");
    return mainReason(this.top.reason, struck ? "struck" : undefined);
  }

  open(name: string, reason = reasonOfTag(name)): void {
    if (tableParts.has(name) && !this.has("table")) return;
    if (blockTags.has(name)) this.close("p");
    if (name === "li" && this.depthOf("li") === this.top.block) this.close("li");
    if (!lastingTags.has(name)) this.push(name, reason);
    const depths = this.depths.get(name);
    if (depths) depths.push(this.top.depth);
    else this.depths.set(name, [this.top.depth]);
  }

  close(name: string): void {
    const depth = this.depthOf(name);
    if (depth < this.reachOf(name)) return;
    if (lastingTags.has(name)) {
      this.depths.get(name)?.pop();
      return;
    }
    while (this.top.parent && this.top.depth >= depth) {
      this.depths.get(this.top.name)?.pop();
      this.top = this.top.parent;
    }
  }

  private push(name: string, reason: IgnoreReason | undefined): void {
    const parent = this.top;
    const { row } = parent;
    const depth = parent.depth + 1;
    this.top = {
      name,
      parent,
      depth,
      block: blockTags.has(name) || scopeTags.has(name) ? depth : parent.block,
      scope: scopeTags.has(name) ? depth : parent.scope,
      reason: mainReason(parent.reason, reason),
      row: name === "tr" ? { cells: 0 } : row,
      cell: row && (name === "td" || name === "th") ? { row, column: row.cells++ } : parent.cell,
      list: name === "ul" || name === "ol" ? { items: [] } : parent.list,
    };
  }

  private depthOf(name: string): number {
    return this.depths.get(name)?.at(-1) ?? -1;
  }

  /** The least depth at which an end tag of this name still closes its element. */
  private reachOf(name: string): number {
    const { scope, block } = this.top;
    if (name === "table" || tableParts.has(name)) {
      return Math.max(0, this.depthOf("table"), this.depthOf("template"));
    }
    if (name === "li") return Math.max(scope, this.depthOf("ul"), this.depthOf("ol"));
    const crossesBlocks = blockTags.has(name) || scopeTags.has(name) || lastingTags.has(name);
    return crossesBlocks && name !== "del" ? scope : block;
  }
}
