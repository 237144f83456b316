import { freshSqlite } from "../../support/database.js";
import { connectStdio } from "../../support/mcp.js";

let tools;

beforeAll(async () => {
  const { client } = await connectStdio(["--database", freshSqlite()]);
  ({ tools } = await client.listTools());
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
    search_feedback: [],
    claim_feedback: ["issueIds", "claimId"],
    update_feedback: ["issueIds"],
    update_change_request: ["changeRequestId"],
    get_full_text: [],
  });
});
