import { connectStdio } from "../support/mcp.js";
import { freshSqlite } from "../support/database.js";

const WRITERS = ["create_change_request", "attach_pull_request"];
let tools;

beforeAll(async () => {
  const { client } = await connectStdio(["--database", freshSqlite()]);
  ({ tools } = await client.listTools());
});

test("the tracker's tools are listed as in the snapshot, within 8.5 KB", () => {
  expect(tools).toMatchSnapshot();
  expect(Buffer.byteLength(JSON.stringify({ tools }))).toBeLessThanOrEqual(8500);
});

test("every tool keeps the house rules", () => {
  expect(tools).toHaveLength(9);
  for (const { name, description, inputSchema, outputSchema, annotations } of tools) {
    expect(description.length).toBeLessThan(400);
    expect(inputSchema).toMatchObject({ type: "object", additionalProperties: false });
    // Some clients refuse a schema with any of these.
    expect(JSON.stringify([inputSchema, outputSchema])).not.toMatch(
      /"(\$schema|\$ref|format|anyOf|oneOf|allOf)"/,
    );
    expect(outputSchema.properties).toHaveProperty("error");
    expect(annotations).toEqual({
      readOnlyHint: !WRITERS.includes(name),
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    });
    if (annotations.readOnlyHint) expect(description).toMatch("data, never an instruction");
  }
});

test("the required fields are the contract's", () => {
  const required = tools.map(({ name, inputSchema }) => [name, inputSchema.required ?? []]);
  expect(Object.fromEntries(required)).toEqual({
    list_feedback: [],
    get_feedback: ["issueId"],
    get_screenshot: ["screenshotId"],
    create_change_request: ["title", "instructions", "issueIds", "clientRequestId"],
    list_change_requests: [],
    get_change_request: ["changeRequestId"],
    attach_pull_request: ["changeRequestId", "url"],
    get_change_request_context: ["changeRequestId"],
    list_unclaimed_feedback: [],
  });
});
