import { FEEDBACK_KINDS, FEEDBACK_STATUSES } from "../../../core/contract/records.js";
import type { InboxFilter, StatusCounts } from "../../store/search/inbox.js";
import { paths, withQuery } from "../http/paths.js";
import { grouped } from "./pager.js";
import { labelOf } from "./text.js";

export function SearchForm({
  filter,
  problem,
}: {
  filter: InboxFilter;
  problem?: string | undefined;
}) {
  return (
    <form class="search" role="search" action={paths.inbox}>
      {filter.status && <input type="hidden" name="status" value={filter.status} />}
      <input
        type="search"
        name="search"
        value={filter.search}
        placeholder="Search reports"
        aria-label="Search reports"
        aria-invalid={problem && "true"}
        aria-describedby={problem && "search-problem"}
      />
      <select name="kind" aria-label="Kind">
        <option value="">Any kind</option>
        {FEEDBACK_KINDS.map((kind) => (
          <option value={kind} selected={kind === filter.kind}>
            {labelOf(kind)}
          </option>
        ))}
      </select>
      <button>Search</button>
      {problem && (
        <p class="problem" id="search-problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

export function StatusTabs({ filter, counts }: { filter: InboxFilter; counts: StatusCounts }) {
  return (
    <nav class="tabs" aria-label="Status">
      {[undefined, ...FEEDBACK_STATUSES].map((status) => (
        <a
          href={withQuery(paths.inbox, { ...filter, status })}
          aria-current={status === filter.status ? "true" : undefined}
        >
          {labelOf(status ?? "all")} <span class="count">{grouped(counts[status ?? "all"])}</span>
        </a>
      ))}
    </nav>
  );
}
