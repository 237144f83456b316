import { isBlank } from "../../../../core/contract/fields.js";
import { parseInput } from "../../../../core/contract/parse.js";
import { type Progress, replyInput } from "../../../../core/contract/tester-replies.js";
import { progressOf } from "../../../store/reports/progress.js";
import { questionsOn, unanswered } from "../../../store/reports/questions.js";
import { openStatusLink } from "../../../store/reports/status-links.js";
import { addReply } from "../../../store/reports/tester-replies.js";
import { write } from "../../../store/write.js";
import { findProblems, nonceOf, sentTo, valuesOf } from "../../http/form.js";
import type { Problems } from "../../http/form.js";
import { paths } from "../../http/paths.js";
import type { Messages } from "../../languages/en.js";
import type { Upload } from "../../uploads/read-upload.js";
import { FormFailure } from "../../views/fields.js";
import { Words } from "../../views/text.js";
import type { Site } from "../site.js";
import { prefillOf } from "./page.js";
import type { TakePost } from "./posts.js";
import { canCheck, ProgressCard } from "./progress.js";
import { replyFields, ReplyForm } from "./reply-form.js";

export function addReplies({ pages, db }: Site, takePost: TakePost): void {
  async function open(key: string) {
    const { appId, report } = await openStatusLink(db, key);
    const questions = unanswered(await questionsOn(db, [report.id]));
    return { appId, report, questions, progress: await progressOf({ db, appId }, report) };
  }

  pages.post(paths.status(":key"), (context) => {
    const key = context.req.param("key");
    return takePost(context, {
      open: () => open(key),
      check: ({ messages }, upload, { progress }) => problemsOf(upload, progress, messages),
      async store({ messages }, { form, attachments }, { appId, report }) {
        const typed = { ...valuesOf(form, replyFields(messages)), answer: form.get("answer") };
        const sent = { reply: parseInput(replyInput, typed), attachments, nonce: nonceOf(form) };
        await write({ db, appId, actor: "tester" }, (writing) =>
          addReply(writing, report.id, sent),
        );
        return sentTo(context, paths.status(key), prefillOf(context));
      },
      async again({ messages, here, show }, { form, attachments }, state, target) {
        const answer = form.get("answer");
        return show(
          messages.status.heading,
          <>
            <h1>{target ? <Words text={target.report.title} /> : messages.status.heading}</h1>
            <FormFailure {...state}>
              <p>{messages.form.notSent}</p>
            </FormFailure>
            {target && <ProgressCard progress={target.progress} />}
            <ReplyForm
              action={here()}
              questions={target?.questions ?? []}
              isResolved={
                (answer ?? "detail") !== "detail" || (!!target && canCheck(target.progress))
              }
              needsVersion={!!target?.progress.fixedIn}
              values={valuesOf(form, replyFields(messages))}
              nonce={nonceOf(form)}
              kept={attachments}
              {...state}
            />
          </>,
        );
      },
    });
  });
}

function problemsOf(
  upload: Upload,
  { fixedIn }: Progress,
  messages: Messages,
): Problems | undefined {
  const { form, attachments, refused } = upload;
  const fields = replyFields(messages);
  const values = valuesOf(form, fields);
  const { appVersion = "", text = "" } = values;
  const answer = form.get("answer");
  const problems = findProblems(replyInput, fields, values, messages);
  if (problems) return problems;

  if (
    answer === "detail" &&
    isBlank(appVersion + text) &&
    attachments.length + refused.length === 0
  ) {
    return { text: messages.problems.empty(messages.fields.text) };
  }
  const needsVersion = answer === "stillHappens" && fixedIn && isBlank(appVersion);
  return needsVersion
    ? { appVersion: messages.problems.empty(messages.fields.appVersion) }
    : undefined;
}
