import { type TokenInfo, tokenState } from "../../store/tokens.js";
import { paths } from "../paths.js";
import { Confirm } from "./fields.js";
import { Badge, Time, Words } from "./text.js";

export const TokenRows = ({ tokens, ownId }: { tokens: TokenInfo[]; ownId: string }) => (
  <ul class="card rows">
    {tokens.map((token) => (
      <TokenRow token={token} own={token.id === ownId} />
    ))}
  </ul>
);

function TokenRow({ token, own }: { token: TokenInfo; own: boolean }) {
  const state = tokenState(token);
  const warning = own
    ? "This signs you out, and you need another token to sign in."
    : "Whatever uses it stops working at once.";
  return (
    <li>
      <div class="row-main">
        <span class="row-title">
          <Words text={token.name} /> <Badge state={state} />
        </span>
        <p class="meta">
          {own && <strong>You are signed in with this</strong>}
          <span>{token.scopes.join(", ")}</span>
          <span>
            Created <Time at={token.createdAt} />
          </span>
          {token.prefix && <code>{token.prefix}…</code>}
          {token.lastUsedAt ? (
            <span>
              Last used <Time at={token.lastUsedAt} />
            </span>
          ) : (
            <span>{token.prefix ? "Never used" : "No use recorded"}</span>
          )}
          {state === "active" && token.expiresAt && (
            <span>
              Expires <Time at={token.expiresAt} />
            </span>
          )}
        </p>
      </div>
      {state === "active" && (
        <Confirm
          label="Revoke"
          warning={warning}
          action={paths.revokeToken}
          hidden={{ id: token.id }}
        />
      )}
    </li>
  );
}
