export const code = (text) => `\`${text}\``;
export const prose = (text) => text.replace(/[|*]/g, "\\$&");
export const table = (header, rows) =>
  [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
