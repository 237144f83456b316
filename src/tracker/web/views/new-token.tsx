import { randomUUID } from "node:crypto";
import { TOKEN_VARIABLE } from "../../../runtime/settings/read.js";
import { isLoopback } from "../../../runtime/settings/values.js";
import { API_ROOT } from "../api/openapi.js";
import { paths } from "../http/paths.js";
import { Notice } from "./layout.js";
import { Copyable, CopyButton } from "./text.js";
import { PostForm } from "./visitor.js";

interface NewTokenProps {
  secret: string;
  preset: string;
  publicUrl: URL;
  isRepeat: boolean;
}

/** Each step's words, and the line to paste. */
function stepsFor({ secret, preset, publicUrl }: NewTokenProps): [string, string][] {
  const at = (path: string) => new URL(path, publicUrl).href;
  const exported = `export ${TOKEN_VARIABLE}=${secret}`;
  if (preset === "agent") {
    return [
      ["Set it where your agent starts:", exported],
      ["Have its client send it as a bearer token to:", at(paths.mcp)],
    ];
  }
  if (preset === "action") {
    return [
      ["In your repository, run this and paste the token:", `gh secret set ${TOKEN_VARIABLE}`],
      ["Give the workflow’s step the tracker:", `tracker-url: ${at("/mcp")}`],
      ["And the token:", `tracker-token: \${{ secrets.${TOKEN_VARIABLE} }}`],
    ];
  }
  if (preset === "admin") return [["Keep it in a password manager. Sign in at:", at(paths.signIn)]];
  const call = `curl -H "Authorization: Bearer ${secret}" ${at(`${API_ROOT}/feedback`)}`;
  return preset === "reader"
    ? [["Sign in with it, or read the reports:", call]]
    : [[`Send it as a bearer token to ${at(API_ROOT)}, or to the MCP endpoint:`, at("/mcp")]];
}

const ToCopy = ({ text }: { text: string }) => (
  <div class="actions">
    <Copyable>{text}</Copyable>
    <CopyButton />
  </div>
);

export const NewToken = (props: NewTokenProps) => (
  <Notice tone="good">
    <p>
      <strong>Copy the token now.</strong> Only its hash is stored.
      {props.isRepeat && " It is the one that you made a moment ago, and no second one is made."}
    </p>
    <ToCopy text={props.secret} />
    {stepsFor(props).map(([words, line]) => (
      <>
        <p>{words}</p>
        <ToCopy text={line} />
      </>
    ))}
    {props.preset === "action" && isLoopback(props.publicUrl.hostname) && (
      <p class="problem">
        GitHub’s runners cannot reach this address, which works only on the server itself. Put the
        server behind HTTPS, start it with <code>--public-url</code>, and give the workflow that
        address.
      </p>
    )}
  </Notice>
);

export const MadeEarlier = () => (
  <Notice tone="warn">
    <p>
      That form has made its token already, and no second one is made. If you have lost the token,
      revoke it and create another.
    </p>
  </Notice>
);

/** For someone whose only way in is the session that the sign-in link started. */
export const LastingWayIn = ({ name }: { name: string }) => (
  <Notice tone="warn">
    <p>
      <strong>You have no way to sign in again.</strong> The sign-in link worked once, and this app
      has no other admin token.
    </p>
    <PostForm action={paths.tokens} hidden={{ name, preset: "admin", nonce: randomUUID() }}>
      <button class="primary">Create an admin token</button>
    </PostForm>
  </Notice>
);
