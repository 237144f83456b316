import { uuid } from "../references/grammar.js";

// Cheap signs that a pull request needs a closer look. The Action checks them before it loads the rest.

const ID = new RegExp(`(?<![\\da-f])${uuid}(?![\\da-f])`, "gi");

/** An ID in a pull request's title or branch name. Nothing is ever linked from there. */
export interface TitleId {
  id: string;
  place: "title" | "branch name";
}

export function findTitleIds(title = "", branch = ""): TitleId[] {
  const idsIn = (text: string) => text.toLowerCase().match(ID) ?? [];
  const inTitle: string[] = idsIn(title);
  return [...new Set([...inTitle, ...idsIn(branch)])].map((id) => ({
    id,
    place: inTitle.includes(id) ? "title" : "branch name",
  }));
}

/** Whether a pull request may undo or restore a fix. Git calls the revert of a revert "Reapply". */
export function speaksOfReverting(...texts: (string | null | undefined)[]): boolean {
  return texts.some((text) => /revert|reappl/i.test(text ?? ""));
}
