import { createHash } from "node:crypto";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { requireGitHubCom } from "../../../adapters/github/pull-requests.js";
import { asFailure, Failure, InputError } from "../../../core/contract/errors.js";
import { statusOf } from "../../../core/contract/http-status.js";
import { isLoopback } from "../../../runtime/settings/values.js";
import { hashSecret, randomSecret } from "../../../tracker/store/secrets.js";
import { credentialsFile } from "../credentials.js";
import { createManifest, REGISTERED_PATH, SETUP_PATH, siteOf } from "./manifest.js";
import {
  CreatePage,
  OwnerPage,
  ProblemPage,
  type Registered,
  RegisteredPage,
  STYLE,
} from "./pages.js";
import { register, type SetupOptions } from "./register.js";

const matches = (given: string | undefined, secret: string) =>
  hashSecret(given ?? "") === hashSecret(secret);

function requireSecret(given: string | undefined, secret: string): void {
  if (matches(given, secret)) return;
  const message =
    'This link is wrong or out of date. Take the one that "serve --setup" printed last.';
  throw new Failure("forbidden", message);
}

/** GitHub's manifest flow, behind a link that registers one App and from then on shows the last page. */
export function createSetup(options: SetupOptions) {
  const { apiUrl, publicUrl, app } = options;
  requireGitHubCom(apiUrl);
  const site = siteOf(apiUrl);
  if (isLoopback(publicUrl.hostname) && !isLoopback(new URL(site).hostname)) {
    throw new InputError(
      "GitHub cannot send webhooks to a loopback address. Set public-url to this server's public address.",
    );
  }
  // GitHub hands the credentials over only once, so find out now whether they can be kept.
  credentialsFile().ensureWritable();
  const manifest = createManifest(publicUrl);
  const [key, state] = [randomSecret(), randomSecret()];
  const startLink = `${SETUP_PATH}?key=${key}`;
  let registering: Promise<Registered> | undefined;

  const routes = new Hono();
  routes.use(
    secureHeaders({
      strictTransportSecurity: false,
      contentSecurityPolicy: {
        defaultSrc: ["'none'"],
        styleSrc: [`'sha256-${createHash("sha256").update(STYLE).digest("base64")}'`],
        formAction: ["'self'", site],
        frameAncestors: ["'none'"],
      },
    }),
    (context, next) => (context.header("cache-control", "no-store"), next()),
  );

  routes.get(SETUP_PATH, async (context) => {
    requireSecret(context.req.query("key"), key);
    if (registering) return context.html(<RegisteredPage {...await registering} />);
    const organization = context.req.query("organization")?.trim();
    if (organization === undefined) return context.html(<OwnerPage linkKey={key} />);
    if (!/^[\w-]{0,39}$/.test(organization)) {
      return context.html(<OwnerPage linkKey={key} refused={organization} />, 400);
    }
    const account = organization && `/organizations/${organization}`;
    const action = `${site}${account}/settings/apps/new?state=${state}`;
    const page = { action, manifest, startLink, organization, appName: app.name };
    return context.html(<CreatePage {...page} />);
  });

  routes.get(REGISTERED_PATH, async (context) => {
    requireSecret(context.req.query("state"), state);
    const code = context.req.query("code");
    if (!code) throw new InputError("GitHub sent no code.");
    registering ??= register(code, options).catch((error: unknown) => {
      if (credentialsFile().read() === undefined) registering = undefined;
      throw error;
    });
    return context.html(<RegisteredPage {...await registering} />);
  });

  routes.onError((error, context) => {
    const failure = asFailure(error);
    // The link holds the key, so only someone who came with the state may see it.
    const mayRestart = !registering && matches(context.req.query("state"), state);
    const page = { message: failure.message, startLink: mayRestart ? startLink : undefined };
    return context.html(<ProblemPage {...page} />, statusOf(failure));
  });

  return { routes, link: new URL(startLink, publicUrl).href };
}
