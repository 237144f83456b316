import { addFeedbackInput } from "../../../../core/contract/inputs.js";
import { parseInput } from "../../../../core/contract/parse.js";
import { FEEDBACK_KINDS } from "../../../../core/contract/records.js";
import { appOfFormKey, type FormApp } from "../../../store/access/tester-form.js";
import { withProgress } from "../../../store/reports/progress.js";
import { questionsOn } from "../../../store/reports/questions.js";
import { sendReport } from "../../../store/reports/send-report.js";
import { reportsOfKeys } from "../../../store/reports/status-links.js";
import { write } from "../../../store/write.js";
import { findProblems, nonceOf, sentTo, valuesOf } from "../../http/form.js";
import { paths } from "../../http/paths.js";
import type { Messages } from "../../languages/en.js";
import { useMessages } from "../../languages/index.js";
import type { Upload } from "../../uploads/read-upload.js";
import { AttachmentFields, type KeptFile } from "../../views/attachments.js";
import { DraftForm, Sending } from "../../views/draft-form.js";
import { Fields, FormFailure, type FormState } from "../../views/fields.js";
import { Notice } from "../../views/layout.js";
import { reportFields } from "../../views/report-fields.js";
import type { Site } from "../site.js";
import { prefillOf, type TesterPage, testerPage } from "./page.js";
import type { TakePost } from "./posts.js";
import { rememberedKeys, RememberedReports } from "./remembered.js";

function fieldsOf(messages: Messages) {
  const { title, details } = reportFields(messages);
  return [{ name: "kind", label: messages.fields.kind }, title, ...details];
}

function typedIn(form: URLSearchParams, messages: Messages) {
  return { ...valuesOf(form, fieldsOf(messages)), kind: form.get("kind") ?? "bug" };
}

const headingOf = ({ form }: Messages, app?: FormApp) =>
  app?.shownName ? form.headingFor(app.shownName) : form.heading;

/** By the app and not by the link, so that a draft outlives a replaced link. */
const draftOf = (app: FormApp) => `report ${app.id}`;

/** Shows a posted form again, with all that it held. */
function showPosted(
  { messages, here, show }: TesterPage,
  { form, attachments }: Upload,
  state: Partial<ReportFormProps>,
  app?: FormApp,
) {
  const heading = headingOf(messages, app);
  const typed = { values: typedIn(form, messages), nonce: nonceOf(form), kept: attachments };
  const draft = form.get("draft") ?? "report";
  return show(
    heading,
    <ReportForm heading={heading} draft={draft} action={here()} {...typed} {...state} />,
  );
}

export function addReportForm({ pages, db, publicUrl }: Site, takePost: TakePost): void {
  const remembered = rememberedKeys(publicUrl);
  const route = paths.testerForm(":key");
  const formPath = (key: string) => paths.testerForm(encodeURIComponent(key));

  pages.get(route, async (context) => {
    const key = context.req.param("key");
    const app = await appOfFormKey(db, key);
    const sent = await reportsOfKeys(db, app.id, remembered.get(context));
    const reports = await withProgress({ db, appId: app.id }, sent);
    const questions = await questionsOn(
      db,
      sent.map(({ id }) => id),
    );
    const asked = questions
      .filter(({ answer }) => answer === null)
      .map(({ feedbackId }) => feedbackId);
    const { version = "", device = "" } = prefillOf(context);
    const { messages, here, show } = testerPage(context, publicUrl);
    const heading = headingOf(messages, app);
    return show(
      heading,
      <>
        <ReportForm
          heading={heading}
          action={here()}
          draft={draftOf(app)}
          values={{ appVersion: version, deviceInfo: device }}
          earlier={reports.length}
          hasQuestion={asked.length > 0}
        />
        <RememberedReports reports={reports} asked={asked} forgetPath={paths.forgetReports(key)} />
      </>,
    );
  });

  pages.post(route, (context) => {
    const formKey = context.req.param("key");
    return takePost(context, {
      open: () => appOfFormKey(db, formKey),
      check: ({ messages }, { form }) =>
        findProblems(addFeedbackInput, fieldsOf(messages), typedIn(form, messages), messages),
      async store(page, upload, app) {
        const { form, attachments } = upload;
        const fields = parseInput(addFeedbackInput, typedIn(form, page.messages));
        const post = {
          formKey,
          nonce: nonceOf(form),
          corrects: form.get("corrects"),
          fields,
          attachments,
        };
        const result = await write({ db, appId: app.id, actor: "tester" }, (writing) =>
          sendReport(writing, post),
        );
        if ("sentBefore" in result) {
          context.status(409);
          return showPosted(page, upload, result, app);
        }
        remembered.add(context, result.key);
        return sentTo(context, paths.status(result.key), prefillOf(context));
      },
      again: showPosted,
    });
  });

  pages.post(paths.forgetReports(":key"), (context) => {
    remembered.forget(context);
    return context.redirect(formPath(context.req.param("key")), 303);
  });

  // Testers' browsers may have this address in their history.
  pages.get(`${route}/sent`, (context) =>
    context.redirect(formPath(context.req.param("key")), 303),
  );
}

