/** Colours, type and the plain elements. */
export const BASE = `
:root {
  --page: #f6f7f9; --card: #fff; --sunken: #f1f3f6; --line: #e1e4ea; --edge: #8b93a1;
  --text: #1b202a; --muted: #5a6372; --accent: #3457d5; --on-accent: #fff;
  --blue: #2a49b8; --blue-bg: #e9eefd; --green: #17683a; --green-bg: #e2f5e9;
  --amber: #7d5200; --amber-bg: #fdf1d6; --red: #b3261e; --red-bg: #fdecea;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #111419; --card: #1a1e25; --sunken: #232830; --line: #2e343e; --edge: #6b7482;
    --text: #e6e9ee; --muted: #a0a8b5; --accent: #94abff; --on-accent: #0e1430;
    --blue: #aebfff; --blue-bg: #212b4b; --green: #86dba5; --green-bg: #173325;
    --amber: #f0c56c; --amber-bg: #382c12; --red: #ff9f96; --red-bg: #3e1f1d;
  }
}

*, ::before, ::after { box-sizing: border-box; }
[hidden] { display: none !important; }
html { scroll-padding-block: 4rem 8rem; }
body {
  margin: 0; background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 0.9375rem/1.55 system-ui, -apple-system, "Segoe UI", "Noto Sans", sans-serif;
}
:lang(ko) { word-break: keep-all; }
h1, h2, h3, p, ul, ol { margin: 0; }
h1 { font-size: 1.5rem; font-weight: 650; line-height: 1.3; letter-spacing: -0.01em; }
h2 { font-size: 1.0625rem; font-weight: 600; }
h3, strong { font-size: inherit; font-weight: 600; }
a { color: var(--accent); text-underline-offset: 0.15em; }
code { font: 0.875em ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
p > code { display: inline-block; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }

.muted, .hint, .meta, .optional { color: var(--muted); }
.hint, .meta, .optional { font-size: 0.8125rem; font-weight: 400; }
.typed { white-space: pre-wrap; }
.copyable {
  display: block; padding: 0.6rem 0.75rem; border: 1px solid var(--line); border-radius: 6px;
  background: var(--sunken); color: var(--text); -webkit-user-select: all; user-select: all;
}
`;
