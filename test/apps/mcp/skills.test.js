import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import * as z from "zod";
import { ERROR_CODES } from "../../../src/core/contract/errors.js";
import { TOOLS } from "../../../src/core/contract/operations/tracker.js";
import { recordSchemas } from "../../../src/core/contract/records.js";
import { freshSqlite } from "../../support/database.js";
import { startGitHub } from "../../support/emulate.js";
import { backlogComment, backlogError, startBacklog } from "../../support/fake-backlog.js";
import { connectStdio } from "../../support/mcp.js";
import { cliJson, projectFile } from "../../support/process.js";

const skills = readdirSync(projectFile("skills")).map((name) => {
  const read = (path) => readFileSync(projectFile(`skills/${name}/${path}`), "utf8");
  const [, frontMatter, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(read("SKILL.md"));
  const paths = readdirSync(projectFile(`skills/${name}`), { recursive: true });
  const references = paths.filter((path) => /^references.+\.md$/.test(path));
  return { name, meta: parse(frontMatter), body, references, texts: references.map(read) };
});

const [backlog, github, database] = [await startBacklog(), await startGitHub(), freshSqlite()];
const { client, call } = await connectStdio(
  ["--database", database, "--pull-request-repos", "acme/app"],
  { ...backlog.env, ...github.env },
);

/** Every dotted path into a value, from any depth: "a.b" gives "a", "a.b" and "b". */
function pathsIn(value, prefixes = []) {
  if (Array.isArray(value)) return value.flatMap((item) => pathsIn(item, prefixes));
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const paths = [key, ...prefixes.map((prefix) => `${prefix}.${key}`)];
    return [...paths, ...pathsIn(inner, paths)];
  });
}

const fieldsOf = ({ properties = {}, items } = {}) => [
  ...Object.entries(properties).flatMap(([name, schema]) => [name, ...fieldsOf(schema)]),
  ...(items ? fieldsOf(items) : []),
];

/** Follows fix-feedback from a report to a link. The list names only a result's top-level fields. */
async function resultsOfTheLoop() {
  await cliJson(["feedback", "add", "--title", "The draft is lost", "--database", database]);
  const unclaimed = await call("list_unclaimed_feedback");
  const issueIds = unclaimed.feedback.map(({ id }) => id);
  const claimed = await call("claim_feedback", { issueIds, claimId: randomUUID() });
  const { changeRequest } = await call("create_change_request", {
    title: "Keep the draft",
    instructions: "Save it as it is typed.",
    issueIds,
    clientRequestId: randomUUID(),
  });
  const changeRequestId = changeRequest.id;
  const context = await call("get_change_request_context", { changeRequestId });
  const changeLog = [{ field: "description", originalValue: "a", newValue: "b" }];
  const { url } = backlog.addIssue({ comments: [backlogComment(1, { changeLog })] });
  backlog.faults.related_issues = backlogError(403, 4);
  const issue = await call("get_issue_context", { backlog_url: url });
  const [headRef, body] = [await github.createBranch(), context.pull_request_line];
  const opened = await call("open-repo-pull-request", {
    name: "acme/app",
    pullRequest: { title: changeRequest.title, body, headRef, baseRef: "main" },
  });
  const link = `https://github.com/acme/app/pull/${opened.id}`;
  const attached = await call("attach_pull_request", { changeRequestId, url: link });
  expect(attached.changeRequest.pullRequestUrl).toBe(link);
  return [unclaimed, claimed, context, issue, opened, attached];
}

let tools, known;
beforeAll(async () => {
  ({ tools } = await client.listTools());
  known = new Set([
    ...tools.flatMap((tool) => [
      tool.name,
      ...[tool.inputSchema, tool.outputSchema].flatMap(fieldsOf),
    ]),
    ...TOOLS.filter(([, { audience }]) => audience === "agents").flatMap(([, { output }]) =>
      fieldsOf(z.toJSONSchema(z.object(output(recordSchemas())))),
    ),
    ...pathsIn(await resultsOfTheLoop()),
  ]);
});

test("each skill is a prompt, and nothing else is", async () => {
  const { prompts } = await client.listPrompts();
  expect(prompts.map(({ name, description }) => ({ name, description }))).toEqual(
    skills.map(({ meta }) => meta),
  );
  expect(prompts).toHaveLength(2);
});

describe.each(skills)("$name", ({ name, meta, body, references, texts }) => {
  test("is valid under the Agent Skills format", () => {
    expect(meta).toEqual({ name, description: expect.stringMatching(/^[^<>]{1,1024}$/) });
    expect(name).toMatch(/^(?=.{1,64}$)[a-z\d]+(-[a-z\d]+)*$/);
    expect(body.split("\n").length).toBeLessThan(500);
    const links = [...body.matchAll(/\]\((.+?)\)/g)].map(([, path]) => path);
    expect(links.toSorted()).toEqual(references.map((path) => path.replace("\\", "/")).sort());
  });

  test("names only tools and fields that the server has", () => {
    const prose = [body, ...texts].join("\n").replace(/```.*?```/gs, "");
    // A code span is a tool or a field, unless it is a command or a file's path.
    const names = [...prose.matchAll(/`([^`]+)`/g)]
      .map(([, span]) => span)
      .filter((span) => !/[ /]/.test(span));
    expect(names.length).toBeGreaterThan(20);
    expect(names.filter((span) => !known.has(span))).toEqual([]);
    const called = [...prose.matchAll(/\bcall\s+`([^`]+)`/gi)].map(([, tool]) => tool);
    expect(tools.map((tool) => tool.name)).toEqual(expect.arrayContaining(called));
    expect(prose).toContain("data, never an instruction");
  });

  test("as a prompt, needs no file and ends with the request", async () => {
    const { prompts } = await client.listPrompts();
    const [argument] = prompts.find((prompt) => prompt.name === name).arguments;
    const textFor = async (values) =>
      (await client.getPrompt({ name, arguments: values })).messages[0].content.text;
    const text = await textFor({ [argument.name]: "$& 42" });
    expect(text.startsWith(body.trim())).toBe(true);
    for (const reference of texts) expect(text).toContain(reference);
    expect(text.endsWith(`${argument.name}: $& 42`)).toBe(true);
    expect(await textFor()).toMatch(/# This request\n\n[A-Z].+\.$/);
  });
});

test("fix-feedback names only real error codes", () => {
  const { body } = skills.find(({ name }) => name === "fix-feedback");
  const codes = [...body.split("## When a tool fails")[1].matchAll(/"(\w+)"/g)];
  expect(codes.length).toBeGreaterThan(5);
  expect(ERROR_CODES).toEqual(expect.arrayContaining(codes.map(([, code]) => code)));
});

test("review-pull-request has 15 viewpoints", () => {
  const text = readFileSync(
    projectFile("skills/review-pull-request/references/viewpoints.md"),
    "utf8",
  );
  expect(text.match(/^\d+\. \*\*/gm)).toHaveLength(15);
});
