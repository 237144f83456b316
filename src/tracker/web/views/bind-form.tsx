import { paths } from "../http/paths.js";
import type { FieldSpec } from "../http/form.js";
import { Fields, type FormState } from "./fields.js";
import { PostForm } from "./visitor.js";

const REPOSITORY: FieldSpec = {
  name: "repository",
  label: "Repository",
  hint: "OWNER/REPO, or OWNER/* for all of an owner’s.",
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
}

export function BindForm({ questions = [], keptToken = "", ...state }: BindFormState) {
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
        <button class="primary">Bind repository</button>
      </div>
    </PostForm>
  );
}
