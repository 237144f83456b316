import type { Context } from "hono";
import { InputError } from "../../../core/contract/errors.js";
import { isBlank } from "../../../core/contract/fields.js";
import { type Scope, TOKEN_PRESETS } from "../../../core/contract/scopes.js";
import { oneLine, shorten } from "../../../core/text/escape.js";
import { isLoopback } from "../../../runtime/settings/values.js";
import { createGrant, findClient } from "../../store/access/grants.js";
import { inEachApp } from "../../store/access/people.js";
import { toolScopes } from "../../store/access/tokens.js";
import { readForm } from "../http/form.js";
import { paths } from "../http/paths.js";
import { currentPath, type SignedIn } from "../pages/session.js";
import type { Site } from "../pages/site.js";
import { AppChoice } from "../views/app-choice.js";
import { FormFailure } from "../views/fields.js";
import { Words } from "../views/text.js";
import { PURPOSES } from "../views/token-form.js";
import { IgnoreEnter, PostForm } from "../views/visitor.js";
import type { Provider } from "./provider.js";
import { mcpUrl } from "./resource.js";

const PASSED_ON = [
  "client_id",
  "redirect_uri",
  "response_type",
  "state",
  "code_challenge",
  "code_challenge_method",
];

/** An agent's scopes, or fewer if the client asks for fewer. */
function suggested(asked = ""): Scope[] {
  const some = TOKEN_PRESETS.agent.filter((scope) => asked.split(" ").includes(scope));
  return some.length > 0 ? some : [...TOKEN_PRESETS.agent];
}

/** The authorization endpoint: a page that asks the person, each time. */
export function addConsent(site: Site, provider: () => Promise<Provider>): void {
  const { pages, db, needs, show } = site;
  const resource = mcpUrl(site.publicUrl);

  /** The client's request, with the person's scopes in place of its own. */
  function requestOf({ req }: Context, scopes: Scope[]): URLSearchParams {
    if (req.queries("resource")?.some((asked) => asked.replace(/\/$/, "") !== resource)) {
      throw new InputError(`The client asks for another server. Give it the address ${resource}.`);
    }
    const given = [...new URL(req.url).searchParams].filter(([name]) => PASSED_ON.includes(name));
    const scope = [...scopes, "offline_access"].join(" ");
    return new URLSearchParams([...given, ["resource", resource], ["scope", scope]]);
  }

  /** Checks the request, and says who makes it. */
  async function clientOf(context: Context<SignedIn>) {
    const { session, token } = context.var.visitor;
    await (await provider()).check({ userId: token.id, session }, requestOf(context, []));
    const { client_id: id = "", redirect_uri: redirect = "" } = context.req.query();
    const name = shorten(oneLine((await findClient(db, id))?.name ?? "").trim(), 60);
    return { id, name: isBlank(name) ? "an unnamed client" : name, redirect: new URL(redirect) };
  }

  async function ask(context: Context<SignedIn>, failure?: string) {
    const { visitor } = context.var;
    const [client, callers] = [await clientOf(context), await inEachApp(db, visitor)];
    const offered = new Set((await Promise.all(callers.map((one) => toolScopes(db, one)))).flat());
    const ticked = suggested(context.req.query("scope"));
    const others = [...offered].filter((scope) => !ticked.includes(scope));
    return show(
      context,
      { title: "Connect a client", width: "medium", connecting: true },
      <PostForm action={currentPath(context)} class="card padded stack">
        <IgnoreEnter />
        <h1>
          Connect <Words text={client.name} />?
        </h1>
        <FormFailure failure={failure} />
        <WhoAsks {...client} />
        <p>
          It will act as <strong>{visitor.token.name}</strong>. Approve only if you started this
          yourself, just now.
        </p>
        <AppChoice callers={callers} current={visitor} />
        <fieldset>
          <legend>It may</legend>
          <Scopes scopes={ticked.filter((scope) => offered.has(scope))} checked />
        </fieldset>
        {others.length > 0 && (
          <details>
            <summary>Allow more</summary>
            <Scopes scopes={others} />
          </details>
        )}
        <div class="actions">
          <button name="decision" value="deny">
            Deny
          </button>
          <button name="decision" value="approve" class="primary">
            Approve
          </button>
        </div>
      </PostForm>,
    );
  }

  pages.get(paths.authorize, needs(), (context) => ask(context));

  pages.post(paths.authorize, needs(), async (context) => {
    const { visitor } = context.var;
    const [form, client] = [await readForm(context), await clientOf(context)];
    const decide = async (userId: string, scopes: Scope[], accept: boolean) => {
      const approver = { userId, session: visitor.session };
      const next = await (await provider()).decide(approver, requestOf(context, scopes), accept);
      return context.redirect(next, 303);
    };
    if (form.get("decision") !== "approve") return decide(visitor.token.id, [], false);
    const person = (await inEachApp(db, visitor)).find(({ app }) => app.id === form.get("app"));
    const own = person ? await toolScopes(db, person) : [];
    const scopes = own.filter((scope) => form.has("scope", scope));
    if (!person || scopes.length === 0) {
      context.status(400);
      return ask(context, "Tick at least one thing that you may do in that app.");
    }
    return decide(await createGrant(db, person, client, scopes), scopes, true);
  });
}

function WhoAsks({ id, redirect }: { id: string; redirect: URL }) {
  const isWeb = /^https?:$/.test(redirect.protocol);
  const publisher = URL.parse(id)?.host;
  return (
    <>
      <p>
        {publisher ? (
          <>
            Its name is published by <strong>{publisher}</strong>.
          </>
        ) : (
          "The client chose that name, and nobody has checked it."
        )}
      </p>
      <p>
        You will be sent to{" "}
        <strong>{isWeb ? redirect.host : `${redirect.protocol}//${redirect.host}`}</strong>
        {(!isWeb || isLoopback(redirect.hostname)) && ", a program on your device"}, which then gets
        the access.
      </p>
    </>
  );
}

const Scopes = ({ scopes, checked }: { scopes: Scope[]; checked?: boolean }) => (
  <div class="pair tight">
    {scopes.map((scope) => (
      <label class="option">
        <input type="checkbox" name="scope" value={scope} checked={checked} />
        <span>
          {PURPOSES[scope]} <span class="hint">{scope}</span>
        </span>
      </label>
    ))}
  </div>
);
