import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { Manifest } from "./manifest.js";

export const STYLE = `
:root { color-scheme: light dark; background: Canvas; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 40rem; margin: 3rem auto; padding: 0 1rem }
h1 { font-size: 1.5rem } h2 { font-size: 1.1rem; margin-top: 2rem }
code { overflow-wrap: anywhere }
input, button, .primary { font: inherit; padding: .5rem .9rem; border: 1px solid GrayText; border-radius: 6px }
.primary { display: inline-block; border: 0; background: #1a6b39; color: #fff; text-decoration: none; cursor: pointer }
.problem { color: light-dark(#b3261e, #ff9f96) }
label { display: block } input { margin: .25rem 0 .5rem }`;

function Page({ title, children }: { title: string; children: Child }) {
  return (
    <>
      {raw("<!doctype html>")}
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>{title}</title>
          <style>{raw(STYLE)}</style>
        </head>
        <body>
          <main>
            <h1>{title}</h1>
            {children}
          </main>
        </body>
      </html>
    </>
  );
}

interface OwnerProps {
  linkKey: string;
  /** What was typed, if it is no organization's name. */
  refused?: string;
}

/** A page of its own, so that no button can pass over a typed owner. */
export function OwnerPage({ linkKey, refused }: OwnerProps) {
  return (
    <Page title="Who owns the repositories?">
      <p>The GitHub App is private, so it can be installed only on the account that owns it.</p>
      <form method="get">
        <input type="hidden" name="key" value={linkKey} />
        <label for="organization">Organization (empty for your personal account)</label>
        {refused && (
          <p class="problem" id="problem" role="alert">
            Give the organization’s name as it stands in its URL, such as acme.
          </p>
        )}
        <input
          id="organization"
          name="organization"
          value={refused}
          autocapitalize="none"
          aria-invalid={refused ? "true" : undefined}
          aria-describedby={refused ? "problem" : undefined}
        />{" "}
        <button class="primary">Continue</button>
      </form>
    </Page>
  );
}

interface CreateProps {
  /** Where on GitHub the manifest goes. */
  action: string;
  manifest: Manifest;
  startLink: string;
  organization: string;
  appName: string;
}

export function CreatePage({ action, manifest, startLink, organization, appName }: CreateProps) {
  const permissions = Object.entries(manifest.default_permissions);
  return (
    <Page title="Create the GitHub App">
      <p>
        GitHub will register a private App that sends its events to{" "}
        <code>{manifest.hook_attributes.url}</code>. Its owner's repositories will be bound to the
        app <code>{appName}</code> on this server. It asks for:
      </p>
      <ul>
        {permissions.map(([name, level]) => (
          <li>
            {name.replace("_", " ")}: {level}
          </li>
        ))}
      </ul>
      <form method="post" action={action}>
        <input type="hidden" name="manifest" value={JSON.stringify(manifest)} />
        <button class="primary">Create it for {organization || "my personal account"}</button>
      </form>
      <p>
        <a href={startLink}>Change the owner</a>
      </p>
    </Page>
  );
}

export interface Registered {
  slug: string;
  installUrl: string;
  credentialsPath: string;
  /** A sentence on what was bound. */
  binding: string;
}

export function RegisteredPage({ slug, installUrl, credentialsPath, binding }: Registered) {
  return (
    <Page title="One step left: install the App">
      <p>
        <code>{slug}</code> is registered and running. {binding}
      </p>
      <p>
        <a class="primary" href={installUrl}>
          Choose its repositories on GitHub
        </a>
      </p>
      <p>
        Its credentials are in <code>{credentialsPath}</code>, which only the server's user can
        read. Back that file up. From now on, run <code>serve</code> without <code>--setup</code>.
      </p>
      <p>
        Then <a href="/admin/github">open the App’s admin page</a>, which shows its state and has
        the link to install it too.
      </p>
      <h2>Wrong owner?</h2>
      <p>
        To start again, delete the App in its owner’s settings on GitHub, unbind the owner, delete
        that file, and restart <code>serve</code> with <code>--setup</code>.
      </p>
    </Page>
  );
}

export function ProblemPage(props: { message: string; startLink: string | undefined }) {
  return (
    <Page title="Set-up cannot go on">
      <p>{props.message}</p>
      <p>
        {props.startLink ? (
          <a href={props.startLink}>Start again</a>
        ) : (
          <a href="/admin/github">Open the App’s admin page</a>
        )}
      </p>
    </Page>
  );
}
