import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/apps/cli/shared/output.ts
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
  table,
  moreRows
};
