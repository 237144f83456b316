import type { Child, PropsWithChildren } from "hono/jsx";
import type { FieldSpec, Problems } from "../http/form.js";
import { useMessages } from "../languages/index.js";
import { Notice } from "./layout.js";
import { PostForm } from "./visitor.js";

/** What a form is shown with: at first nothing, and after a failure all that was typed. */
export interface FormState {
  values?: Record<string, string>;
  problems?: Problems | undefined;
  /** A failure that belongs to no one field. */
  failure?: string;
}

export function Fields({ fields, ...state }: FormState & { fields: readonly FieldSpec[] }) {
  return (
    <>
      {fields.map((field) => (
        <Field field={field} {...state} />
      ))}
    </>
  );
}

// No `maxlength`: it counts UTF-16 units, and cuts pasted text short without a word.
function Field({ field, values, problems }: FormState & { field: FieldSpec }) {
  const { name, rows, secret } = field;
  const value = values?.[name] ?? "";
  return (
    <FieldFrame field={field} problems={problems}>
      {(control) =>
        rows ? (
          // HTML drops a text area's first line break.
          <textarea {...control} dir="auto" rows={rows}>{`\n${value}`}</textarea>
        ) : (
          <input
            {...control}
            dir="auto"
            type={secret ? "password" : "text"}
            value={secret ? "" : value}
          />
        )
      }
    </FieldFrame>
  );
}

interface FieldFrameProps {
  field: FieldSpec;
  problems: Problems | undefined;
  /** Makes the control, from the attributes that tie it to its label, hint and problem. */
  children: (control: Record<string, string | boolean | undefined>) => Child;
}

/** A label, a hint and a problem above a control of any kind. */
export function FieldFrame({ field, problems, children }: FieldFrameProps) {
  const { name, label, hint, required } = field;
  const problem = problems?.[name];
  const notes = [hint && `${name}-hint`, problem && `${name}-problem`].filter(Boolean).join(" ");
  return (
    <div class="field">
      <label for={name}>
        {label} {!required && <span class="optional">{useMessages().optional}</span>}
      </label>
      {hint && (
        <p class="hint" id={`${name}-hint`}>
          {hint}
        </p>
      )}
      {problem && (
        <p class="problem" id={`${name}-problem`}>
          {problem}
        </p>
      )}
      {children({
        id: name,
        name,
        required,
        "aria-describedby": notes || undefined,
        "aria-invalid": problem && "true",
      })}
    </div>
  );
}

/** Says at the top of a form why it came back. */
export function FormFailure({ failure, problems, children }: PropsWithChildren<FormState>) {
  if (!failure && !problems) return null;
  return (
    <Notice tone="bad">
      {failure && <p>{failure}</p>}
      {Object.entries(problems ?? {}).map(([name, problem]) => (
        <p>
          <a href={`#${name}`}>{problem}</a>
        </p>
      ))}
      {children}
    </Notice>
  );
}

interface ConfirmProps {
  label: string;
  /** What cannot be undone. */
  warning: string;
  action: string;
  hidden?: Record<string, string>;
}

/** A button that asks once more before it acts. */
export function Confirm({ label, warning, ...form }: ConfirmProps) {
  return (
    <details class="confirm">
      <summary class="button">{label}…</summary>
      <PostForm {...form}>
        <p class="hint">{warning}</p>
        <button class="danger">{label}</button>
      </PostForm>
    </details>
  );
}
