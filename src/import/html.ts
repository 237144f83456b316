import { Parser } from "htmlparser2";

const BLOCK = /^(p|div|li|tr|h\d|pre|blockquote|ul|ol|table)$/;

/** The text of a rich-text field, with the addresses of its links and images. Plain text stays. */
export function htmlAsText(html: string): string {
  if (!/^\s*<(p|div|span|ul|ol|table|h\d|b|img|br)[\s/>]|<(br ?\/?|\/div|\/p)>/i.test(html))
    return html;
  let text = "";
  let link: string | undefined;
  const endLine = () => (text += text.endsWith("\n") ? "" : "\n");
  new Parser({
    onopentag(name, { href, src }) {
      if (BLOCK.test(name)) endLine();
      if (name === "br") text += "\n";
      if (name === "li") text += "- ";
      if (name === "img" && src && !src.startsWith("data:")) text += ` ${src} `;
      // A mention links to a person's address.
      if (name === "a") link = href?.startsWith("http") ? href : undefined;
    },
    ontext: (words) => (text += words.replaceAll("\u00a0", " ")),
    onclosetag(name) {
      if (name === "a" && link && !text.endsWith(link)) text += ` (${link})`;
      if (name === "td" || name === "th") text += "\t";
      if (BLOCK.test(name)) endLine();
    },
  }).end(html);
  return text.trim();
}
