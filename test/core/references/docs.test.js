import { readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import { readReferences } from "../../../src/core/references/read.js";
import { ignoreReasons } from "../../../src/core/references/reading.js";
import { A } from "./ids.js";

const page = readFileSync(new URL("../../../docs/references.md", import.meta.url), "utf8");
const tokens = new MarkdownIt().parse(page, {});

/** The first two cells of each row in the tables headed "Body". */
function examples() {
  const rows = [];
  let wanted = false;
  for (const [index, { type }] of tokens.entries()) {
    const cell = (column) => tokens[index + 2 + 3 * column].children[0].content;
    if (type !== "tr_open") continue;
    if (tokens[index + 1].tag === "th") wanted = cell(0) === "Body";
    else if (wanted) rows.push([cell(0), cell(1)]);
  }
  return rows;
}

test.each(examples())("%s reads as %s", (example, expected) => {
  const body = example.replaceAll("⏎", "\n").replaceAll("ID", A);
  const { references, parts, ignored, none } = readReferences(body);
  const found = [
    ...references.map(() => "reference"),
    ...parts.map(() => "part"),
    ...ignored.map(({ reason }) => reason),
  ];
  expect(found.join() || (none ? "none" : "nothing")).toBe(expected);
});

test("every reason has an example", () => {
  const shown = examples().map(([, reading]) => reading);
  expect(shown).toEqual(expect.arrayContaining(Object.keys(ignoreReasons)));
});

test("the line that the page teaches is a reference", () => {
  const { content } = tokens.find(({ type }) => type === "fence");
  expect(readReferences(content).references).toEqual([A]);
});
