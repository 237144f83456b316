import type { FieldSpec } from "../http/form.js";
import { TITLE_FIELD } from "./report-fields.js";

export const CHANGE_REQUEST_FIELDS: FieldSpec[] = [
  TITLE_FIELD,
  { name: "instructions", label: "Instructions", hint: "What to change.", required: true, rows: 6 },
  {
    name: "acceptanceCriteria",
    label: "Acceptance criteria",
    hint: "How a reviewer can tell that it is done.",
    rows: 4,
  },
];
