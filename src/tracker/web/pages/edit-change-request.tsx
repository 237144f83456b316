import type { Context } from "hono";
import { Failure, hasCode } from "../../../core/contract/errors.js";
import { createChangeRequest } from "../../../core/contract/operations/change-requests.js";
import type { ChangeRequest } from "../../../core/contract/records.js";
import { findChangeRequest } from "../../store/change-requests.js";
import { contentDigest } from "../../store/content-digest.js";
import { callerTracker } from "../../store/operations/tracker.js";
import { feedbackByIds } from "../../store/feedback.js";
import { findProblems, readForm, sentPath, valuesOf } from "../http/form.js";
import { paths } from "../http/paths.js";
import { CHANGE_REQUEST_FIELDS as FIELDS } from "../views/change-request-fields.js";
import { DraftForm } from "../views/draft-form.js";
import { Fields, FormFailure, type FormState } from "../views/fields.js";
import { ReportRows } from "../views/rows.js";
import { may } from "../views/visitor.js";
import { allOrNone } from "./all-or-none.js";
import { linkedId, linkedReports } from "./error.js";
import type { SignedIn } from "./session.js";
import type { Site } from "./site.js";

const LAYOUT = {
  title: "Edit the change request",
  section: paths.changeRequests,
  width: "medium",
} as const;

const NOT_WAITING =
  "Nothing is saved: the change request has a pull request, or was withdrawn. Create a new one with this text.";
const CHANGED =
  "Nothing is saved: the change request was edited after this form was opened. Save again to replace that edit with this text.";

interface Edit extends FormState {
  ticked?: string[] | undefined;
  /** The digest of the change request as the form first showed it. */
  basedOn?: string;
}

const idIn = (context: Context) => linkedId(context.req.param("changeRequestId"));

export function addEditChangeRequest(site: Site): void {
  const { pages, db, needs, done, refuse } = site;
  const allowed = needs("work-items:read", "work-items:write");
  const route = paths.editChangeRequest(":changeRequestId");
  const find = (context: Context<SignedIn>) =>
    findChangeRequest({ db, appId: context.var.visitor.app.id }, idIn(context));

  pages.get(route, allowed, async (context) => {
    const request = await find(context);
    if (request.stage === "waiting") return showForm(site, context, request, {});
    return done(context, paths.changeRequest(request.id), "notWaiting");
  });

  pages.post(route, allowed, async (context) => {
    const { visitor } = context.var;
    const [id, form] = [idIn(context), await readForm(context)];
    const values = valuesOf(form, FIELDS);
    const ticked = may(visitor, "feedback:read") ? linkedReports(form) : undefined;
    const basedOn = form.get("basedOn") ?? "";
    const again = async (edit: Edit) =>
      showForm(site, context, await find(context), { values, ticked, basedOn, ...edit });
    const problems = {
      ...findProblems(createChangeRequest.input, FIELDS, values),
      ...(ticked?.length === 0 && {
        reports: "Keep at least one report, or withdraw the change request.",
      }),
    };
    if (Object.keys(problems).length > 0) {
      context.status(400);
      return again({ problems });
    }
    try {
      await allOrNone(db, visitor, async (tracker, reading) => {
        const before = await findChangeRequest(reading, id);
        if (before.stage !== "waiting") throw new Failure("conflict", NOT_WAITING);
        await tracker.updateChangeRequest({ changeRequestId: id, ...values, issueIds: ticked });
        // A second post of the same form changes nothing, and so replaces nobody's edit.
        const after = contentDigest(await findChangeRequest(reading, id));
        if (![basedOn, after].includes(contentDigest(before)))
          throw new Failure("conflict", CHANGED);
      });
    } catch (error) {
      const failure = refuse(context, error);
      return again(hasCode(error, "conflict") ? { failure, basedOn: undefined } : { failure });
    }
    return done(context, sentPath(context, paths.changeRequest(id)), "edited");
  });

  pages.post(paths.withdraw(":changeRequestId"), allowed, async (context) => {
    const changeRequestId = idIn(context);
    const page = paths.changeRequest(changeRequestId);
    try {
      const tracker = callerTracker(db, context.var.visitor);
      await tracker.updateChangeRequest({ changeRequestId, withdraw: true });
      return done(context, page, "withdrawn");
    } catch (error) {
      if (!hasCode(error, "conflict")) throw error;
      return done(context, page, "notWaiting");
    }
  });
}

async function showForm(
  { db, show }: Site,
  context: Context<SignedIn>,
  request: ChangeRequest,
  edit: Edit,
) {
  const { visitor } = context.var;
  const { id, title, instructions, acceptanceCriteria, issueIds } = request;
  const {
    values = { title, instructions, acceptanceCriteria },
    ticked = issueIds,
    problems,
  } = edit;
  const reports =
    may(visitor, "feedback:read") && (await feedbackByIds(db, visitor.app.id, issueIds));
  return show(
    context,
    LAYOUT,
    <>
      <h1>{LAYOUT.title}</h1>
      <FormFailure {...edit} />
      <DraftForm
        action={paths.editChangeRequest(id)}
        class="card padded stack"
        hidden={{ basedOn: edit.basedOn ?? contentDigest(request) }}
      >
        <Fields fields={FIELDS} values={values} problems={problems} />
        {reports && (
          <fieldset id="reports">
            <legend>Reports</legend>
            <p class="hint">Untick those that this work does not fix.</p>
            {problems?.reports && <p class="problem">{problems.reports}</p>}
            <ReportRows reports={reports} ticked={ticked} />
          </fieldset>
        )}
        <div class="actions">
          <button class="primary">Save</button>
          <a href={paths.changeRequest(id)}>Cancel</a>
        </div>
      </DraftForm>
    </>,
  );
}
