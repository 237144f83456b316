// Controls, and the direction overrides that make text read as something else.
const INVISIBLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;

/** Text for one line of a terminal or log: it cannot move the cursor or start another line. */
export function oneLine(text: string): string {
  return text.replace(INVISIBLE, " ");
}

/** At most `length` code points, ending in an ellipsis if any were cut. */
export function shorten(text: string, length: number): string {
  const points = Array.from(text.slice(0, 2 * length + 1));
  return points.length > length ? `${points.slice(0, length - 1).join("")}…` : text;
}

/** Text for Markdown. Inside a code span nothing mentions, links or becomes HTML. */
export function codeSpan(text: string): string {
  const line = oneLine(text).trim() || " ";
  const longestRun = (line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longestRun + 1);
  const padding = longestRun > 0 ? " " : "";
  return fence + padding + line + padding + fence;
}

/** Text for an Actions log, whose runner obeys `::` at the start of a line and `##[` anywhere. */
export function runnerText(text: string): string {
  return oneLine(text)
    .replace(/^(\s*):(?=:)/, "$1: ")
    .replaceAll("##[", "## [");
}

/**
 * Text for Slack, which reads `<…>` as a mention or link, and finds bare ones too. A zero-width
 * space breaks those up, also for the services that take Slack's messages and read Markdown.
 */
export function slackText(text: string): string {
  return oneLine(text)
    .replace(/[@#:](?=\S)|\.(?=\p{L})|\](?=\()/gu, "$&\u200b")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

/** "1 report", "2 reports". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

// Leading apostrophes are part of the pattern, so that the escape can always be undone.
const FORMULA = /^(?:'*[\t\r\n]|['\s]*[=+\-@＝＋－＠])/;

/** Text for a spreadsheet's cell, where it must not run as a formula. */
export function escapeFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}
