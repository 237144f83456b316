import { readFileSync } from "node:fs";
import { etag } from "hono/etag";
import { packageFile } from "../../../runtime/package.js";
import { paths } from "../http/paths.js";
import { BASE } from "../styles/base.js";
import { CONTROLS } from "../styles/controls.js";
import { LAYOUT } from "../styles/layout.js";
import { RECORDS } from "../styles/records.js";
import { TESTER } from "../styles/tester.js";
import type { Site } from "./site.js";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="8" fill="#3457d5"/>
<g fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round">
<path d="M13 10.5h-1.5a5.5 5.5 0 0 0 0 11H13M19 10.5h1.5a5.5 5.5 0 0 1 0 11H19M12 16h8"/>
</g>
</svg>`;

export function addAssets({ pages }: Site): void {
  const serve = (path: string, type: string, body: string) =>
    pages.get(path, etag(), (context) =>
      context.body(body, 200, { "content-type": type, "cache-control": "max-age=300" }),
    );
  serve(paths.stylesheet, "text/css; charset=utf-8", BASE + LAYOUT + CONTROLS + RECORDS + TESTER);
  const script = readFileSync(packageFile("dist/browser/main.js"), "utf8");
  serve(paths.script, "text/javascript; charset=utf-8", script);
  serve(paths.icon, "image/svg+xml", ICON);
}
