import { randomUUID } from "node:crypto";
import { addFeedbackInput } from "../../contract/inputs.js";
import { parseInput } from "../../contract/parse.js";
import { FEEDBACK_KINDS, type FeedbackKind } from "../../contract/records.js";
import { insertFeedback } from "../../store/feedback.js";
import { hashSecret } from "../../store/secrets.js";
import { appOfFormKey } from "../../store/tester-form.js";
import { write } from "../../store/write.js";
import { paths } from "../paths.js";
import { rateLimit } from "../rate-limit.js";
import { Fields, FormFailure, type FormState } from "../views/fields.js";
import * as report from "../views/report-fields.js";
import { PostForm } from "../views/visitor.js";
import { findProblems, readForm, valuesOf } from "./form.js";
import type { Site } from "./site.js";

const MOST_REPORTS = 30;
const LAYOUT = { title: "Send a report", width: "medium" } as const;
const FIELDS = [{ name: "kind", label: "Kind" }, report.TITLE_FIELD, ...report.DETAIL_FIELDS];
const KINDS: Record<FeedbackKind, string> = {
  bug: "Something is broken",
  feedback: "An idea or a comment",
};

export function addTesterForm({ pages, db, clientOf, show, refuse }: Site): void {
  const limit = rateLimit(clientOf, MOST_REPORTS, "reports");
  const route = paths.testerForm(":key");

  pages.get(route, async (context) => {
    const key = context.req.param("key");
    const { name } = await appOfFormKey(db, key);
    return show(context, LAYOUT, <ReportForm formKey={key} appName={name} nonce={randomUUID()} />);
  });

  pages.post(route, async (context) => {
    const key = context.req.param("key");
    const form = await readForm(context);
    const values = { ...valuesOf(form, FIELDS), kind: form.get("kind") ?? "bug" };
    const nonce = form.get("nonce") ?? randomUUID();
    const again = (state: FormState) =>
      show(context, LAYOUT, <ReportForm formKey={key} nonce={nonce} values={values} {...state} />);
    try {
      await limit.count(context);
      const app = await appOfFormKey(db, key);
      const problems = findProblems(addFeedbackInput, FIELDS, values);
      if (problems) {
        context.status(400);
        return await again({ problems });
      }
      // The text is part of the key: Back brings the same nonce, perhaps for another report.
      const sourceKey = `form:${hashSecret(JSON.stringify([nonce, values]))}`;
      await write({ db, appId: app.id, actor: "tester" }, (writing) =>
        insertFeedback(writing, parseInput(addFeedbackInput, values), sourceKey),
      );
      return context.redirect(paths.thanks(key), 303);
    } catch (error) {
      return again({ failure: refuse(context, error) });
    }
  });

  // It reads nothing, so that a stored report never ends on an error page.
  pages.get(paths.thanks(":key"), (context) =>
    show(
      context,
      { title: "Report sent", width: "narrow" },
      <div class="card padded stack">
        <h1>Thank you</h1>
        <p>Your report has reached the team.</p>
        <a class="button" href={formPath(context.req.param("key"))}>
          Send another report
        </a>
      </div>,
    ),
  );
}

const formPath = (key: string) => paths.testerForm(encodeURIComponent(key));

// A post to the form's own URL would drop it from the cache, and Back would fetch a new nonce.
const sendPath = (key: string) => `${formPath(key)}?send`;

interface ReportFormProps extends FormState {
  formKey: string;
  nonce: string;
  appName?: string;
}

const ReportForm = ({ formKey, nonce, appName = "default", ...state }: ReportFormProps) => (
  <>
    <header class="record-head">
      <h1>{appName === "default" ? LAYOUT.title : `Send a report on ${appName}`}</h1>
      <p class="muted">
        Only the title is required. Write in any language, and leave out passwords and personal
        details.
      </p>
    </header>
    <FormFailure {...state}>
      <p>Your report is not sent yet. All that you typed is still below.</p>
    </FormFailure>
    <PostForm action={sendPath(formKey)} class="card padded stack" hidden={{ nonce }}>
      <fieldset id="kind">
        <legend>What is it about?</legend>
        <div class="pair">
          {FEEDBACK_KINDS.map((kind) => (
            <label class="option">
              <input
                type="radio"
                name="kind"
                value={kind}
                checked={kind === (state.values?.kind ?? "bug")}
              />
              {KINDS[kind]}
            </label>
          ))}
        </div>
      </fieldset>
      <Fields fields={[report.TITLE_FIELD, ...report.STORY_FIELDS]} {...state} />
      <div class="pair">
        <Fields fields={[...report.RESULT_FIELDS, ...report.SETUP_FIELDS]} {...state} />
      </div>
      <div class="actions">
        <button class="primary">Send report</button>
      </div>
    </PostForm>
  </>
);
