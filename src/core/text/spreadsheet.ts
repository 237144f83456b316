// Leading apostrophes are part of the pattern, so that the escape can always be undone.
const FORMULA = /^(?:'*[\t\r\n]|['\s]*[=+\-@＝＋－＠])/;

/** Text for a spreadsheet's cell, where it must not run as a formula. */
export function escapeFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}
