import { prepareApp } from "../../support/github-app.js";
import { scratchFolder } from "../../support/scratch.js";
import { startServer } from "../../support/server.js";

export const CODE = "code-from-github";

/** `serve --setup` with no credentials, and a GitHub that trades `CODE` for them once. */
export async function startSetup({ launch = startServer } = {}) {
  const data = scratchFolder();
  const env = { APP_ID: "", PRIVATE_KEY: "", WEBHOOK_SECRET: "", XDG_DATA_HOME: data };
  const world = await prepareApp({ env });
  const { app, github } = world;
  const repository = github.addRepository("acme/shop");
  const codes = new Set([CODE]);
  const { id, slug, privateKey: pem, webhookSecret } = app;
  const json = {
    id,
    slug,
    pem,
    webhook_secret: webhookSecret,
    owner: repository.owner,
    client_id: "Iv1.client",
    client_secret: "the client secret",
  };
  github.route(
    "POST",
    "/app-manifests/:code/conversions",
    ({ params }) => (codes.delete(params.code) ? { status: 201, json } : undefined),
    { open: true },
  );
  const server = await world.start({ args: ["--setup"], launch });
  const [link] = /http\S+\/setup\S+/.exec(server.output.stderr);
  return { ...world, data, repository, server, link };
}