interface ReportFormProps extends FormState {
  heading: string;
  action: string;
  nonce?: string;
  draft: string;
  kept?: KeptFile[];
  /** The report that this form sent before, if the tester must say how the two are related. */
  sentBefore?: { key: string; title: string };
  /** How many reports this device remembers. */
  earlier?: number;
  hasQuestion?: boolean;
}

function ReportForm(props: ReportFormProps) {
  const {
    heading,
    action,
    draft,
    nonce,
    kept,
    sentBefore,
    earlier = 0,
    hasQuestion,
    ...state
  } = props;
  const messages = useMessages();
  const { title, story, results, setup } = reportFields(messages);
  const buttons = (
    <div class="actions">
      {sentBefore ? (
        <>
          <button name="corrects" value={sentBefore.key}>
            {messages.form.asCorrection}
          </button>
          <button name="corrects" value="">
            {messages.form.asNew}
          </button>
        </>
      ) : (
        <button class="primary">{messages.form.send}</button>
      )}
      <Sending />
    </div>
  );
  return (
    <>
      <header class="record-head">
        <h1>{heading}</h1>
        <p class="muted">{messages.form.intro}</p>
        {earlier > 0 && (
          <p class="meta">
            <a href="#earlier">{`${messages.form.earlier} (${earlier})`}</a>
            {hasQuestion && <strong>{messages.reply.questionMark}</strong>}
          </p>
        )}
      </header>
      <FormFailure {...state}>
        <p>{messages.form.notSent}</p>
      </FormFailure>
      <DraftForm
        action={action}
        draft={draft}
        nonce={nonce}
        hidden={{ draft }}
        class="card padded stack"
        uploads
      >
        {sentBefore && (
          <Notice tone="warn">
            <p>{messages.form.notSent}</p>
            <p>{messages.form.sentBefore(sentBefore.title)}</p>
            {buttons}
          </Notice>
        )}
        <fieldset id="kind">
          <legend>{messages.fields.kind}</legend>
          <div class="pair tight">
            {FEEDBACK_KINDS.map((kind) => (
              <label class="option">
                <input
                  type="radio"
                  name="kind"
                  value={kind}
                  checked={kind === (state.values?.kind ?? "bug")}
                />
                {messages.kinds[kind]}
              </label>
            ))}
          </div>
        </fieldset>
        <Fields fields={[title, ...story]} {...state} />
        <div class="pair">
          <Fields fields={[...results, ...setup]} {...state} />
        </div>
        {/* Last, so that the text has arrived if an upload breaks off. */}
        <AttachmentFields kept={kept} {...state} />
        {buttons}
      </DraftForm>
    </>
  );
}
