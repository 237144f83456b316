import fc from "fast-check";
import { Failure } from "../../src/contract/errors.js";
import { serveForeignTracker, textResult } from "../support/foreign-tracker.js";
import { fuzzOptions } from "../support/fuzz.js";
import { openRemote, pullRequest } from "../support/trackers.js";

const TOKEN = "s3cret-of-the-tracker";
const ID = "abcdef00-0000-4000-8000-000000000001";
const link = { changeRequestId: ID, url: pullRequest(1) };

const anything = fc.jsonValue({ maxDepth: 2 });
const mostly = (usual) => fc.oneof({ arbitrary: usual, weight: 4 }, anything);
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const words = fc.tuple(fc.string(), fc.string()).map(([a, b]) => `${a}PRIVATE ${TOKEN}${b}`);
const code = mostly(fc.constantFrom("conflict", "not_found", "ok", "constructor", 404, -32602));
const error = mostly(fc.oneof(words, code, some({ code, message: mostly(words), status: code })));
const changeRequest = fc.record({
  id: mostly(fc.constantFrom(ID, ID.replace(/1$/, "2"))),
  pullRequestUrl: mostly(fc.constantFrom(link.url, `${link.url}1`, `${link.url}/files`, null)),
});
const body = mostly(fc.record({ changeRequest, error }, { requiredKeys: ["changeRequest"] }));
const result = fc
  .tuple(body, fc.boolean(), fc.constantFrom(undefined, false, true))
  .map(([value, structured, isError]) =>
    structured ? { structuredContent: value, isError } : textResult(value, isError),
  );
const step = fc.oneof(
  { arbitrary: fc.record({ result: mostly(result) }), weight: 5 },
  some({ result, error }),
  fc.record({
    raw: fc.oneof(
      words,
      anything.map(JSON.stringify),
      words.map((text) => `data: ${text}\n\n`),
    ),
    status: fc.constantFrom(200, 202, 302, 400, 403, 404, 409, 500),
    headers: some({ "content-type": fc.constantFrom("text/event-stream", "application/json") }),
  }),
);

test("any reply is a true link, or a failure in our own words", async () => {
  const server = await serveForeignTracker();
  const tracker = openRemote({ url: server.url, token: TOKEN }, { retries: 0 });
  const outcomes = new Set();
  const property = fc.asyncProperty(step, async (reply) => {
    server.seen.length = 0;
    server.plan.script = { attach_pull_request: [reply] };
    const outcome = await tracker.attachPullRequest(link).catch((failure) => failure);
    if (outcome instanceof Failure) {
      outcomes.add(outcome.code);
      expect(outcome.message).not.toMatch("PRIVATE");
      expect(outcome.fullMessage).not.toMatch(TOKEN);
      expect(outcome.fullMessage).toMatch(/^.{20,1200}$/u);
      if (outcome.code === "not_found") expect(reply.raw).toBeUndefined();
      return;
    }
    outcomes.add("linked");
    expect(outcome.changeRequest).toEqual({ id: ID, pullRequestUrl: link.url });
    expect([reply.error, reply.result.isError, outcome.error].filter(Boolean)).toEqual([]);
    expect(JSON.stringify(reply.result)).toMatch(/pull\/1\\?"/);
  });
  await fc.assert(property, fuzzOptions(500));
  expect([...outcomes]).toEqual(expect.arrayContaining(["linked", "conflict", "unavailable"]));
});
