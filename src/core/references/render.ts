import { Tokenizer } from "htmlparser2";
import { idInPath, isId } from "./grammar.js";
import { renderMarkdown } from "./markdown.js";
import { blockTags, inlineCodeTags, OpenElements, voidTags } from "./open-elements.js";
import {
  mainReason,
  type Page,
  picture,
  type Source,
  type TextContext,
  Typesetter,
} from "./page.js";
import type { IgnoreReason } from "./reading.js";

interface HtmlListener {
  text(text: string): void;
  open(name: string, attributes: Map<string, string>, selfClosing: boolean): void;
  close(name: string): void;
}

/**
 * Returns a function that takes HTML piece by piece. Comments and attribute values may span
 * pieces; names and entities may not. Text reaches the listener before the function returns.
 */
function streamHtml(listener: HtmlListener): (piece: string) => void {
  let piece = "";
  let offset = 0;
  let tag = "";
  let attribute = "";
  let value = "";
  const attributes = new Map<string, string>();
  const slice = (start: number, end: number) => piece.slice(start - offset, end - offset);
  const skip = () => undefined;

  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => listener.text(slice(start, end)),
      ontextentity: (code) => listener.text(String.fromCodePoint(code).replace("\n", " ")),
      onopentagname(start, end) {
        tag = slice(start, end).toLowerCase();
        if (attributes.size > 0) attributes.clear();
      },
      onattribname(start, end) {
        attribute = slice(start, end).toLowerCase();
        value = "";
      },
      onattribdata: (start, end) => (value += slice(start, end)),
      onattribentity: (code) => (value += String.fromCodePoint(code)),
      onattribend: () => attributes.has(attribute) || attributes.set(attribute, value),
      onopentagend: () => listener.open(tag, attributes, false),
      onselfclosingtag: () => listener.open(tag, attributes, true),
      onclosetag: (start, end) => listener.close(slice(start, end).toLowerCase()),
      oncdata: skip,
      oncomment: skip,
      ondeclaration: skip,
      onprocessinginstruction: skip,
      onend: skip,
      // GitHub escapes <script> and its kind, so tags and comments inside them still work.
      isInForeignContext: () => true,
    },
  );

  return (next) => {
    offset += piece.length;
    piece = next;
    // To a browser this begins a comment that ends at the first `>`, as any other `<![` does.
    tokenizer.write(next.replaceAll("<![CDATA[", "<![cdata["));
  };
}

/** Takes the two steps that GitHub and a browser take: Markdown to HTML, and HTML to text. */
export function renderPage(body: string): Page {
  const browser = new Browser();
  const write = streamHtml(browser);
  renderMarkdown(body, (html, source) => {
    browser.source = source;
    write(html);
  });
  return browser.typesetter.finish();
}

class Browser implements HtmlListener {
  source: Source = { line: 1 };
  readonly typesetter = new Typesetter();
  private readonly elements = new OpenElements();
  private link: TextContext["link"];
  /** A <code> element has gone past the end of a line. */
  private codeBlock = false;

  text(text: string): void {
    // A piece is at most one line, so a line break can only be its last character.
    if (text !== "\n") this.add(text);
    if (!text.endsWith("\n")) return;
    this.typesetter.endLine();
    this.codeBlock = this.elements.has("code");
  }

  open(name: string, attributes: Map<string, string>, selfClosing: boolean): void {
    if (isId(name)) {
      // GitHub takes `<id>` for a tag, and hides it, if the ID begins with a letter.
      this.add(`<${name}>`, "malformed");
      return;
    }
    this.breakAt(name);
    if (name === "img" || name === "hr") this.add(picture);
    if (name === "hr") this.breakAt(name);
    if (name === "a") this.link = { id: idInPath(attributes.get("href") ?? "") };
    if (name === "input" && !attributes.has("checked") && this.elements.has("li")) {
      this.elements.open(name, "unchecked");
    }
    if (voidTags.has(name) || (selfClosing && (name === "svg" || name === "math"))) return;
    this.elements.open(name, attributes.has("hidden") ? "code" : undefined);
    if (name === "li") this.typesetter.expectItem(this.elements.top.list);
  }

  close(name: string): void {
    this.breakAt(name);
    this.elements.close(name);
    if (name === "a") this.link = undefined;
    if (name === "li") this.typesetter.expectItem(undefined);
    if (name === "code") this.codeBlock &&= this.elements.has("code");
  }

  private breakAt(name: string): void {
    if (name === "br") this.typesetter.endLine();
    if (!blockTags.has(name)) return;
    this.typesetter.endParagraph();
    this.link = undefined;
  }

  private add(
    text: string,
    reason: IgnoreReason | undefined = this.codeBlock ? "code" : undefined,
  ) {
    const { elements, source } = this;
    this.typesetter.add(text, {
      line: source.line,
      reason: mainReason(mainReason(source.reason, elements.reason), reason),
      paragraph: this.typesetter.paragraph,
      code: inlineCodeTags.some((name) => elements.has(name)) ? "tag" : source.span,
      link: this.link,
      cell: elements.top.cell,
      list: elements.top.list,
    });
  }
}
