import { createFetch } from "../../../src/runtime/http/fetch.js";
import { serveOnLoopback } from "../../support/loopback.js";

test("a token follows a redirect within its origin, and no other", async () => {
  const echo = ({ headers }, reply) => reply.end(headers.authorization ?? "none");
  const elsewhere = await serveOnLoopback(echo);
  const url = await serveOnLoopback((request, reply) => {
    const location = { "/moved": "/", "/away": elsewhere }[request.url];
    return location ? reply.writeHead(307, { location }).end() : echo(request, reply);
  });
  const seenAt = async (path) =>
    (await createFetch()(url + path, { headers: { authorization: "token secret" } })).text();
  expect([await seenAt("/moved"), await seenAt("/away")]).toEqual(["token secret", "none"]);
});
