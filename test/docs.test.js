import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import { VERSION } from "../src/runtime/package.js";
import { ACTION_SETTINGS } from "../src/runtime/settings/groups.js";
import { projectFile } from "./support/process.js";

const read = (path) => readFileSync(projectFile(path), "utf8");
const filesIn = (folder, ending) =>
  readdirSync(projectFile(folder), { recursive: true })
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name));
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  "SECURITY.md",
  "AGENTS.md",
  ...filesIn("docs", /\.md$/),
];

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(pages)("the links of %s lead somewhere", (page) => {
  const targets = [
    ...read(page)
      .replace(/```.*?```|`.*?`/gs, "")
      .matchAll(/\]\((?!\w+:)([^)]+)\)/g),
  ];
  const broken = targets
    .map(([, target]) => target)
    .filter((target) => {
      const [path, anchor] = target.split("#");
      const file = path ? join(dirname(page), path) : page;
      return !existsSync(projectFile(file)) || (anchor && !anchorsOf(file).includes(anchor));
    });
  expect(broken).toEqual([]);
});

test("each message under Troubleshooting is one that we give", () => {
  const source = filesIn("src", /\.tsx?$/)
    .map(read)
    .join("");
  const rows = read("docs/linking.md")
    .split("## Troubleshooting")[1]
    .matchAll(/^\| (.*?) +\|/gm);
  const messages = [...rows].map(([, message]) => message).slice(2);
  expect(messages.length).toBeGreaterThan(0);
  expect(messages.filter((message) => !source.includes(message))).toEqual([]);
});

test("action.yml has the schema's inputs, and runs a file that exists", () => {
  const action = parse(read("action.yml"));
  expect(Object.keys(action.inputs)).toEqual(ACTION_SETTINGS);
  expect(action.description.length).toBeLessThan(125);
  expect(existsSync(projectFile(action.runs.main))).toBe(true);
});

test("the package, the server's manifest and the code have one version", () => {
  const [manifest, server] = ["package.json", "server.json"].map((file) => JSON.parse(read(file)));
  expect([manifest.version, server.version, server.packages[0].version]).toEqual([
    VERSION,
    VERSION,
    VERSION,
  ]);
  expect(server.name).toBe(manifest.mcpName);
});
