/** A header or a choice without its letter case, width, spacing and punctuation. */
export function plain(text: string): string {
  const folded = text.normalize("NFKC").toLowerCase();
  // A name such as "#" is nothing but punctuation.
  return folded.replace(/[^\p{L}\p{N}]/gu, "") || folded.trim();
}

/**
 * Takes a table of meanings, each with its other words between spaces, and gives a function that
 * finds the meanings of a spelling. A lower rank is a better match.
 */
export function lookUpIn<Name extends string>(table: Record<Name, string>) {
  const meanings = new Map<string, { name: Name; rank: number }[]>();
  for (const [name, others] of Object.entries(table) as [Name, string][]) {
    for (const [rank, word] of [plain(name), ...(others.match(/\S+/g) ?? [])].entries()) {
      meanings.set(word, [...(meanings.get(word) ?? []), { name, rank }]);
    }
  }
  return (text: string) => meanings.get(text) ?? meanings.get(plain(text)) ?? [];
}
