import { sectionsFor } from "../views/layout.js";
import type { Site } from "./site.js";

export function addHome({ pages, needs, show }: Site): void {
  pages.get("/", needs(), (context) => {
    const [first] = sectionsFor(context.var.visitor);
    if (first) return context.redirect(first.path, 303);
    return show(
      context,
      { title: "Nothing to show", width: "narrow" },
      <div class="card padded stack">
        <h1>Nothing to show</h1>
        <p>
          This token may read neither reports nor change requests. Sign in with one that has the{" "}
          <code>feedback:read</code> or <code>work-items:read</code> scope.
        </p>
      </div>,
    );
  });
}
