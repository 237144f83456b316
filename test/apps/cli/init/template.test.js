import { cliJson } from "../../../support/process.js";
import { BY_URL, forWindows, repository } from "./repository.js";

const ID = "44444444-4444-4444-8444-444444444444";
const scan = (input) => cliJson(["scan"], { input });
const templatesOf = ({ files }) => files.filter(({ path }) => /template/i.test(path));

test.each([
  ["no template", undefined],
  ["a list without a last line end", "## Checks\n- [ ] Tested"],
  ["a quote, with CRLF and a BOM", forWindows("> Thank you!\n")],
  ["an open code block", "Log:\n```\n"],
  ["a line that is commented out", "<!--\nOpenTester: <id>\n-->\n"],
  ["a sentence about OpenTester", "OpenTester is where testers report problems.\n"],
])("after %s, the line reads as nothing until the ID is pasted", async (_, text) => {
  const path = ".github/pull_request_template.md";
  const repo = repository(text && { [path]: text });
  await repo.init(BY_URL);
  const body = repo.read(path);
  expect(body).toContain(text ?? "");
  expect(await scan(body)).toEqual({ references: [], parts: [], ignored: [], none: false });
  const comment = /(?<=OpenTester: )<!--.*-->/;
  for (const pasted of [ID, `$& ${ID}`]) {
    expect((await scan(body.replace(comment, pasted))).references).toEqual([ID]);
  }
});

test("every template that GitHub would find gets the line, and no other is made", async () => {
  const paths = [
    ".github/PULL_REQUEST_TEMPLATE/bug.md",
    ".github/PULL_REQUEST_TEMPLATE/feature.MD",
    "PULL_REQUEST_TEMPLATE",
    "docs/Pull_Request_Template.txt",
  ];
  const repo = repository(Object.fromEntries(paths.map((path) => [path, forWindows("Why\n")])));
  expect(templatesOf(await repo.init(BY_URL))).toEqual(
    paths.map((path) => ({ path, action: "update" })),
  );
  for (const path of paths)
    expect(repo.read(path)).toMatch(/^\uFEFFWhy\r\n\r\nOpenTester: .*\r\n$/);
});

test.each(["OpenTester: <id>\n", "- **Change request:** \n", "## OpenTester\n\n<!-- ID -->\n"])(
  "a template with its own line, %j, is left",
  async (text) => {
    const path = "pull_request_template.md";
    const report = await repository({ [path]: text }).init(BY_URL);
    expect(templatesOf(report)).toEqual([{ path, action: "unchanged" }]);
  },
);
