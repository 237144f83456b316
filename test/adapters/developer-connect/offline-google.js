// Loaded into the server's process before it starts: it turns the network off and stands in for Google's sign-in.
import { syncBuiltinESMExports } from "node:module";
import nock from "nock";

nock.disableNetConnect();
syncBuiltinESMExports();

nock("https://oauth2.googleapis.com")
  .post("/token", /refresh_token=expired/)
  .reply(400, { error: "invalid_grant" })
  .post("/token", /refresh_token=injected/)
  .reply(200, { access_token: "injected-token", expires_in: 3600 });
