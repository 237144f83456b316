const id = "7d1c9e52-3b0a-4f6e-9a41-c2e85b70d113";
const fill = (unit, length) => unit.repeat(Math.ceil(length / unit.length)).slice(0, length);
const repeated = (unit) => (length) => fill(unit, length);
const around = (head, unit, tail) => (length) =>
  head + fill(unit, length - head.length - tail.length) + tail;
const nested = (open, close) => (length) =>
  fill(open, Math.floor(length / 2)) + fill(close, Math.ceil(length / 2));
const counted = (unit) => (length) => {
  let body = "";
  for (let n = 1; body.length < length; n++) body += unit(n);
  return body.slice(0, length);
};

/** Bodies that strain a Markdown parser or the reference rules, by name. Each takes a length. */
export const pathologicalBodies = {
  "nested quotes": repeated(">"),
  "nested lists": around("", "- ", "a"),
  "many nested lists": repeated(`${"- ".repeat(25)}a\n\nb\n\n`),
  "indented lists": counted((n) => `${"  ".repeat(n)}- a\n`),
  "lazy lines in nested quotes": around(">".repeat(50), "a\n", ""),
  "quotes that end early": repeated("> # a\nb\n"),
  "list items": repeated("-\n"),
  footnotes: repeated("[^a]: "),
  "open brackets": repeated("["),
  "nested brackets": nested("[", "]"),
  "nested images": repeated(`${"![".repeat(90)}${"](a)".repeat(90)}`),
  "open links": repeated("[a]("),
  "link definitions": counted((n) => `[${n}]: a\n`),
  "uses of one long link": (length) =>
    `[a]: ${fill("b", length / 2 - 7)}\n\n${fill("[a] ", Math.ceil(length / 2))}`,
  "links that open": repeated(`[fix](/change-requests/${id}) `),
  stars: around("a", "*", "a"),
  "open emphasis": repeated("*a _b "),
  "nested emphasis": nested("*a **a ", " a** a*"),
  "stars and underscores": around("a", "*_", ""),
  "code spans": repeated("`a` "),
  "growing backticks": counted((n) => `${"`".repeat(n)}a`),
  tildes: repeated("~a"),
  "tildes and dollars": repeated("~$"),
  "open math": repeated("$a "),
  "table rows": around("a|b\n-|-\n", "a\n", ""),
  "table columns": (length) => {
    const columns = Math.floor((length - 1) / 4);
    return `${"a|".repeat(columns)}\n${"-|".repeat(columns)}`.padEnd(length);
  },
  "tables with short rows": repeated(
    `${"|".repeat(257)}\n${"-|".repeat(256)}\n${"a\n".repeat(256)}\n`,
  ),
  "open tags": repeated("<details>"),
  "stray end tags": nested("<div>", "</li>"),
  "unfinished tags": repeated('<a b="'),
  attributes: around("<a", " b", ""),
  "open comments": around("a", "<!--", ""),
  "comments and open instructions": repeated("a<?<!---->"),
  comments: repeated("a<!---->"),
  entities: repeated("&#55;&amp;\\-"),
  "one ID": around("Fixes ", `${id} `, ""),
  "different IDs": counted((n) => `Fixes ${String(n).padStart(8, "0")}${id.slice(8)}\n`),
  "joined verbs": repeated(`fixes ${id}, `),
  "joined verbs in brackets": around("a ", `(fixes ${id}) fixes #1 `, ")"),
  asides: around("Fixes ", `${id} (but only just a), `, ""),
  "words after an ID": repeated(`Fixes ${id} ${"a, ".repeat(70)}\n`),
  "lines that run on": repeated(`${"a, ".repeat(50)}b\nfix ${id}\n`),
  "links that are parts": repeated(`[part of ${id}](/change-requests/${id}) `),
  "lines under a task": around("- [ ] a\n", "b\n", ""),
  "broken IDs": around("OpenTester: ", "abc123 ", ""),
  "hex digits": around("OpenTester: ", "a1-", ""),
  URLs: repeated("a://"),
  labels: repeated("OpenTester: "),
  "labels on lines": repeated("OpenTester\n"),
  "a label over a list": around("OpenTester:\n", `- ${id}\n`, ""),
  emoji: around("", ":fix:✅ ", `Fixes ${id}`),
  spaces: around("Fixes", " ", id),
  "spaces in a tag": around("<a b", " ", "\n"),
  "one long line": repeated("word "),
  "many lines": repeated("a\n"),
  "many paragraphs": repeated("a\n\n"),
  "blank lines": repeated("\n"),
};
