import { Failure } from "../../../../core/contract/errors.js";
import { findAttachment } from "../../../store/reports/attachments.js";
import { buildHasFix, progressOf } from "../../../store/reports/progress.js";
import { type Question, questionsOn, unanswered } from "../../../store/reports/questions.js";
import { openStatusLink } from "../../../store/reports/status-links.js";
import { repliesTo, testerAttachments } from "../../../store/reports/tester-replies.js";
import { paths, withQuery } from "../../http/paths.js";
import { useMessages } from "../../languages/index.js";
import { Attachments } from "../../views/attachments.js";
import { Notice } from "../../views/layout.js";
import { reportFields } from "../../views/report-fields.js";
import { Copyable, CopyButton, Passage, Time, Typed, Words } from "../../views/text.js";
import { sendAttachment } from "../attachments.js";
import type { Site } from "../site.js";
import { addNotifications, NotifyMe, publicPushKey } from "./notifications.js";
import { prefillOf, testerPage, wantsJson } from "./page.js";
import { canCheck, ProgressCard } from "./progress.js";
import { ReplyForm } from "./reply-form.js";

/** A report as its tester sees it. It reads no note, change request or other report's text. */
export function addStatusPage(site: Site): void {
  const { pages, db, publicUrl } = site;
  addNotifications(site);

  pages.get(paths.status(":key"), async (context) => {
    const key = context.req.param("key");
    const { appId, report, formKey } = await openStatusLink(db, key);
    const reading = { db, appId };
    const progress = await progressOf(reading, report);
    const attachments = await testerAttachments(reading, report.id);
    const replies = await repliesTo(reading, report.id);
    const questions = await questionsOn(db, [report.id]);
    if (wantsJson(context)) {
      const { title, createdAt } = report;
      const asked = questions.map(({ text, askedAt, answer }) => ({ text, askedAt, answer }));
      context.header("cache-control", "no-store");
      return context.json({ title, createdAt, ...progress, questions: asked });
    }
    const last = replies.at(-1);
    const isBehind = !!last && (await buildHasFix(reading, report, last.appVersion)) === false;
    const prefill = prefillOf(context);
    const { messages, here, show } = testerPage(context, publicUrl);
    const pushKey = publicPushKey(site);
    const isAsked = unanswered(questions).length > 0;
    const replyForm = (
      <ReplyForm
        action={here()}
        questions={unanswered(questions)}
        isResolved={canCheck(progress)}
        needsVersion={!!progress.fixedIn}
        values={{ appVersion: prefill.version ?? "" }}
      />
    );
    return show(
      messages.status.heading,
      <>
        {context.req.query("sent") && <Notice tone="good">{messages.status.thanks}</Notice>}
        <header class="record-head">
          <h1>
            <Words text={report.title} />
          </h1>
          <p class="meta">
            <span>{messages.status.heading}</span>
            <Time at={report.createdAt} />
          </p>
        </header>
        {last?.answer === "stillHappens" && progress.fixedIn && isBehind && (
          <Notice tone="warn">
            {messages.reply.updateFirst(last.appVersion, progress.fixedIn)}
          </Notice>
        )}
        <ProgressCard progress={progress} />
        {isAsked && replyForm}
        {pushKey && <NotifyMe statusKey={key} pushKey={pushKey} />}
        <OwnLink
          url={new URL(paths.status(key), publicUrl)}
          formPath={formKey && withQuery(paths.testerForm(formKey), prefill)}
        />
        {!isAsked && replyForm}
        <article class="card padded stack">
          <Passage heading={messages.fields.title} text={report.title} />
          {reportFields(messages).details.map(({ name, label }) => (
            <Passage heading={label} text={report[name]} />
          ))}
          <Attachments
            attachments={attachments}
            pathOf={({ id }) => paths.ownScreenshot(key, id)}
          />
        </article>
        <Conversation replies={replies} questions={questions} />
      </>,
    );
  });

  pages.get(paths.ownScreenshot(":key", ":id"), async (context) => {
    const { key, id } = context.req.param();
    const { appId, report } = await openStatusLink(db, key);
    const own = await testerAttachments({ db, appId }, report.id);
    if (!own.some((file) => file.id === id)) {
      throw new Failure("not_found", "The report has no such file.");
    }
    return sendAttachment(context, await findAttachment({ db, appId }, id));
  });
}

function OwnLink({ url, formPath }: { url: URL; formPath: string | undefined }) {
  const { status } = useMessages();
  return (
    <section class="card padded stack">
      <h2>{status.linkHeading}</h2>
      <p class="muted">{status.linkHint}</p>
      <div class="actions">
        <Copyable>{url.href}</Copyable>
        <CopyButton />
        {formPath && (
          <a class="button" href={formPath}>
            {status.another}
          </a>
        )}
      </div>
    </section>
  );
}

interface ConversationProps {
  replies: Awaited<ReturnType<typeof repliesTo>>;
  questions: Question[];
}

/** The tester's replies, and the questions that they answered. */
function Conversation({ replies, questions }: ConversationProps) {
  const { reply } = useMessages();
  if (replies.length === 0) return null;
  const rows = [
    ...questions
      .filter(({ answer }) => answer !== null)
      .map(({ text, askedAt }) => ({
        label: reply.asked,
        appVersion: "",
        text,
        createdAt: askedAt,
      })),
    ...replies.map((row) => ({
      ...row,
      label: row.answer !== "detail" && reply.answers[row.answer],
    })),
  ].sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  return (
    <section class="card">
      <h2 class="card-title">{reply.earlier}</h2>
      <ul class="rows">
        {rows.map(({ label, appVersion, text, createdAt }) => (
          <li>
            <div class="row-main">
              <p class="meta">
                {label && <strong>{label}</strong>}
                {appVersion && <Words text={appVersion} />}
                <Time at={createdAt} />
              </p>
              <Typed text={text} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
