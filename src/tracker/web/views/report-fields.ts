import { LONGEST_TITLE } from "../../../core/contract/inputs.js";
import type { Feedback } from "../../../core/contract/records.js";
import type { FieldSpec } from "../http/form.js";
import { en, type Messages } from "../languages/en.js";

type Name = keyof Feedback & keyof Messages["fields"];

/** A report's text fields, labelled in one language. */
export function reportFields({ fields, titleHint }: Messages) {
  const field = (name: Name, more?: Partial<FieldSpec>) => ({ ...more, name, label: fields[name] });
  const title = field("title", { hint: titleHint(LONGEST_TITLE), required: true });
  const story = [field("description", { rows: 4 }), field("stepsToReproduce", { rows: 4 })];
  const results = [field("expectedResult", { rows: 3 }), field("actualResult", { rows: 3 })];
  const setup = [field("appVersion"), field("deviceInfo")];
  return { title, story, results, setup, details: [...story, ...results, ...setup] };
}

export const { title: TITLE_FIELD, details: DETAIL_FIELDS } = reportFields(en);
