import { ANSWERS } from "../../../../core/contract/tester-replies.js";
import type { FieldSpec } from "../../http/form.js";
import type { Messages } from "../../languages/en.js";
import { useMessages } from "../../languages/index.js";
import { AttachmentFields, type KeptFile } from "../../views/attachments.js";
import { DraftForm, Sending } from "../../views/draft-form.js";
import { Fields, type FormState } from "../../views/fields.js";
import { Typed } from "../../views/text.js";

export const replyFields = ({ fields, reply }: Messages): FieldSpec[] => [
  { name: "appVersion", label: fields.appVersion, hint: reply.versionHint },
  { name: "text", label: fields.text, rows: 3 },
];

export interface ReplyFormProps extends FormState {
  action: string;
  /** The team's questions that this reply will answer. */
  questions: string[];
  /** Whether to ask if the problem is gone. */
  isResolved: boolean;
  /** "Still happens" needs a version to compare with the fix's. */
  needsVersion?: boolean;
  nonce?: string;
  kept?: KeptFile[];
}

export function ReplyForm(props: ReplyFormProps) {
  const { action, questions, isResolved, needsVersion, nonce, kept, ...state } = props;
  const messages = useMessages();
  const { reply } = messages;
  const fields = replyFields(messages).map((field) => ({
    ...field,
    required: field.name === "appVersion" && needsVersion,
  }));
  return (
    <DraftForm action={action} nonce={nonce} class="card padded stack" uploads>
      {questions.length > 0 && (
        <section class="question stack">
          <h2>{reply.questionHeading}</h2>
          {questions.map((text) => (
            <Typed text={text} />
          ))}
          <p class="hint">{reply.questionHint}</p>
        </section>
      )}
      <h2>{isResolved ? reply.checkHeading : reply.addHeading}</h2>
      <Fields fields={fields} {...state} />
      <AttachmentFields kept={kept} {...state} />
      <div class="actions">
        {(isResolved ? ANSWERS : (["detail"] as const)).map((answer, index) => (
          <button name="answer" value={answer} class={index === 0 ? "primary" : undefined}>
            {reply.answers[answer]}
          </button>
        ))}
        <Sending />
      </div>
    </DraftForm>
  );
}
