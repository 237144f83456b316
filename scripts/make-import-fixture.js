// Records the database in which a release imported the sheets of test/upgrade/imported-sheets.js.
// Usage: node scripts/make-import-fixture.js CHECKOUT
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { projectFile } from "../test/support/process.js";
import { SHEETS } from "../test/upgrade/imported-sheets.js";

const cli = join(process.argv[2], "dist/cli.js");
const database = projectFile("test/upgrade/fixtures/0.1.0/sqlite/imported.sqlite");
for (const { content, flags = [] } of Object.values(SHEETS)) {
  const args = [cli, "feedback", "import", "-", ...flags, "--database", database];
  execFileSync(process.execPath, args, { input: content, stdio: ["pipe", "inherit", "inherit"] });
}
