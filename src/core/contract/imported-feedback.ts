import type { Feedback } from "./records.js";

/** The ways in which a row is recognised when it is imported again. */
export interface RowIdentity {
  /** Made from the row's UUID or content, so it is the same in every copy of the file. */
  sourceKey: string;
  /** The `sourceKey` that release 0.1.0 gave this row, if it read the row differently. */
  earlierKey: string | undefined;
  /** The other tool's own key, which stays when the row is edited. */
  key: string | undefined;
  /** Where `key` is unique, if that is known. Otherwise the store works it out. */
  source: string | undefined;
}

/** A checked row of a file. The store supplies the ID and the times that it lacks. */
export interface ImportedFeedback
  extends Omit<Feedback, "id" | "createdAt" | "updatedAt">, RowIdentity {
  id: string | undefined;
  createdAt: string | undefined;
  updatedAt: string | undefined;
  /** The text that did not fit the report's fields. */
  notes: string[];
  /** Of two reports with the same time, the higher is the newer. */
  position: number;
}
