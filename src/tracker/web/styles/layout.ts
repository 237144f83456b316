/** The frame of a page, and the boxes in it. */
export const LAYOUT = `
.masthead {
  display: flex; flex-wrap: wrap; align-items: center; column-gap: 1.75rem;
  padding-inline: max(1rem, 50% - 31rem);
  border-bottom: 1px solid var(--line); background: var(--card);
}
.brand { display: flex; align-items: center; gap: 0.55rem; color: inherit; }
a.brand { min-height: 44px; font-weight: 650; text-decoration: none; }
h1.brand { font-size: 1.25rem; }
.skip { position: absolute; top: -4rem; padding: 0.5rem 1rem; background: var(--card); }
.skip:focus { top: 0.5rem; }
.account {
  display: flex; flex: 1; align-items: center; justify-content: end; gap: 0.25rem; min-width: 0;
  color: var(--muted); font-size: 0.8125rem;
}
.account span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }

.masthead nav, .tabs { display: flex; flex-wrap: wrap; column-gap: 1.25rem; }
.masthead nav a, .tabs a {
  margin-bottom: -1px; border-bottom: 2px solid transparent;
  display: flex; align-items: center; justify-content: center; gap: 0.15rem; min-width: 44px; min-height: 45px;
  color: var(--muted); font-weight: 500; text-decoration: none;
}
.masthead nav { order: 1; width: 100%; }
.masthead nav a:hover, .tabs a:hover { color: var(--text); }
.masthead nav [aria-current], .tabs [aria-current] {
  border-color: var(--accent); color: var(--text);
}
.tabs { padding-inline: 1rem; border-bottom: 1px solid var(--line); }
.count { margin-left: 0.15rem; color: var(--muted); font-size: 0.8125rem; font-weight: 400; }

main, .stack { display: flex; flex-direction: column; gap: 1rem; min-width: 0; }
main { max-width: 64rem; margin-inline: auto; padding: 1.75rem 1rem 3rem; }
main.medium { max-width: 46rem; }
main.narrow { max-width: 32rem; padding-top: 12vh; }
.heading { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0.75rem; }
.heading h1 { align-self: center; }
.split { display: grid; grid-template-columns: minmax(0, 1fr) 19rem; gap: 1rem 1.5rem; }
.split:has(> aside) { grid-template-rows: auto 1fr; }
.split > aside { grid-row: span 2; }
.pair { display: grid; grid-template-columns: 1fr 1fr; align-items: end; gap: 1rem; }
.pair.tight { gap: 0.5rem 1rem; align-items: stretch; }
.actions, .pager { display: flex; flex-wrap: wrap; align-items: center; gap: 1rem; }
.actions.top { align-items: start; }
.pager { justify-content: end; gap: 0.5rem; }
.pager span { margin-right: auto; }
.aside { gap: 0.6rem; padding-inline: 0.25rem; color: var(--muted); font-size: 0.875rem; }

.card { border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.padded { padding: 1.25rem 1.5rem 1.5rem; }
.card-title { padding: 0.7rem 1rem; border-bottom: 1px solid var(--line); font-size: inherit; }
.card-foot { padding: 1rem; border-top: 1px solid var(--line); }
.empty { padding: 2rem 1rem; color: var(--muted); text-align: center; }

.notice {
  display: grid; gap: 0.4rem; padding: 0.7rem 1rem; border-left: 3px solid; border-radius: 6px;
}
.notice a { color: inherit; }
.notice.good { border-color: var(--green); background: var(--green-bg); }
.notice.warn { border-color: var(--amber); background: var(--amber-bg); }
.notice.bad { border-color: var(--red); background: var(--red-bg); }

@media (max-width: 46rem) {
  main { padding: 1.25rem 0.75rem 2rem; }
  h1 { font-size: 1.3rem; }
  .split, .pair { grid-template-columns: minmax(0, 1fr); }
  .split > aside { grid-row: auto; }
  .padded { padding: 1rem; }
  .masthead { column-gap: 0.5rem; padding-inline: 0.75rem; }
  .masthead nav { justify-content: space-between; }
  .masthead nav, .tabs { column-gap: 0.6rem; font-size: 0.8125rem; }
  .tabs { justify-content: space-between; padding-inline: 0.75rem; }
  .tabs a { flex-direction: column; gap: 0; }
}
`;
