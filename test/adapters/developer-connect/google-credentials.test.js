import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { serveOnLoopback } from "../../support/loopback.js";
import { connectStdio } from "../../support/mcp.js";
import { scratchFolder } from "../../support/scratch.js";
import { behindTls, certificate, startProxy } from "../../support/tls.js";

const NAME = "projects/shop/locations/us-central1/connections/hub/gitRepositoryLinks/app";
const pullRequest = { title: "Keep the draft", headRef: "fix", baseRef: "main" };

const login = (refreshToken) =>
  JSON.stringify({
    type: "authorized_user",
    client_id: "client",
    client_secret: "secret",
    refresh_token: refreshToken,
    quota_project_id: "quota",
  });

const trusted = certificate("DNS:developerconnect.googleapis.com");

/** Developer Connect, which echoes the pull request if it gets the token and the quota project. */
async function answer(request, response) {
  const { authorization, "x-goog-user-project": quota } = request.headers;
  const isSigned = authorization === "Bearer injected-token" && quota === "quota";
  const opens = request.url === `/v1/${NAME}:openPullRequest`;
  const reply = opens ? { id: "1", state: "OPEN", ...(await json(request)).pullRequest } : {};
  response.writeHead(isSigned ? 200 : 401).end(JSON.stringify(reply));
}

/** The built server and Google's real library, with these credentials and no network. */
async function connect(credentials, file = join(scratchFolder(), "credentials.json")) {
  if (credentials) writeFileSync(file, credentials);
  const api = await behindTls(await serveOnLoopback(answer), trusted);
  const { call } = await connectStdio(["--developer-connect"], {
    NODE_OPTIONS: `--import=${new URL("./offline-google.js", import.meta.url).href}`,
    // nock does not see undici's requests, so the proxy leads them all to the stand-in.
    https_proxy: (await startProxy(api.url)).url,
    ...trusted.env,
    GOOGLE_CLOUD_PROJECT: "shop",
    ...(credentials && { GOOGLE_APPLICATION_CREDENTIALS: file }),
  });
  return (name = NAME, fields = {}) =>
    call("open-repo-pull-request", { name, pullRequest: { ...pullRequest, ...fields } });
}

test("opens with Application Default Credentials, and keeps their token", async () => {
  const open = await connect(login("injected"));
  expect(await open()).toMatchObject({ id: "1", state: "OPEN", ...pullRequest });
  // The stand-in echoes what it is sent, and gives out one token only.
  expect(await open(NAME, { author: "ignored" })).toMatchObject({ id: "1", author: "" });
});

test("credentials that failed are read again, so a new login needs no restart", async () => {
  const file = join(scratchFolder(), "credentials.json");
  const open = await connect(login("expired"), file);
  expect((await open()).error.code).toBe("unauthorized");
  writeFileSync(file, login("injected"));
  expect(await open()).toMatchObject({ id: "1" });
});

test("a broken credentials file is not quoted", async () => {
  const { error } = await (await connect("hush-hush"))();
  expect(error.code).toBe("unauthorized");
  expect(error.message).not.toContain("hush");
});

test("without credentials it says how to get them, and a bad name is refused before that", async () => {
  const open = await connect();
  expect((await open()).error).toMatchObject({
    code: "unauthorized",
    message: expect.stringContaining("gcloud auth application-default login"),
  });
  const tricks = ["/..", "/../../x", ":delete", "?x=", "#", "%2F..", "/", "\n", "x".repeat(500)];
  const names = [...tricks.map((trick) => NAME + trick), NAME.replace("hub", ".."), `/${NAME}`];
  for (const name of names) expect((await open(name)).error.code).toBe("invalid_input");
  expect((await open("acme/app")).error.message).toContain("pull-request-repos");
});
