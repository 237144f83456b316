import { idInPath, isId } from "../grammar.js";
import type { Source } from "../markdown/pieces.js";
import { renderMarkdown } from "../markdown/render.js";
import type { IgnoreReason } from "../reading.js";
import { streamHtml, type HtmlListener } from "./html.js";
import { OpenElements } from "./open-elements.js";
import { mainReason, picture, type Page, type TextContext } from "./page.js";
import { blockTags, inlineCodeTags, voidTags } from "./tags.js";
import { Typesetter } from "./typesetter.js";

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
