import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  REGISTERED_PATH,
  SETUP_PATH,
  createManifest,
  installUrlOf,
  siteOf
} from "./chunk-6NNWVZAR.js";
import {
  credentialsFile,
  findCredentials
} from "./chunk-SVJBATV2.js";
import "./chunk-MKZQBD7Q.js";
import {
  requireGitHubCom
} from "./chunk-RKECKW6J.js";
import "./chunk-5JUVSCIR.js";
import {
  isWildcard,
  listBindings,
  saveBinding,
  wildcardOf
} from "./chunk-LYJK657U.js";
import {
  PlainOctokit
} from "./chunk-2YRG566Y.js";
import "./chunk-DRS3IZNL.js";
import "./chunk-EGKMY5XG.js";
import "./chunk-RVMIEXGS.js";
import {
  hashSecret,
  randomSecret
} from "./chunk-JAEJMHS6.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import "./chunk-AWKN5HHT.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-IQLLSMSL.js";
import "./chunk-5MJIMC5E.js";
import "./chunk-QJU52MXM.js";
import {
  isLoopback
} from "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import {
  createFetch
} from "./chunk-I3HBJN7S.js";
import {
  gitHubApi
} from "./chunk-CVNNLPLP.js";
import {
  statusOf
} from "./chunk-W2T43Q2V.js";
import {
  DEFAULT_RETRY
} from "./chunk-XI3PSGCP.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import {
  number,
  object,
  string
} from "./chunk-PEGJRCJP.js";
import {
  Failure,
  InputError,
  asFailure,
  hasCode
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/github-app/setup/routes.tsx
import { createHash } from "node:crypto";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";

// src/apps/github-app/setup/pages.tsx
import { raw } from "hono/html";
import { Fragment, jsx, jsxs } from "hono/jsx/jsx-runtime";
var STYLE = `
:root { color-scheme: light dark; background: Canvas; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 40rem; margin: 3rem auto; padding: 0 1rem }
h1 { font-size: 1.5rem } h2 { font-size: 1.1rem; margin-top: 2rem }
code { overflow-wrap: anywhere }
input, button, .primary { font: inherit; padding: .5rem .9rem; border: 1px solid GrayText; border-radius: 6px }
.primary { display: inline-block; border: 0; background: #1a6b39; color: #fff; text-decoration: none; cursor: pointer }
.problem { color: light-dark(#b3261e, #ff9f96) }
label { display: block } input { margin: .25rem 0 .5rem }`;
function Page({ title, children }) {
  return /* @__PURE__ */ jsxs(Fragment, { children: [
    raw("<!doctype html>"),
    /* @__PURE__ */ jsxs("html", { lang: "en", children: [
      /* @__PURE__ */ jsxs("head", { children: [
        /* @__PURE__ */ jsx("meta", { charset: "utf-8" }),
        /* @__PURE__ */ jsx("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
        /* @__PURE__ */ jsx("title", { children: title }),
        /* @__PURE__ */ jsx("style", { children: raw(STYLE) })
      ] }),
      /* @__PURE__ */ jsx("body", { children: /* @__PURE__ */ jsxs("main", { children: [
        /* @__PURE__ */ jsx("h1", { children: title }),
        children
      ] }) })
    ] })
  ] });
}
function OwnerPage({ linkKey, refused }) {
  return /* @__PURE__ */ jsxs(Page, { title: "Who owns the repositories?", children: [
    /* @__PURE__ */ jsx("p", { children: "The GitHub App is private, so it can be installed only on the account that owns it." }),
    /* @__PURE__ */ jsxs("form", { method: "get", children: [
      /* @__PURE__ */ jsx("input", { type: "hidden", name: "key", value: linkKey }),
      /* @__PURE__ */ jsx("label", { for: "organization", children: "Organization (empty for your personal account)" }),
      refused && /* @__PURE__ */ jsx("p", { class: "problem", id: "problem", role: "alert", children: "Give the organization\u2019s name as it stands in its URL, such as acme." }),
      /* @__PURE__ */ jsx(
        "input",
        {
          id: "organization",
          name: "organization",
          value: refused,
          autocapitalize: "none",
          "aria-invalid": refused ? "true" : void 0,
          "aria-describedby": refused ? "problem" : void 0
        }
      ),
      " ",
      /* @__PURE__ */ jsx("button", { class: "primary", children: "Continue" })
    ] })
  ] });
}
function CreatePage({ action, manifest, startLink, organization, appName }) {
  const permissions = Object.entries(manifest.default_permissions);
  return /* @__PURE__ */ jsxs(Page, { title: "Create the GitHub App", children: [
    /* @__PURE__ */ jsxs("p", { children: [
      "GitHub will register a private App that sends its events to",
      " ",
      /* @__PURE__ */ jsx("code", { children: manifest.hook_attributes.url }),
      ". Its owner's repositories will be bound to the app ",
      /* @__PURE__ */ jsx("code", { children: appName }),
      " on this server. It asks for:"
    ] }),
    /* @__PURE__ */ jsx("ul", { children: permissions.map(([name, level]) => /* @__PURE__ */ jsxs("li", { children: [
      name.replace("_", " "),
      ": ",
      level
    ] })) }),
    /* @__PURE__ */ jsxs("form", { method: "post", action, children: [
      /* @__PURE__ */ jsx("input", { type: "hidden", name: "manifest", value: JSON.stringify(manifest) }),
      /* @__PURE__ */ jsxs("button", { class: "primary", children: [
        "Create it for ",
        organization || "my personal account"
      ] })
    ] }),
    /* @__PURE__ */ jsx("p", { children: /* @__PURE__ */ jsx("a", { href: startLink, children: "Change the owner" }) })
  ] });
}
function RegisteredPage({ slug, installUrl, credentialsPath, binding }) {
  return /* @__PURE__ */ jsxs(Page, { title: "One step left: install the App", children: [
    /* @__PURE__ */ jsxs("p", { children: [
      /* @__PURE__ */ jsx("code", { children: slug }),
      " is registered and running. ",
      binding
    ] }),
    /* @__PURE__ */ jsx("p", { children: /* @__PURE__ */ jsx("a", { class: "primary", href: installUrl, children: "Choose its repositories on GitHub" }) }),
    /* @__PURE__ */ jsxs("p", { children: [
      "Its credentials are in ",
      /* @__PURE__ */ jsx("code", { children: credentialsPath }),
      ", which only the server's user can read. Back that file up. From now on, run ",
      /* @__PURE__ */ jsx("code", { children: "serve" }),
      " without ",
      /* @__PURE__ */ jsx("code", { children: "--setup" }),
      "."
    ] }),
    /* @__PURE__ */ jsxs("p", { children: [
      "Then ",
      /* @__PURE__ */ jsx("a", { href: "/admin/github", children: "open the App\u2019s admin page" }),
      ", which shows its state and has the link to install it too."
    ] }),
    /* @__PURE__ */ jsx("h2", { children: "Wrong owner?" }),
    /* @__PURE__ */ jsxs("p", { children: [
      "To start again, delete the App in its owner\u2019s settings on GitHub, unbind the owner, delete that file, and restart ",
      /* @__PURE__ */ jsx("code", { children: "serve" }),
      " with ",
      /* @__PURE__ */ jsx("code", { children: "--setup" }),
      "."
    ] })
  ] });
}
function ProblemPage(props) {
  return /* @__PURE__ */ jsxs(Page, { title: "Set-up cannot go on", children: [
    /* @__PURE__ */ jsx("p", { children: props.message }),
    /* @__PURE__ */ jsx("p", { children: props.startLink ? /* @__PURE__ */ jsx("a", { href: props.startLink, children: "Start again" }) : /* @__PURE__ */ jsx("a", { href: "/admin/github", children: "Open the App\u2019s admin page" }) })
  ] });
}

// src/apps/github-app/setup/register.ts
import { randomUUID } from "node:crypto";
function convertManifest(anonymous, code) {
  return anonymous.request({
    route: "POST /app-manifests/{code}/conversions",
    parameters: { code },
    to: "finish the App's registration",
    needs: "none",
    reply: object({
      id: number(),
      slug: string(),
      pem: string(),
      webhook_secret: string(),
      client_id: string().optional(),
      client_secret: string().optional(),
      owner: object({ id: number(), login: string() })
    })
  });
}
async function register(code, options) {
  const baseUrl = options.apiUrl;
  const anonymous = new PlainOctokit({ baseUrl, request: { fetch: createFetch() } });
  const created = await convertManifest(gitHubApi(anonymous, DEFAULT_RETRY), code).catch(
    (error) => {
      if (!hasCode(error, "not_found", "invalid_input")) throw error;
      const message = "GitHub does not know that registration.";
      throw new Failure("invalid_input", message);
    }
  );
  const { id, slug, pem, webhook_secret: secret, owner } = created;
  const file = credentialsFile();
  const text = JSON.stringify({
    APP_ID: String(id),
    PRIVATE_KEY: pem,
    WEBHOOK_SECRET: secret,
    GITHUB_CLIENT_ID: created.client_id,
    GITHUB_CLIENT_SECRET: created.client_secret
  });
  const credentials = file.create(text) === text && findCredentials({});
  if (!credentials) {
    const message = `${file.path} holds another App already. Delete ${slug} on GitHub, and restart.`;
    throw new Failure("conflict", message);
  }
  const binding = await bindOwner(owner, options).catch(
    (error) => `Nothing was bound: ${asFailure(error).message} Run "opentester-link repo bind" on the server.`
  );
  await options.start(credentials);
  const installUrl = installUrlOf(baseUrl, slug);
  return { slug, installUrl, credentialsPath: file.path, binding };
}
async function bindOwner(owner, { db, app }) {
  const repository = wildcardOf(owner.login);
  const owners = (await listBindings(db)).filter(isWildcard);
  if (owners.some((one) => one.repository === repository || one.ownerId === owner.id)) {
    return `${repository} keeps the binding that it had.`;
  }
  const ids = { id: randomUUID(), appId: app.id, ownerId: owner.id, repositoryId: null };
  await saveBinding(db, { ...ids, repository, tracker: null, sealedTarget: null });
  return `${repository} is bound to the app "${app.name}".`;
}

// src/apps/github-app/setup/routes.tsx
import { jsx as jsx2 } from "hono/jsx/jsx-runtime";
var matches = (given, secret) => hashSecret(given ?? "") === hashSecret(secret);
function requireSecret(given, secret) {
  if (matches(given, secret)) return;
  const message = 'This link is wrong or out of date. Take the one that "serve --setup" printed last.';
  throw new Failure("forbidden", message);
}
function createSetup(options) {
  const { apiUrl, publicUrl, app } = options;
  requireGitHubCom(apiUrl);
  const site = siteOf(apiUrl);
  if (isLoopback(publicUrl.hostname) && !isLoopback(new URL(site).hostname)) {
    throw new InputError(
      "GitHub cannot send webhooks to a loopback address. Set public-url to this server's public address."
    );
  }
  credentialsFile().ensureWritable();
  const manifest = createManifest(publicUrl);
  const [key, state] = [randomSecret(), randomSecret()];
  const startLink = `${SETUP_PATH}?key=${key}`;
  let registering;
  const routes = new Hono();
  routes.use(
    secureHeaders({
      strictTransportSecurity: false,
      contentSecurityPolicy: {
        defaultSrc: ["'none'"],
        styleSrc: [`'sha256-${createHash("sha256").update(STYLE).digest("base64")}'`],
        formAction: ["'self'", site],
        frameAncestors: ["'none'"]
      }
    }),
    (context, next) => (context.header("cache-control", "no-store"), next())
  );
  routes.get(SETUP_PATH, async (context) => {
    requireSecret(context.req.query("key"), key);
    if (registering) return context.html(/* @__PURE__ */ jsx2(RegisteredPage, { ...await registering }));
    const organization = context.req.query("organization")?.trim();
    if (organization === void 0) return context.html(/* @__PURE__ */ jsx2(OwnerPage, { linkKey: key }));
    if (!/^[\w-]{0,39}$/.test(organization)) {
      return context.html(/* @__PURE__ */ jsx2(OwnerPage, { linkKey: key, refused: organization }), 400);
    }
    const account = organization && `/organizations/${organization}`;
    const action = `${site}${account}/settings/apps/new?state=${state}`;
    const page = { action, manifest, startLink, organization, appName: app.name };
    return context.html(/* @__PURE__ */ jsx2(CreatePage, { ...page }));
  });
  routes.get(REGISTERED_PATH, async (context) => {
    requireSecret(context.req.query("state"), state);
    const code = context.req.query("code");
    if (!code) throw new InputError("GitHub sent no code.");
    registering ??= register(code, options).catch((error) => {
      if (credentialsFile().read() === void 0) registering = void 0;
      throw error;
    });
    return context.html(/* @__PURE__ */ jsx2(RegisteredPage, { ...await registering }));
  });
  routes.onError((error, context) => {
    const failure = asFailure(error);
    const mayRestart = !registering && matches(context.req.query("state"), state);
    const page = { message: failure.message, startLink: mayRestart ? startLink : void 0 };
    return context.html(/* @__PURE__ */ jsx2(ProblemPage, { ...page }), statusOf(failure));
  });
  return { routes, link: new URL(startLink, publicUrl).href };
}
export {
  createSetup
};
