import type { BindingSummary } from "../../contract/github-app-admin.js";
import { paths } from "../paths.js";
import { Confirm, Fields, type FieldSpec, type FormState } from "./fields.js";
import { Time, Words } from "./text.js";
import { PostForm } from "./visitor.js";

const REPOSITORY: FieldSpec = {
  name: "repository",
  label: "Repository",
  hint: "OWNER/REPO, or OWNER/* for all of an owner’s.",
  required: true,
};

const REMOTE_TRACKER: FieldSpec[] = [
  { name: "trackerUrl", label: "Tracker URL", hint: "Its MCP endpoint." },
  { name: "trackerToken", label: "Tracker token", hint: "Stored encrypted.", secret: true },
];

export const BINDING_FIELDS = [REPOSITORY, ...REMOTE_TRACKER];

export const Bindings = ({ bindings, values }: FormState & { bindings: BindingSummary[] }) => (
  <section class="card">
    <h2 class="card-title">Repositories</h2>
    {bindings.length === 0 && (
      <p class="empty">None is bound. The App acts only on the repositories that you bind here.</p>
    )}
    <ul class="rows">
      {bindings.map(({ repository, tracker, isSeen, createdAt }) => (
        <li>
          <div class="row-main">
            <span class="row-title">{repository}</span>
            <p class="meta">
              <span>
                Links in <Words text={tracker} />
              </span>
              <span>
                Bound <Time at={createdAt} />
              </span>
            </p>
            {!isSeen && (
              <p class="hint">
                The App has not seen this name on GitHub yet. Check its spelling, and install the
                App there.
              </p>
            )}
          </div>
          <Confirm
            label="Unbind"
            warning="Its pull requests are no longer linked. Existing links stay."
            action={paths.unbind}
            hidden={{ repository }}
          />
        </li>
      ))}
    </ul>
    <PostForm action={paths.bind} class="card-foot stack">
      <Fields fields={[REPOSITORY]} values={values} />
      <details open={Boolean(values?.trackerUrl)}>
        <summary>Link in another tracker instead of this app</summary>
        <div class="pair">
          <Fields fields={REMOTE_TRACKER} values={values} />
        </div>
      </details>
      <div class="actions">
        <button class="primary">Bind repository</button>
      </div>
    </PostForm>
  </section>
);
