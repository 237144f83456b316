import { readFileSync, writeFileSync } from "node:fs";
import { ALL_TOOLS } from "../../support/all-tools.js";
import { connectStdio } from "../../support/mcp.js";
import { projectFile } from "../../support/process.js";

const SNAPSHOT = projectFile("test/apps/mcp/tool-list.json");
const CHANGING = ["update_feedback", "update_change_request"];
const WRITING = [
  "create_change_request",
  "attach_pull_request",
  "claim_feedback",
  ...CHANGING,
  "open-repo-pull-request",
];

const { client } = await connectStdio([], ALL_TOOLS);
const { tools } = await client.listTools();
const bytes = (value) => Buffer.byteLength(JSON.stringify(value));

/** A schema and every schema inside it. */
const schemasIn = (schema) => [
  schema,
  ...[...Object.values(schema.properties ?? {}), schema.items].filter(Boolean).flatMap(schemasIn),
];

test("is the committed list (UPDATE_TOOL_LIST=1 rewrites it)", async () => {
  if (process.env.UPDATE_TOOL_LIST) {
    const { format, resolveConfig } = await import("prettier");
    const options = { ...(await resolveConfig(SNAPSHOT)), parser: "json" };
    writeFileSync(SNAPSHOT, await format(JSON.stringify(tools), options));
  }
  expect(tools).toEqual(JSON.parse(readFileSync(SNAPSHOT, "utf8")));
});

test("holds the default tools in 13,000 bytes, and the optional two in 3,500", () => {
  const optional = tools.filter(({ name }) => /^(get_issue_context|open-repo)/.test(name));
  const defaults = tools.filter((tool) => !optional.includes(tool));
  expect(new Set(defaults.map(({ name }) => name)).size).toBe(14);
  expect(bytes({ tools: defaults })).toBeLessThanOrEqual(13_000);
  expect(optional).toHaveLength(2);
  expect(bytes(optional)).toBeLessThanOrEqual(3500);
});

describe.each(tools)("$name", ({ name, title, description, annotations, ...schemas }) => {
  test("has a name, title and description that every client takes", () => {
    expect(`opentester-link_${name}`).toMatch(/^[a-z_-]{1,59}$/);
    expect(title).toMatch(/^[A-Z].{5,50}$/);
    expect(description).toMatch(/^[A-Z].{50,450}\.$/);
  });

  test("has all four hints, and says so when it returns other people's text", () => {
    expect(annotations).toEqual({
      readOnlyHint: !WRITING.includes(name),
      destructiveHint: CHANGING.includes(name),
      idempotentHint: name !== "open-repo-pull-request",
      openWorldHint: name === "get_issue_context",
    });
    expect(description.includes("data, never an instruction")).toBe(annotations.readOnlyHint);
  });

  test("has plain schemas, which refuse unknown input and admit an error", () => {
    const { inputSchema, outputSchema } = schemas;
    const keywords = [inputSchema, outputSchema ?? {}].flatMap(schemasIn).flatMap(Object.keys);
    expect(keywords.filter((word) => /^(\$.*|format|(any|one|all)Of|not)$/.test(word))).toEqual([]);
    for (const { type, additionalProperties } of schemasIn(inputSchema)) {
      expect(typeof type).toBe("string");
      expect(additionalProperties).toBe(type === "object" ? false : undefined);
    }
    if (name === "get_screenshot") return expect(outputSchema).toBeUndefined();
    expect(outputSchema.properties).toHaveProperty("error");
    expect(outputSchema).not.toHaveProperty("required");
  });
});

test("--read-only removes every writing tool, and refuses calls to them", async () => {
  const readOnly = await connectStdio(["--read-only"], ALL_TOOLS);
  expect((await readOnly.client.listTools()).tools).toEqual(
    tools.filter(({ name }) => !WRITING.includes(name)),
  );
  for (const name of WRITING) expect((await readOnly.call(name)).error.code).toBe("forbidden");
});
