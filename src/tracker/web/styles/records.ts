/** Lists of records, and a record's own page. */
export const RECORDS = `
.rows { padding: 0; list-style: none; }
.rows > li { display: flex; align-items: center; gap: 0.25rem 1rem; padding: 0.65rem 1rem; }
.rows > li + li { border-top: 1px solid var(--line); }
.rows > li:has(:checked) { background: var(--blue-bg); }
.rows > li:target { box-shadow: inset 3px 0 var(--accent); }
.to-actions { display: none; position: absolute; z-index: 1; margin-left: 2rem; padding: 0.5rem 1rem; background: var(--card); }
li:has(:checked) > .to-actions { display: block; }
.to-actions:not(:focus) { clip-path: inset(50%); }
.tick {
  display: flex; align-items: center; align-self: stretch;
  margin: -0.65rem -1rem; padding: 0 0.85rem 0 1rem; cursor: pointer;
}
.row-main { flex: 1; min-width: 0; }
.row-title { color: inherit; font-weight: 550; text-decoration: none; }
a.row-title:hover { color: var(--accent); text-decoration: underline; }
.row-side {
  display: flex; align-items: center; gap: 0.25rem 0.75rem; max-width: 42%; font-size: 0.8125rem;
}
.attempt { display: flex; flex-wrap: wrap; justify-content: end; column-gap: 0.75rem; }
.attempt > :last-child { color: var(--muted); }
.meta { display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.85rem; }

.badge {
  flex: none; padding: 0.1rem 0.6rem; border-radius: 1rem; background: var(--sunken);
  color: var(--muted); font-size: 0.75rem; font-weight: 600; white-space: nowrap;
  box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 18%, transparent);
}
[data-state="open"], [data-state="waiting"] { background: var(--blue-bg); color: var(--blue); }
[data-state="confirmed"], [data-state="retrying"], [data-state="in_review"] {
  background: var(--amber-bg); color: var(--amber);
}
[data-state="fixed"], [data-state="linked"], [data-state="passed"], [data-state="active"],
[data-state="merged"], [data-state="released"] {
  background: var(--green-bg); color: var(--green);
}
[data-state="failed"], [data-state="reverted"] { background: var(--red-bg); color: var(--red); }

.selection { counter-reset: selected; }
.selection .tick :checked { counter-increment: selected; }
.selection-bar {
  bottom: 0; display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem 1rem;
  padding: 0.65rem 1rem; border-top: 1px solid var(--line); border-radius: 0 0 10px 10px;
  background: var(--card);
}
.selection-bar .problem { flex-basis: 100%; }
.selection-bar .quiet { min-height: 0; padding-block: 0.1rem; text-decoration: underline; }
.selection:has(.tick :checked, [data-elsewhere] input, .problem) .selection-bar {
  position: sticky; box-shadow: 0 -4px 12px rgb(0 0 0 / 8%);
}
.selected { margin-right: auto; }
.selected::before { content: counter(selected) " "; }

.similar .rows form, .similar .rows .confirm { max-width: none; margin-top: 0.35rem; text-align: start; }
.similar .rows .confirm form { justify-items: start; }
.similar .rows :is(button, .button) { font-size: 0.8125rem; }
.timeline { display: grid; gap: 0.75rem; padding: 1rem; list-style: none; }
.timeline .typed { margin-top: 0.25rem; padding: 0.6rem 0.75rem; border-radius: 6px; background: var(--sunken); }
.card > .pager { padding: 0 1rem 1rem; }

.record-head, .passage { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.4rem; }
.passage h2 { color: var(--muted); font-size: 0.8125rem; }
.passage .typed { margin-top: -0.25rem; }
aside .passage h2 { color: inherit; font-size: inherit; }
aside .copyable { font-size: 0.75rem; }
.fixes h3 { color: var(--muted); font-size: 0.8125rem; }
.fixes ul { display: grid; gap: 0.35rem; padding-left: 1.25rem; }
.notes .copyable { margin-bottom: 0.5rem; white-space: pre-wrap; }
.steps { display: grid; gap: 1.25rem; padding-left: 1.25rem; }
.steps li::marker { color: var(--muted); font-weight: 600; }
.steps .copyable { margin-block: 0.5rem 0.25rem; }

@media (max-width: 46rem) {
  .rows > li:has(.row-side) { position: relative; display: block; }
  .rows > li:has(.tick) { padding-left: 2.85rem; }
  .tick { position: absolute; inset: 0 auto 0 0; margin: 0; }
  .row-side { flex-direction: row-reverse; justify-content: flex-end; max-width: none; margin-top: 0.3rem; }
  .attempt { justify-content: start; }
  .selection-bar { column-gap: 0.5rem; }
  .selection-bar > button { flex: 1 1 40%; padding-inline: 0.4rem; font-size: 0.875rem; }
  .selection-bar .selected { flex: 1 1 20%; }
  .selection-bar select { width: 7rem; }
}
`;
