import type { FieldSpec } from "../http/form.js";
import { paths } from "../http/paths.js";
import { Fields, type FormState } from "./fields.js";
import { Command, type DataPlace } from "./first-steps.js";
import { PostForm } from "./visitor.js";

const REPOSITORY: FieldSpec = {
  name: "repository",
  label: "Repository",
  hint: "OWNER/REPO, or OWNER/* for all of an owner’s. Exclude one to keep it out of OWNER/*.",
  required: true,
};
const TRACKER_URL = { name: "trackerUrl", label: "Tracker URL", hint: "Its MCP endpoint." };
const TOKEN = { name: "trackerToken", label: "Tracker token", secret: true };

export const BINDING_FIELDS = [REPOSITORY, TRACKER_URL, TOKEN];

/** A doubt about a binding, which the admin can overrule with a tick. */
export interface Question {
  problem: string;
  label: string;
  /** What the tick posts. */
  answer: string;
  isAgreed: boolean;
}

export interface BindFormState extends FormState {
  questions?: Question[];
  /** The tracker's token from the refused post, encrypted. */
  keptToken?: string | undefined;
  /** The refused post was to exclude the repository. Enter must not then bind it. */
  excluded?: boolean;
}

export function BindForm({ questions = [], keptToken = "", excluded, ...state }: BindFormState) {
  const hint = keptToken ? "The one you gave is kept. Type to replace it." : "Stored encrypted.";
  return (
    <PostForm action={paths.bind} class="card-foot stack" hidden={{ keptToken }} novalidate>
      <Fields fields={[REPOSITORY]} {...state} />
      {questions.map(({ label, answer, isAgreed }) => (
        <label class="option">
          <input type="checkbox" name="agreed" value={answer} checked={isAgreed} />
          {label}
        </label>
      ))}
      <details open={Boolean(state.values?.trackerUrl || keptToken)}>
        <summary>Link in another tracker instead of this app</summary>
        <div class="pair">
          <Fields fields={[TRACKER_URL, { ...TOKEN, hint }]} {...state} />
        </div>
      </details>
      <div class="actions">
        {!excluded && <button class="primary">Bind repository</button>}
        <button name="exclude" value="1">
          Exclude repository
        </button>
        {excluded && <a href={paths.gitHubApp}>Cancel</a>}
      </div>
    </PostForm>
  );
}

export const AskTheOperator = (data: DataPlace) => (
  <div class="card-foot passage">
    <p>This server has several apps, so its operator binds and unbinds repositories:</p>
    <Command words="repo bind OWNER/REPO" {...data} />
  </div>
);
