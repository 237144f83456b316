import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/text/escape.ts
var INVISIBLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;
function oneLine(text) {
  return text.replace(INVISIBLE, " ");
}
function shorten(text, length) {
  const points = Array.from(text.slice(0, 2 * length + 1));
  return points.length > length ? `${points.slice(0, length - 1).join("")}\u2026` : text;
}
function codeSpan(text) {
  const line = oneLine(text).trim() || " ";
  const longestRun = (line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longestRun + 1);
  const padding = longestRun > 0 ? " " : "";
  return fence + padding + line + padding + fence;
}
function slackText(text) {
  return oneLine(text).replace(new RegExp("[@#:](?=\\S)|\\.(?=\\p{L})|\\](?=\\()", "gu"), "$&\u200B").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
var FORMULA = /^(?:'*[\t\r\n]|['\s]*[=+\-@＝＋－＠])/;
function escapeFormula(text) {
  return FORMULA.test(text) ? `'${text}` : text;
}
function unescapeFormula(cell) {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}

export {
  oneLine,
  shorten,
  codeSpan,
  slackText,
  counted,
  escapeFormula,
  unescapeFormula
};
