import * as z from "zod";
import { integer, numeric } from "../../../core/contract/fields.js";
import { LARGEST_OFFSET, MOST_REPORTS } from "../../../core/contract/inputs.js";

/** A whole page of reports fits in one change request. */
export const PAGE_SIZE = MOST_REPORTS;
const LAST_PAGE = LARGEST_OFFSET / PAGE_SIZE + 1;

export const pageNumber = z.preprocess(numeric, integer(1, LAST_PAGE)).catch(1);

export const lastPage = (total: number) =>
  Math.min(LAST_PAGE, Math.max(1, Math.ceil(total / PAGE_SIZE)));

export const rangeOf = (page: number) => ({ limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE });

export const grouped = (count: number) => count.toLocaleString("en");

interface PagerProps {
  page: number;
  total: number;
  link: (page: number) => string;
}

export function Pager({ page, total, link }: PagerProps) {
  if (total <= PAGE_SIZE) return null;
  const { offset } = rangeOf(page);
  return (
    <nav class="pager" aria-label="Pages">
      <span class="muted">
        {grouped(offset + 1)}–{grouped(Math.min(total, offset + PAGE_SIZE))} of {grouped(total)}
      </span>
      {page > 1 && (
        <a class="button" rel="prev" href={link(page - 1)}>
          Newer
        </a>
      )}
      {page < lastPage(total) && (
        <a class="button" rel="next" href={link(page + 1)}>
          Older
        </a>
      )}
    </nav>
  );
}
