import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  oneLine
} from "./chunk-FTUIYBR7.js";

// src/cli/output.ts
var joined = (lines) => lines.map((line) => `${oneLine(line)}
`).join("");
function say(...lines) {
  process.stdout.write(joined(lines));
}
function warn(...lines) {
  process.stderr.write(joined(lines));
}
function print(options, data, lines) {
  if (options.json) process.stdout.write(`${JSON.stringify(data, null, 2)}
`);
  else say(...lines);
}
function table(header, rows, whenEmpty) {
  if (rows.length === 0) return [whenEmpty];
  const all = [header, ...rows];
  const widths = header.map((_, column) => Math.max(...all.map((row) => row[column]?.length ?? 0)));
  return all.map(
    (row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ").trimEnd()
  );
}
function moreRows({ total, offset }, shown) {
  const next = offset + shown;
  return next < total ? [`${total - next} more. See them with --offset ${next}.`] : [];
}

export {
  warn,
  print,
  table,
  moreRows
};
