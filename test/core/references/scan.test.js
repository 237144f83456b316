import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cliJson, runCli } from "../../support/process.js";
import { scratchFolder } from "../../support/scratch.js";
import { A, B, idNumber } from "./ids.js";

const body = `修正作業：${A}\n\n> OpenTester: ${B}\n`;
const reading = {
  references: [A],
  parts: [],
  ignored: [{ id: B, reason: "quoted", line: 3 }],
  none: false,
};

function fileOf(content) {
  const file = join(scratchFolder(), "body.md");
  writeFileSync(file, content);
  return file;
}

test.each([[[]], [["-"]]])("reads stdin with the arguments %j", async (args) => {
  expect(await cliJson(["scan", ...args], { input: body })).toEqual(reading);
});

test.each([
  ["UTF-8", Buffer.from(`\uFEFF${body}`)],
  ["UTF-16LE", Buffer.from(`\uFEFF${body}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\uFEFF${body}`, "utf16le").swap16()],
])("reads a file in %s", async (_, bytes) => {
  expect(await cliJson(["scan", fileOf(bytes)])).toEqual(reading);
});

test("says why an ID is ignored, and what to write", async () => {
  const { code, stdout } = await runCli(["scan"], { input: body });
  expect(code).toBe(0);
  expect(stdout).toContain(`Reference  ${A}`);
  expect(stdout).toContain("On line 3, the ID is in a quote.");
  expect(stdout).toContain(`write "OpenTester: ${B}"`);
});

test("gives parts apart, and advises the line for one", async () => {
  const input = `OpenTester: part of ${A}\n\nFixes ${B} (partially)`;
  expect(await cliJson(["scan"], { input })).toEqual({
    references: [],
    parts: [A],
    ignored: [{ id: B, reason: "mention", line: 3, partial: true }],
    none: false,
  });
  const { stdout } = await runCli(["scan"], { input });
  expect(stdout).toContain(`Part of    ${A}`);
  expect(stdout).toContain(`write "OpenTester: part of ${B}"`);
});

test.each([
  ["", "No reference. To link a change request, add"],
  ["OpenTester: none", "has no change request"],
])("explains the body %j", async (input, words) => {
  const result = await runCli(["scan"], { input });
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining(words) });
});

test("reads the longest body, in the widest characters", async () => {
  const input = `\uFEFF${"😀".repeat(262_144)}`;
  expect(await cliJson(["scan"], { input })).toEqual({
    references: [],
    parts: [],
    ignored: [],
    none: false,
  });
});

test.each([
  ["262,144 characters", "a".repeat(262_145)],
  ["262,144 characters", "a".repeat(20_000_000)],
  ["20 references", `Fixes ${Array.from({ length: 21 }, (_, n) => idNumber(n)).join()}`],
])("exits with 1 past %s", async (words, input) => {
  const result = await runCli(["scan", "--json"], { input });
  expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(words) });
});

test.each([
  ["missing.md", "there is no such file"],
  [".", "it is a folder"],
])("says why it cannot read %s", async (name, words) => {
  const { code, stderr } = await runCli(["scan", name], { cwd: scratchFolder() });
  expect(code).toBe(2);
  expect(stderr).toMatch(new RegExp(`^error: Cannot read ${name}: ${words}\\. Name a file.*\\n$`));
});
