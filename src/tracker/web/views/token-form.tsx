import { randomUUID } from "node:crypto";
import { type Scope, SCOPES, type TokenPreset, withPreset } from "../../../core/contract/scopes.js";
import type { FieldSpec, Problems } from "../http/form.js";
import { paths } from "../http/paths.js";
import { Fields } from "./fields.js";
import { PostForm } from "./visitor.js";

const USES: Record<TokenPreset | "other", string> = {
  reader: "A reader",
  agent: "A coding agent",
  action: "The GitHub Action",
  admin: "An admin",
  other: "Something else",
};

export const PURPOSES: Record<Scope, string> = {
  "feedback:read": "Read reports",
  "feedback:submit": "Only send reports and their files. Safe to ship in an app",
  "feedback:triage": "Add notes and mark duplicates",
  "feedback:write": "Add reports and set their status",
  "work-items:read": "Read change requests",
  "work-items:write": "Create change requests and link pull requests",
  "backlog:read": "Read Backlog with this server’s key",
  "pull-requests:write": "Open pull requests with this server’s credentials",
  admin: "Everything in this app, tokens included",
};

const LIFETIMES = [
  ["", "Never"],
  ["7", "In 7 days"],
  ["30", "In 30 days"],
  ["90", "In 90 days"],
  ["365", "In a year"],
];

export const NAME_FIELD: FieldSpec = {
  name: "name",
  label: "Name",
  hint: "Who or what uses it.",
  required: true,
};

export interface TokenDraft {
  name: string;
  preset: string;
  /** Besides the preset's. */
  scopes: string[];
  days: string;
  problems?: Problems;
}

const BLANK: TokenDraft = { name: "", preset: "reader", scopes: [], days: "" };

export const TokenForm = ({ draft = BLANK }: { draft: TokenDraft | undefined }) => (
  <PostForm
    action={paths.tokens}
    class="card padded stack"
    hidden={{ nonce: randomUUID() }}
    novalidate
  >
    <h2>New token</h2>
    <div class="pair">
      <Fields fields={[NAME_FIELD]} values={{ name: draft.name }} problems={draft.problems} />
      <div class="field">
        <label for="expiresInDays">Expires</label>
        <select id="expiresInDays" name="expiresInDays">
          {LIFETIMES.map(([days, label]) => (
            <option value={days} selected={days === draft.days}>
              {label}
            </option>
          ))}
        </select>
      </div>
    </div>
    <Presets {...draft} />
    <MoreScopes {...draft} />
    <div class="actions">
      <button class="primary">Create token</button>
    </div>
  </PostForm>
);

const Presets = ({ preset: chosen, problems }: TokenDraft) => (
  <fieldset id="preset">
    <legend>It is for</legend>
    {problems?.preset && <p class="problem">{problems.preset}</p>}
    <div class="pair tight">
      {Object.entries(USES).map(([preset, use]) => (
        <label class="option">
          <input type="radio" name="preset" value={preset} checked={preset === chosen} />
          <span>
            {use}{" "}
            <span class="hint">{withPreset(preset, []).join(", ") || "Tick its scopes below"}</span>
          </span>
        </label>
      ))}
    </div>
  </fieldset>
);

const MoreScopes = ({ preset, scopes }: TokenDraft) => (
  <details open={preset === "other" || scopes.length > 0}>
    <summary>More scopes</summary>
    <div class="pair tight">
      {SCOPES.map((scope) => (
        <label class="option">
          <input type="checkbox" name="scope" value={scope} checked={scopes.includes(scope)} />
          <span>
            {scope} <span class="hint">{PURPOSES[scope]}</span>
          </span>
        </label>
      ))}
    </div>
  </details>
);
