import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { parseCommand } from "../../../src/core/linking/command.js";
import { codeSpan, runnerText } from "../../../src/core/text/escape.js";
import { fuzzOptions } from "../../support/fuzz.js";

const markdown = new MarkdownIt({ html: true, linkify: true });
const pieces = (...known) =>
  fc
    .array(fc.oneof(fc.constantFrom(...known), fc.string({ unit: "binary", maxLength: 3 })))
    .map((all) => all.join(""));
const hostile = pieces(
  "`",
  "``",
  "\\",
  "\n",
  "\r",
  " ",
  "@team",
  "#1",
  "|",
  "<b>",
  "-->",
  "::",
  ":",
  "#",
  "##[",
  "[",
  "x",
);

test("any text in a code span is one code span", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const [, inline, , ...rest] = markdown.parse(`a ${codeSpan(text)} b`, {});
      expect(rest).toEqual([]);
      expect(inline.children.map(({ type }) => type)).toEqual(["text", "code_inline", "text"]);
    }),
    fuzzOptions(500),
  );
});

test("no text is a workflow command", () => {
  fc.assert(
    fc.property(hostile, (text) => void expect(runnerText(text)).not.toMatch(/^\s*::|##\[|[\r\n]/)),
    fuzzOptions(500),
  );
});

test("a command gives back exactly its IDs", () => {
  const separator = fc.constantFrom(" ", ", ", "\t", "\u3000");
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.uuid(), { minLength: 1, maxLength: 20 }),
      separator,
      hostile,
      (ids, between, rest) => {
        expect(
          parseCommand(`/opentester link ${ids.join(between).toUpperCase()}\n${rest}`),
        ).toEqual({ verb: "link", ids });
      },
    ),
    fuzzOptions(200),
  );
});

test("only IDs on the first line of a comment that starts with the command are taken", () => {
  const id = "7d1c9e52-3b0a-4f6e-9a41-c2e85b70d113";
  const around = pieces("\n", " ", "    ", ">", "`", "<!--", "~~", "not ", id);
  fc.assert(
    fc.property(around, around, (before, after) => {
      const comment = `${before}/opentester link ${id}${after}`;
      const ids = parseCommand(comment)?.ids;
      if (!ids) return;
      expect(ids).toEqual([id]);
      expect(before).toMatch(/^\s*$/);
      expect(after.split(/[\r\n\u2028\u2029]/)[0].replaceAll(id, "")).toMatch(/^[\s,、.`]*$/);
    }),
    fuzzOptions(1000),
  );
});
