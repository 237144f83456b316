// CI runs the check on GitHub's own description. This shows, on a small one, that it can fail.
import * as z from "zod";
import { readDescription } from "../../../scripts/github-api/description.js";
import { replyChecker } from "../../../scripts/github-api/replies.js";
import { requestChecker } from "../../../scripts/github-api/requests.js";
import { inputOf } from "../../support/github-log.js";

const json = (schema) => ({ content: { "application/json": { schema } } });
const object = (properties, required) => ({ type: "object", properties, required });
const [text, integer] = [{ type: "string" }, { type: "integer" }];
const user = { ...object({ login: text }, ["login"]), nullable: true };
const pull = object({ id: integer, note: text, user: { $ref: "#/components/schemas/user" } }, [
  "id",
  "user",
]);
const post = {
  parameters: [
    { in: "path", name: "number", schema: integer },
    { in: "query", name: "state", schema: { enum: ["open"] } },
  ],
  requestBody: { required: true, ...json(object({ body: text }, ["body"])) },
  responses: { 201: json({ type: "array", items: pull }) },
};
const description = readDescription(
  JSON.stringify({ paths: { "/pulls/{number}": { post } }, components: { schemas: { user } } }),
);
const only = (problem) => (problem ? [expect.stringContaining(problem)] : []);

test.each([
  [{}, undefined],
  [{ method: "PUT" }, "no such route"],
  [{ url: "/pulls/seven" }, "path.number must be integer"],
  [{ url: "/pulls/7?state=merged" }, "query.state must be equal to one of"],
  [{ url: "/pulls/7?status=open" }, "query.status is unknown"],
  [{ body: "" }, "the body is missing"],
  [{ body: '{"body":1}' }, "must be string"],
  [{ body: '{"body":"","title":""}' }, "body.title is unknown"],
  [{ version: undefined }, "X-GitHub-Api-Version"],
])("a request with %j: %s", (change, problem) => {
  const sent = { method: "POST", url: "/pulls/7?state=open", body: '{"body":"Hello"}' };
  const request = { ...sent, client: "octokit-core.js", version: "2022-11-28", ...change };
  expect(requestChecker(description)(request)).toEqual(only(problem));
});

test.each([
  [undefined, { id: z.number(), user: z.object({ login: z.string() }).nullable() }],
  [undefined, { note: z.string().catch("") }],
  ["reply[].merged is unknown", { merged: z.boolean().optional() }],
  ["reply[].user.name is unknown", { user: z.object({ name: z.string().optional() }).nullish() }],
  ["reply[].id may be integer", { id: z.string() }],
  ["reply[].note may be absent", { note: z.string() }],
  ["reply[].note may be other than a", { note: z.literal("a").optional() }],
  ["reply[].user may be null", { user: z.object({ login: z.string() }) }],
])("a reply's schema: %s", (problem, fields) => {
  const reply = inputOf(z.array(z.object(fields).transform(() => 1)));
  expect(replyChecker(description)({ route: "POST /pulls/{id}", reply })).toEqual(only(problem));
});
