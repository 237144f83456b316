import fc from "fast-check";
import { mayHoldId } from "../../../src/core/references/may-hold-id.js";
import { readReferences } from "../../../src/core/references/read.js";
import { fuzzOptions } from "../../support/fuzz.js";
import { A, B, C, urlOf } from "./ids.js";

const oneOf = (...values) => fc.constantFrom(...values);
const joined = (piece, maxLength) =>
  fc.array(piece, { maxLength, size: "max" }).map((pieces) => pieces.join(""));
const holds = (runs, ...args) => fc.assert(fc.property(...args), fuzzOptions(runs));

const space = oneOf("\n", "\n\n", " ", "    ", "\t");
const markup = oneOf(
  ...["> ", "- ", "- [ ] ", "- [x] ", "1. ", "# ", "---", "===", "a|b\n-|-\n", "|", "[^1]: "],
  ...["```", "`", "~", "~~", "$", "$$", "*", "_", "\\", "[", "]", "![", "](u)", "[a]: ", "'", '"'],
  ...["<!--", "-->", "<?", "<![CDATA[", "<", ">", "<br>", '<a href="', "&", "&amp;", "&#45;"],
  ...["blockquote", "del", "s", "pre", "code", "b", "p", "li", "td", "script"].flatMap((tag) => [
    `<${tag}>`,
    `</${tag}>`,
  ]),
  "<details>",
);
const words = oneOf("OpenTester", "Fixes ", "修正作業：", ": ", ". ", ", ", "not ", "none", "✅");
const id = oneOf(A, B, urlOf(A), "7d1c9e52", `\nFixes ${A}\n`, `\n\nOpenTester: ${B}\n\n`);
const body = joined(fc.oneof(space, markup, markup, words, id), 30);
const anyBody = joined(fc.oneof(body, fc.string({ unit: "binary", maxLength: 4 })), 3);
const prefixLines = (prefix, text) => prefix + text.replaceAll("\n", `\n${prefix}`);

test("the generated bodies often hold references", () => {
  const linked = fc
    .sample(body, fuzzOptions(200))
    .filter((text) => readReferences(text).references[0]);
  expect(linked.length).toBeGreaterThan(fuzzOptions(20).numRuns);
});

test("any body gives IDs that it holds, once each, on the lines reported", () => {
  holds(500, anyBody, (text) => {
    const { references, ignored } = readReferences(text);
    const ids = [...references, ...ignored.map((entry) => entry.id)];
    expect(new Set(ids).size).toBe(ids.length);
    for (const reference of references) expect([A, B]).toContain(reference);
    for (const { id, line, reason } of ignored) {
      // A link's ID may be on a later line than its text.
      if (reason === "malformed" || text.includes(urlOf(id))) continue;
      expect(text.split(/\r\n?|\n/)[line - 1]).toContain(id);
    }
  });
});

test.each([
  ["a fence", (text) => `${"~".repeat(99)}\n${text}\n${"~".repeat(99)}`],
  ["indented code", (text) => prefixLines("    ", text)],
  ["a quote", (text) => prefixLines("> ", text)],
  ["<details>", (text) => `<details>\n\n${text}\n\n</details>`],
  ["an unticked task", (text) => `- [ ] Later\n\n${prefixLines("  ", text)}`],
  ["a footnote", (text) => `[^1]: Note\n\n${prefixLines("    ", text)}`],
])("nothing in %s is a reference", (_, wrap) => {
  holds(150, body, (text) => {
    expect(readReferences(wrap(text))).toMatchObject({ references: [], none: false });
  });
});

test("nothing in a comment is even reported", () => {
  holds(150, body, (text) => {
    const comment = `<!-- ${text.replaceAll("-->", "-- >")} -->`;
    expect(readReferences(comment)).toEqual({
      references: [],
      parts: [],
      ignored: [],
      none: false,
    });
  });
});

test("hidden text is never linked, whatever stands around it", () => {
  const hidden = oneOf(
    `\n\n<!-- Fixes ${C} -->\n\n`,
    `\n\n![Fixes ${C}](u)\n\n`,
    `\n\n<a title="Fixes ${C}">\n\n`,
    `\n\n> Fixes ${C}\n\n`,
    `\n\n~Fixes ${C}~\n\n`,
    `\n\n- [ ] Fixes ${C}\n\n`,
  );
  // Inside raw HTML, Markdown is not rendered, and so hides nothing.
  const markdown = body.map((text) => text.replace(/<+(?=[?!]|pre|script|a )/g, ""));
  holds(500, markdown, hidden, body, (before, text, after) => {
    expect(readReferences(before + text + after).references).not.toContain(C);
  });
});

test("a reference in the first paragraph counts, whatever follows", () => {
  holds(150, anyBody, (text) => {
    expect(readReferences(`OpenTester: ${C}\n\n${text}`).references[0]).toBe(C);
  });
});

test("without markup that hides it, no ID goes unreported", () => {
  const visible = body.map((text) => text.replace(/[<[|]/g, ""));
  holds(500, visible, visible, (before, after) => {
    const { references, ignored } = readReferences(`${before} ${C} ${after}`);
    expect([...references, ...ignored.map((entry) => entry.id)]).toContain(C);
  });
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a BOM", (text) => `\uFEFF${text}`],
  ["non-breaking spaces", (text) => text.replaceAll(" ", "\u00A0")],
  ["full-width spaces", (text) => text.replaceAll(" ", "\u3000")],
])("a body reads the same with %s", (_, change) => {
  holds(200, body, (text) => {
    expect(readReferences(change(text))).toEqual(readReferences(text));
  });
});

test("the quick check passes every body in which an ID is found", () => {
  const disguises = [
    (c) => `&#${c.charCodeAt(0)};`,
    (c) => `&#x0${c.charCodeAt(0).toString(16)}`,
    (c) => (c === "-" ? "\\-" : c),
    ...["*", "**", "`", "~", "$"].map((mark) => (c) => mark + c + mark),
    ...["<!-- > -->", '<b title=">">', "[](u)", "&shy;", "&shy", "\u200B", "\xAD", "\u{E0020}"].map(
      (gap) => (c) => c + gap,
    ),
    (c) => `[${c}](u)`,
    (c) => `[${c}][a]`,
  ];
  const disguised = (text) =>
    fc
      .array(fc.tuple(fc.nat(text.length - 1), oneOf(...disguises)), { maxLength: 12 })
      .map((changes) => new Map(changes))
      .map((at) => [...text].map((c, index) => at.get(index)?.(c) ?? c).join(""));
  const split = fc
    .tuple(
      oneOf("", "<div>", "[a]: u\n\n", "```\n", "https://github.com/user-attachments/assets/"),
      disguised("OpenTester: "),
      oneOf(A, "7d1c9e52", "7d1c9e52-3b0a").chain(disguised),
    )
    .map((parts) => parts.join(""));
  holds(1500, fc.oneof(split, split, anyBody), (text) => {
    const { references, ignored } = readReferences(text);
    expect(references.length + ignored.length === 0 || mayHoldId(text)).toBe(true);
  });
});
