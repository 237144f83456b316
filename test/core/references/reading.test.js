import { mayHoldId } from "../../../src/core/references/may-hold-id.js";
import { readReferences } from "../../../src/core/references/read.js";
import { limits } from "../../../src/core/references/reading.js";
import { pathologicalBodies } from "../../support/pathological-bodies.js";
import { A, B, idNumber } from "./ids.js";

describe("limits", () => {
  const line = `Fixes ${A}\n\n`;

  test.each(["a", "😀"])("a body is measured in code points: %s", (character) => {
    const longest = line + character.repeat(limits.body - line.length);
    expect(readReferences(longest).references).toEqual([A]);
    const refused = { references: [], parts: [], ignored: [], none: false, limit: "body" };
    expect(readReferences(longest + character)).toEqual(refused);
  });

  test("20 different references are read, and 21 are not", () => {
    const ids = Array.from({ length: 20 }, (_, n) => idNumber(n));
    const body = `Fixes ${ids.join()}\nFixes ${ids.join()}\nSee ${B}`;
    expect(readReferences(body).references).toEqual(ids);
    expect(readReferences(`${body}\n${line}`)).toMatchObject({
      references: [],
      limit: "references",
    });
  });

  test("parts count towards the 20", () => {
    const ids = Array.from({ length: 20 }, (_, n) => idNumber(n));
    const reading = readReferences(`${line}OpenTester: part of ${ids.join()}`);
    expect(reading).toMatchObject({ references: [], parts: [], limit: "references" });
  });

  test.each([
    [">".repeat(300), "quoted"],
    ["- ".repeat(300), "code"],
    [`${"> # a\nb\n".repeat(500)}> `, "quoted"],
  ])("nesting that is too deep or costly loses no ID (%#)", (prefix, reason) => {
    expect(readReferences(`${prefix}Fixes ${B}\n\n${line}`)).toMatchObject({
      references: [A],
      ignored: [{ id: B, reason }],
    });
  });

  test.each(Object.keys(pathologicalBodies))("a reference is read above %s", (name) => {
    const body = pathologicalBodies[name](5000);
    expect(body).toHaveLength(5000);
    const { references, limit } = readReferences(`Fixes ${B}\n\n${body}`);
    expect(limit ?? references[0]).toBe(name === "different IDs" ? "references" : B);
  });
});

describe("an ignored ID", () => {
  test.each([
    [`\uFEFFa\r\n\r\nb\rc ${A}`, 4],
    [`\`\`\`js\na\n${A}\n\`\`\``, 3],
    [`a\n\n    b\n    ${A}`, 4],
    [`<!-- ${A}\n-->\n<div\ntitle="a\nb">\n${A}`, 6],
    [`a <!--\n--> ![b\nc](d) [e](\nf) \`g\nh\` ${A}`, 5],
    [`a \`b\n${A}\` c`, 2],
    [`a&#10;b<br>c\\\n${A}`, 2],
    [`a|b\n-|-\n1|2\n3|${A}`, 4],
    [`> - a\n>\n>   b\n${A}`, 4],
  ])("in %j is on line %i", (body, line) => {
    expect(readReferences(body).ignored).toMatchObject([{ id: A, line }]);
  });

  test.each([
    [`\`\`\`\n{ "changeRequestId": "${A}" }\n\`\`\``, true],
    [`> OpenTester:\n> - ${A}`, true],
    [`<details>\n\n**OpenTester:** ${A}`, true],
    [`Follow-up to change request ${A}`, true],
    [`${A}\n\n~~OpenTester: ${A}~~`, true],
    [`> Fixes ${A}`, false],
    [`OpenTester feedback: ${A}`, false],
  ])("in %j is labelled: %s", (body, labelled) => {
    expect(readReferences(body).ignored).toMatchObject([{ id: A, labelled }]);
  });
});

test.each([
  undefined,
  "",
  "Reverts 7d1c9e52 and 0b8f44aa91d24c078e356f1a2d9c7e600b8f44aa on 2026-01-02.\n\n- abc1234 Tidy",
  "## Summary\n\nA well-known, hard-to-find fault since `abc1234`.\n\nOpenTester:\n\n## Testing\n---",
  "OpenTester: <!-- the change-request id -->\n\n- [ ] Tests\n- [x] Docs\n\nSee 7d1c9e52.",
  "OpenTester: none\n\n- 7d1c9e52 Fix the docs",
  `![a](https://github.com/user-attachments/assets/${A})\nhttps://github.com/user-attachments/assets/${B}`,
  '<details><summary>Commits</summary><li><a href="/c/abc1234"><code>abc1234</code></a> Bump-it</li>',
])("the quick check rules out %j", (body) => {
  expect(mayHoldId(body)).toBe(false);
});

test("the quick check lets an over-long body through to be refused", () => {
  expect(mayHoldId(" ".repeat(limits.body + 1))).toBe(true);
});

test("text between markup and a link keeps its line", () => {
  const { ignored } = readReferences(`*Note*\nsee ${A} and [this](https://example.com)`);
  expect(ignored).toMatchObject([{ id: A, line: 2 }]);
});
