/** Testers' pages, and screenshots. */
export const TESTER = `
.languages { display: flex; justify-content: end; gap: 0.25rem; margin-block: -0.75rem -0.5rem; }
.languages a { padding: 0.5rem; font-size: 0.875rem; }
.languages [aria-current] { color: var(--text); font-weight: 600; text-decoration: none; }

.progress-name { font-size: 1.25rem; }
.progress { display: flex; gap: 0.35rem; padding: 0; list-style: none; font-size: 0.8125rem; }
.progress li { flex: 1; padding-top: 0.35rem; border-top: 5px solid var(--green); }
.progress [aria-current] { font-weight: 650; }
.progress [aria-current] ~ li { border-color: var(--line); color: var(--muted); }
.question { padding-left: 0.8rem; border-left: 4px solid var(--accent); }
.actions .copyable { flex-basis: 100%; }

.kept, .chosen { display: grid; gap: 0.35rem; margin-top: 0.4rem; padding: 0; }
.chosen:empty { display: none; }
.chosen li { cursor: auto; }
:is(.kept, .chosen) img { flex: none; width: 3.5rem; height: 3.5rem; object-fit: contain; }
:is(.kept, .chosen) bdi { flex: 1; min-width: 0; overflow-wrap: anywhere; }
::file-selector-button {
  margin-right: 0.7rem; padding: 0.25rem 0.7rem; border: 0; border-radius: 4px;
  background: var(--blue-bg); color: var(--blue); font: inherit;
}
.gallery { display: flex; flex-wrap: wrap; gap: 0.75rem; padding: 0; list-style: none; }
.gallery li { display: grid; align-content: start; justify-items: start; gap: 0.4rem; max-width: 9.5rem; }
.gallery img {
  display: block; width: 9.5rem; height: 14rem; border: 1px solid var(--line); border-radius: 6px;
  background: var(--sunken); object-fit: contain;
}
`;
