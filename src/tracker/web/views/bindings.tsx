import type { PropsWithChildren } from "hono/jsx";
import type { BindingSummary, GitHubAppStatus } from "../../../core/contract/github-app-admin.js";
import { paths, withQuery } from "../http/paths.js";
import { Confirm } from "./fields.js";
import { Badge, Time, Words } from "./text.js";
import { PostForm } from "./visitor.js";

const INACTIVE = {
  not_installed: "The App is not installed on this owner, so nothing is linked.",
  suspended: "The App is suspended on this owner, so nothing is linked.",
};

interface BindingsProps {
  bindings: BindingSummary[];
  status: GitHubAppStatus;
  mayBind: boolean;
}

export const Bindings = ({ bindings, children, ...row }: PropsWithChildren<BindingsProps>) => (
  <section class="card">
    <h2 class="card-title">Repositories</h2>
    {bindings.length === 0 && (
      <p class="empty">None is bound. The App acts only on bound repositories.</p>
    )}
    <ul class="rows">
      {bindings.map((binding) => (
        <BindingRow binding={binding} {...row} />
      ))}
    </ul>
    {children}
  </section>
);

function BindingRow({
  binding,
  status,
  mayBind,
}: Omit<BindingsProps, "bindings"> & { binding: BindingSummary }) {
  const { repository, tracker, isExcluded, isSeen, createdAt } = binding;
  const inactive = "inactive" in status && !isExcluded && status.inactive[repository];
  return (
    <li>
      <div class="row-main">
        <span class="row-title">{repository}</span>
        {isExcluded ? (
          <p class="meta">
            <Badge state="excluded" /> The App ignores it.
          </p>
        ) : (
          <p class="meta">
            <span>
              Links in <Words text={tracker} />
            </span>
            <span>
              Bound <Time at={createdAt} />
            </span>
          </p>
        )}
        {inactive && <p class="problem">{INACTIVE[inactive]}</p>}
        {!isSeen && (
          <p class="hint">
            The App has not seen this name on GitHub yet. Check its spelling, and install the App
            there.
          </p>
        )}
      </div>
      {mayBind && <Unbind {...binding} />}
    </li>
  );
}

function Unbind({ repository, isExcluded, isSeen, fallback }: BindingSummary) {
  const label = isExcluded ? "Remove" : "Unbind";
  if (fallback) {
    const href = withQuery(paths.unbind, { repository });
    return (
      <a class="button" href={href} aria-label={`${label} ${repository}`}>
        {label}…
      </a>
    );
  }
  const warning = repository.endsWith("/*")
    ? "Only repositories with a binding of their own go on linking. Existing links stay."
    : isSeen
      ? "Its pull requests will not be linked. Existing links stay."
      : "The App has not seen this name, so it has linked nothing there.";
  return <Confirm label={label} warning={warning} action={paths.unbind} hidden={{ repository }} />;
}

type WithFallback = BindingSummary & { fallback: NonNullable<BindingSummary["fallback"]> };

/** Asks what is to become of a repository whose owner is bound too. */
export const UnbindChoice = ({ repository, isExcluded, fallback }: WithFallback) => (
  <div class="card padded stack">
    <h1>{isExcluded ? `Stop excluding ${repository}?` : `Unbind ${repository}?`}</h1>
    <p>
      <strong>{fallback.repository} would take over,</strong> and link this repository’s pull
      requests in <Words text={fallback.tracker} />. A link cannot be undone.
    </p>
    {!isExcluded && <p>To stop linking them, exclude the repository. Existing links stay.</p>}
    <div class="actions">
      {!isExcluded && (
        <PostForm
          action={paths.bind}
          hidden={{ repository, exclude: "1", agreed: `replace ${repository}` }}
        >
          <button class="primary">Exclude it</button>
        </PostForm>
      )}
      <PostForm action={paths.unbind} hidden={{ repository, fallback: fallback.repository }}>
        <button class="danger">Let it take over</button>
      </PostForm>
      <a href={paths.gitHubApp}>Cancel</a>
    </div>
  </div>
);
