import * as z from "zod";
import { text } from "../../../core/contract/fields.js";
import { FEEDBACK_STATUSES } from "../../../core/contract/records.js";
import type { InboxFilter, StatusCounts } from "../../store/search/inbox.js";
import { findProblems } from "../http/form.js";
import { paths, withQuery } from "../http/paths.js";
import { grouped } from "./pager.js";
import { labelOf } from "./text.js";

const LONGEST_SEARCH = 100;
const typedInput = z.object({ search: text(LONGEST_SEARCH), version: text(LONGEST_SEARCH) });
const TYPED_FIELDS = [
  { name: "search", label: "A search" },
  { name: "version", label: "A version" },
];

/** What was typed into a `SearchForm`. With a problem, `inForce` is empty. */
export function readSearch(query: URLSearchParams) {
  const [search = "", version = ""] = TYPED_FIELDS.map(({ name }) => query.get(name)?.trim());
  const problems = findProblems(typedInput, TYPED_FIELDS, { search, version });
  const typed = { search, version };
  return { typed, problems, inForce: problems ? undefined : typed };
}

interface SearchFormProps extends ReturnType<typeof readSearch> {
  action: string;
  label: string;
  /** The rest of the filter, which a search keeps. */
  kept: Record<string, string | undefined>;
  choice?: { name: string; options: readonly string[]; chosen: string | undefined } | undefined;
}

export function SearchForm({ action, label, typed, problems, kept, choice }: SearchFormProps) {
  const control = (name: keyof typeof typed, words: string) => ({
    name,
    value: typed[name],
    placeholder: words,
    "aria-label": words,
    "aria-invalid": problems?.[name] && "true",
    "aria-describedby": problems?.[name] && "search-problem",
  });
  return (
    <form class="search" role="search" action={action}>
      {Object.entries(kept).map(
        ([name, value]) => value && <input type="hidden" name={name} value={value} />,
      )}
      <input type="search" {...control("search", label)} />
      <input type="text" {...control("version", "Version")} />
      {choice && (
        <select name={choice.name} aria-label={labelOf(choice.name)}>
          <option value="">Any {choice.name}</option>
          {choice.options.map((option) => (
            <option value={option} selected={option === choice.chosen}>
              {labelOf(option)}
            </option>
          ))}
        </select>
      )}
      <button>Search</button>
      {problems && (
        <p class="problem" id="search-problem" role="alert">
          {Object.values(problems).join(" ")}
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
