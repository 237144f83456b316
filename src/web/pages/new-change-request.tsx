import { randomUUID } from "node:crypto";
import type { Context } from "hono";
import { Failure, hasCode } from "../../contract/errors.js";
import { createChangeRequest } from "../../contract/operations/create-change-request.js";
import { parseInput, unchecked } from "../../contract/parse.js";
import { feedbackNotFound } from "../../store/feedback.js";
import { feedbackByIds } from "../../store/inbox.js";
import { attemptsOn } from "../../store/stages/attempts.js";
import { callerTracker } from "../../store/tracker.js";
import { counted } from "../../text/escape.js";
import { localPath, paths } from "../paths.js";
import { Fields, type FieldSpec, FormFailure, type FormState } from "../views/fields.js";
import { Notice } from "../views/layout.js";
import { PullRequest } from "../views/progress.js";
import { TITLE_FIELD } from "../views/report-fields.js";
import { ReportRows } from "../views/rows.js";
import { may, PostForm } from "../views/visitor.js";
import { findProblems, readForm, valuesOf } from "./form.js";
import type { SignedIn } from "./session.js";
import type { Site } from "./site.js";

const LAYOUT = {
  title: "New change request",
  section: paths.changeRequests,
  width: "medium",
} as const;

const FIELDS: FieldSpec[] = [
  TITLE_FIELD,
  { name: "instructions", label: "Instructions", hint: "What to change.", required: true, rows: 6 },
  {
    name: "acceptanceCriteria",
    label: "Acceptance criteria",
    hint: "How a reviewer can tell that it is done.",
    rows: 4,
  },
];

const selection = createChangeRequest.input.pick({ issueIds: true });

const ALREADY_SENT =
  "This form has already created a change request, with other text. Send it again only if you want a second one.";

interface Draft extends FormState {
  issueIds: string[];
  clientRequestId?: string;
}

export function addNewChangeRequest(site: Site): void {
  const { pages, db, needs, show, done, refuse } = site;
  const allowed = needs("feedback:read", "work-items:write");

  pages.post(paths.newChangeRequest, allowed, async (context) => {
    const form = await readForm(context);
    const ticked = new URLSearchParams([...form].filter(([name]) => name === "report"));
    if (ticked.size === 0) return done(context, localPath(form.get("next")), "noneSelected");
    return context.redirect(`${paths.newChangeRequest}?${ticked.toString()}`, 303);
  });

  pages.get(paths.newChangeRequest, allowed, (context) =>
    showDraft(site, context, { issueIds: context.req.queries("report") ?? [] }),
  );

  pages.post(paths.changeRequests, allowed, async (context) => {
    const { visitor } = context.var;
    const form = await readForm(context);
    const values = valuesOf(form, FIELDS);
    const issueIds = form.get("reports")?.split(" ") ?? [];
    const keys = { issueIds, clientRequestId: form.get("clientRequestId") ?? "" };
    const problems = findProblems(createChangeRequest.input, FIELDS, values);
    if (problems) {
      context.status(400);
      return showDraft(site, context, { ...keys, values, problems });
    }
    try {
      const input = { ...values, ...keys };
      const created = await callerTracker(db, visitor).createChangeRequest(unchecked(input));
      const { changeRequest } = created;
      if (may(visitor, "work-items:read"))
        return done(context, paths.changeRequest(changeRequest.id), "created");
      return await show(context, LAYOUT, <PullRequest request={changeRequest} />);
    } catch (error) {
      if (!hasCode(error, "conflict")) {
        return showDraft(site, context, { ...keys, values, failure: refuse(context, error) });
      }
      const failure = refuse(context, new Failure("conflict", ALREADY_SENT));
      return showDraft(site, context, { issueIds, values, failure });
    }
  });
}

async function showDraft({ db, show }: Site, context: Context<SignedIn>, draft: Draft) {
  const { visitor } = context.var;
  const { issueIds } = parseInput(selection, { issueIds: draft.issueIds });
  const reports = await feedbackByIds(db, visitor.app.id, issueIds);
  const missing = issueIds.filter((id) => !reports.some((report) => report.id === id));
  if (missing.length > 0) throw feedbackNotFound(missing);
  const attempts = may(visitor, "work-items:read") ? await attemptsOn(db, reports) : [];
  const { values = { title: reports[0]?.title ?? "" }, clientRequestId = randomUUID() } = draft;
  return show(
    context,
    LAYOUT,
    <>
      <h1>{LAYOUT.title}</h1>
      <FormFailure {...draft} />
      {attempts.some(({ live }) => live) && (
        <Notice tone="warn">A change request already covers some of these reports.</Notice>
      )}
      <section class="card">
        <h2 class="card-title">For {counted(reports.length, "report")}</h2>
        <ReportRows reports={reports} attempts={attempts} />
      </section>
      <PostForm
        action={paths.changeRequests}
        class="card padded stack"
        hidden={{ reports: issueIds.join(" "), clientRequestId }}
      >
        <Fields fields={FIELDS} values={values} problems={draft.problems} />
        <div class="actions">
          <button class="primary">Create change request</button>
          <a href={paths.inbox}>Cancel</a>
        </div>
      </PostForm>
    </>,
  );
}
