// Loaded into the server's process before it starts: it turns the network off and stands in for Google.
import { syncBuiltinESMExports } from "node:module";
import nock from "nock";

nock.disableNetConnect();
syncBuiltinESMExports();

nock("https://oauth2.googleapis.com")
  .post("/token", /refresh_token=expired/)
  .reply(400, { error: "invalid_grant" })
  .post("/token", /refresh_token=injected/)
  .reply(200, { access_token: "injected-token", expires_in: 3600 });

const reqheaders = { authorization: "Bearer injected-token", "x-goog-user-project": "quota" };
const link = "/v1/projects/shop/locations/us-central1/connections/hub/gitRepositoryLinks/app";
nock("https://developerconnect.googleapis.com", { reqheaders })
  .persist()
  .get(`${link}:fetchPullRequestList`)
  .query({ filter: 'state = "OPEN"', pageSize: "100" })
  .reply(200, {})
  .post(`${link}:openPullRequest`)
  .reply(200, (_path, { pullRequest }) => ({ id: "1", state: "OPEN", ...pullRequest }));
