import { posix } from "node:path";
import { pullRequestLine } from "../contract/records.js";
import { readReferences } from "../references/read.js";
import {
  appended,
  type Change,
  changeTo,
  isFolder,
  namesIn,
  readTextFile,
  withEol,
} from "./repository.js";

const FOLDERS = [".github", ".", "docs"];
const TEMPLATE = /^pull_request_template(\.(md|markdown|txt))?$/i;
const LINE = pullRequestLine(
  "<!-- Replace this comment with the change request's ID, or with: none -->",
);
const SAMPLE_ID = "00000000-0000-4000-8000-000000000000";
/** A line that begins with one of our labels, and what stands in for the ID after it. */
const LABELLED = /^([^\p{L}\n]*(?:opentester|change[ _-]?request)[^:：\r\n]*[:：]?).*/gimu;

function findTemplates(root: string): string[] {
  const within = (folder: string) => namesIn(root, folder).map((name) => posix.join(folder, name));
  return FOLDERS.flatMap(within)
    .filter((path) => TEMPLATE.test(posix.basename(path)))
    .flatMap((path) =>
      isFolder(root, path)
        ? within(path).filter((name) => /\.(md|markdown|txt)$/i.test(name))
        : [path],
    );
}

/** Whether an ID pasted after one of the template's labels would count. */
function takesAnId(text: string): boolean {
  const filled = text.replace(LABELLED, `$1 ${SAMPLE_ID}`);
  return readReferences(filled).references.includes(SAMPLE_ID);
}

/** Gives every pull request template a line for the ID, and makes a template if there is none. */
export function planTemplates(root: string): Change[] {
  const found = findTemplates(root);
  return (found.length > 0 ? found : [".github/pull_request_template.md"]).map((path) => {
    const file = readTextFile(root, path);
    if (file.text.includes(LINE) || takesAnId(file.text)) return changeTo(file, file.text);
    const atEnd = appended(file, `${LINE}\n`);
    // A template may end inside a code block or <details>, where no ID counts.
    return changeTo(file, takesAnId(atEnd) ? atEnd : withEol(file, `${LINE}\n\n`) + file.text);
  });
}
