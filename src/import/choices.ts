import { InputError } from "../contract/errors.js";
import {
  FEEDBACK_KINDS,
  FEEDBACK_STATUSES,
  type FeedbackKind,
  type FeedbackStatus,
  UNRESOLVED_STATUSES,
} from "../contract/records.js";
import type { Cell, Cells } from "./cells.js";
import { KINDS, NOT_FIXED, RESOLUTIONS, STATUSES, SURELY_FIXED } from "./choice-words.js";
import { quote } from "./problems.js";
import { lookUpIn, plain } from "./words.js";

function meaningIn<Name extends string>(table: Record<Name, string>) {
  const lookUp = lookUpIn(table);
  return (text: string) => lookUp(text)[0]?.name;
}

const kindNamed = meaningIn(KINDS);
const statusNamed = meaningIn(STATUSES);
const resolutionNamed = meaningIn(RESOLUTIONS);
const saysNotFixed = meaningIn({ notFixed: NOT_FIXED });
const saysFixed = meaningIn({ fixed: SURELY_FIXED });

/** A status and its resolution in one cell, as in "RESOLVED WONTFIX" or "Closed (Fixed)". */
function splitStatus({ text, column }: Cell): [Cell, Cell] | undefined {
  const [, first = "", rest = ""] = /^(\p{L}+)\P{L}(.+)$/u.exec(text) ?? [];
  if (!statusNamed(first) || !resolutionNamed(rest)) return undefined;
  return [
    { text: first, column },
    { text: rest, column },
  ];
}

/** Reads other trackers' words as a kind and a status. */
export class Choices {
  readonly #kinds = new Map<string, FeedbackKind>();
  readonly #statuses = new Map<string, FeedbackStatus>();

  constructor(
    mapValue: string[],
    private readonly onUnknown: (cell: Cell, readAs: FeedbackKind | FeedbackStatus) => void,
  ) {
    for (const text of mapValue) {
      const at = text.lastIndexOf("=");
      const [word, value] = [plain(text.slice(0, Math.max(at, 0))), plain(text.slice(at + 1))];
      const kind = FEEDBACK_KINDS.find((name) => name === value);
      const status = FEEDBACK_STATUSES.find((name) => name === value);
      if (word && kind) this.#kinds.set(word, kind);
      else if (word && status) this.#statuses.set(word, status);
      else {
        const values = [...FEEDBACK_KINDS, ...FEEDBACK_STATUSES].join(", ");
        throw new InputError(
          `--map-value ${quote(text)} must be WORD=VALUE. The values are: ${values}.`,
        );
      }
    }
  }

  kindOf({ kind: cell, labels }: Cells): FeedbackKind {
    const given = cell && this.#kindNamed(cell.text);
    if (given && given !== "either") return given;
    const labelled = (labels?.text.split(/[,;\n]/) ?? []).map(
      // As in "type: bug", "kind/feature" and "type::bug".
      (label) =>
        this.#kindNamed(label) ?? this.#kindNamed(label.replace(/^\s*(type|kind|[tc])\W+/i, "")),
    );
    const kind = labelled.includes("feedback") && !labelled.includes("bug") ? "feedback" : "bug";
    if (cell && !given) this.onUnknown(cell, kind);
    return kind;
  }

  statusOf({ status: cell, resolution }: Cells): FeedbackStatus {
    if (!cell) {
      const outcome = resolution && this.#resolutionNamed(resolution.text);
      return outcome && outcome !== "none" ? outcome : "open";
    }
    const mapped = this.#mappedStatus(cell.text);
    const status = mapped ?? statusNamed(cell.text);
    if (!status) {
      const parts = splitStatus(cell);
      if (parts) return this.statusOf({ status: parts[0], resolution: parts[1] });
      this.onUnknown(cell, "open");
      return "open";
    }
    // A reopened issue may still show its old resolution.
    if (!resolution || UNRESOLVED_STATUSES.includes(status) || mapped === "closed") return status;
    const outcome = this.#resolutionNamed(resolution.text);
    if (outcome === "none") return status;
    // Jira can set the resolution "Done" on the way to a status such as "Canceled".
    if (outcome === "fixed" && !mapped && saysNotFixed(cell.text)) return "closed";
    if (outcome) return outcome;
    if (saysFixed(cell.text)) return status;
    this.onUnknown(resolution, "closed");
    return "closed";
  }

  #kindNamed(text: string) {
    return (this.#kinds.size > 0 && this.#kinds.get(plain(text))) || kindNamed(text);
  }

  #mappedStatus(text: string) {
    return this.#statuses.size > 0 ? this.#statuses.get(plain(text)) : undefined;
  }

  #resolutionNamed(text: string) {
    return this.#mappedStatus(text) ?? resolutionNamed(text);
  }
}
