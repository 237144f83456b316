/** Buttons and form fields. */
export const CONTROLS = `
button, .button, select, textarea, input:not([type="checkbox"], [type="radio"]) {
  min-height: 2.25rem; padding: 0.35rem 0.7rem; border: 1px solid var(--edge); border-radius: 6px;
  background: var(--card); color: var(--text); font: inherit;
}
button, .button {
  display: inline-flex; align-items: center; justify-content: center; padding-inline: 0.9rem;
  font-weight: 500; text-decoration: none; white-space: nowrap; cursor: pointer;
}
button:hover, .button:hover { background: var(--sunken); }
.primary, .primary:hover { border-color: transparent; background: var(--accent); }
.primary { color: var(--on-accent); }
.primary:hover { filter: brightness(1.1); }
[data-copy] { justify-self: start; }
.danger { border-color: var(--red); color: var(--red); }
.quiet { padding-inline: 0.5rem; border-color: transparent; background: none; color: inherit; }
[type="checkbox"], [type="radio"] {
  flex: none; width: 1rem; height: 1rem; margin: 0; accent-color: var(--accent);
}
textarea { resize: vertical; }
::placeholder { color: var(--muted); }

fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
legend { margin-bottom: 0.35rem; padding: 0; }
legend, .field label { font-weight: 600; }
.field { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.2rem; }
:is(.field, .search) [aria-invalid] { border-color: var(--red); box-shadow: 0 0 0 1px var(--red); }
.optional { margin-left: 0.25rem; }
.problem { color: var(--red); font-weight: 500; }
.problem, .notice a { white-space: pre-line; }
.option {
  display: flex; align-items: center; gap: 0.7rem; padding: 0.55rem 0.8rem;
  border: 1px solid var(--line); border-radius: 6px; cursor: pointer;
}
.option:has(:checked) { border-color: var(--accent); background: var(--blue-bg); }
.option .hint { display: block; }

.choices { display: grid; grid-template-columns: 1fr 1fr; gap: 0.5rem; }
.choices [aria-pressed="true"] {
  border-color: var(--accent); background: var(--blue-bg); color: var(--blue); font-weight: 650;
}
.search, .joined { display: flex; gap: 0.5rem; }
.search { flex: 0 1 38rem; flex-wrap: wrap; min-width: 0; }
.search .problem { flex-basis: 100%; }
.search input { flex: 1; width: 0; }
.search [name="version"] { flex: 0 0 7rem; }

summary { cursor: pointer; }
details[open] > summary { margin-bottom: 0.5rem; }
.confirm form { display: grid; justify-items: start; gap: 0.4rem; }
.rows .confirm { max-width: 45%; text-align: end; }
.rows .confirm form { justify-items: end; }
.row-actions { gap: 0.5rem; margin-top: 0.5rem; }
.row-actions .confirm { max-width: none; text-align: start; }
.row-actions .confirm form { justify-items: start; }

@media (max-width: 46rem) {
  /* Phones zoom in on a field with smaller type. */
  select, textarea, input:not([type="checkbox"], [type="radio"]) { font-size: 1rem; }
  button, .button { min-height: 44px; }
  .search { flex-grow: 1; }
  .search input { flex-basis: 100%; }
  .search select, .search [name="version"] { flex: 1; min-width: 0; }
}
`;
