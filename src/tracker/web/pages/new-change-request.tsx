import { randomUUID } from "node:crypto";
import type { Context } from "hono";
import { Failure, hasCode } from "../../../core/contract/errors.js";
import { MOST_REPORTS } from "../../../core/contract/inputs.js";
import { createChangeRequest } from "../../../core/contract/operations/change-requests.js";
import { unchecked } from "../../../core/contract/parse.js";
import { counted } from "../../../core/text/escape.js";
import { servedTracker } from "../../follow/tracker.js";
import { attemptsOn } from "../../store/reports/attempts.js";
import { feedbackByIds, feedbackNotFound } from "../../store/reports/feedback.js";
import { findProblems, nonceOf, readForm, sentPath, valuesOf } from "../http/form.js";
import { inboxPath, paths, withQuery } from "../http/paths.js";
import { CHANGE_REQUEST_FIELDS as FIELDS } from "../views/change-request-fields.js";
import { DraftForm } from "../views/draft-form.js";
import { Fields, FormFailure, type FormState } from "../views/fields.js";
import { Notice } from "../views/layout.js";
import { PullRequest } from "../views/progress.js";
import { ReportRows } from "../views/rows.js";
import { may } from "../views/visitor.js";
import { linkedId, linkedReports, noSuchPage } from "./error.js";
import { NONE_TICKED, refuseTicks } from "./inbox.js";
import type { SignedIn } from "./session.js";
import type { Site } from "./site.js";

const LAYOUT = {
  title: "New change request",
  section: paths.changeRequests,
  width: "medium",
} as const;

const ALREADY_SENT =
  "This form has already created a change request. To correct that one, edit it on its own page.";

interface Draft extends FormState {
  issueIds: string[];
  nonce: string;
  /** Set once the nonce is used up: the key with which to create a second one. */
  second?: string;
}

/** The nonce is in the address, so that Back returns to the same form without a script too. */
function formPath(issueIds: string[], back: string | null | undefined) {
  const reports = issueIds.map((id) => `&report=${id}`).join("");
  return `${withQuery(paths.newChangeRequest, { nonce: randomUUID(), back: inboxPath(back) })}${reports}`;
}

export function addNewChangeRequest(site: Site): void {
  const { pages, db, needs, show, done, refuse } = site;
  const allowed = needs("feedback:read", "work-items:write");

  pages.post(paths.newChangeRequest, allowed, async (context) => {
    const form = await readForm(context);
    const ids = linkedReports(form);
    if (ids.length > 0 && ids.length <= MOST_REPORTS) {
      const choice = withQuery(paths.changeRequests, { add: ids.join(" ") });
      return context.redirect(form.has("existing") ? choice : formPath(ids, form.get("next")), 303);
    }
    const tooMany = `A change request takes ${MOST_REPORTS} reports, and ${ids.length} are ticked.`;
    return refuseTicks(site, context, { form, problem: ids.length > 0 ? tooMany : NONE_TICKED });
  });

  pages.get(paths.newChangeRequest, allowed, (context) => {
    const query = new URL(context.req.url).searchParams;
    const [issueIds, nonce] = [linkedReports(query), query.get("nonce")];
    if (!nonce) return context.redirect(formPath(issueIds, query.get("back")), 303);
    return showDraft(site, context, { issueIds, nonce: linkedId(nonce) });
  });

  pages.post(paths.changeRequests, allowed, async (context) => {
    const { visitor } = context.var;
    const form = await readForm(context);
    const values = valuesOf(form, FIELDS);
    const issueIds = form.get("reports")?.split(" ").map(linkedId) ?? [];
    const draft = {
      issueIds,
      nonce: nonceOf(form),
      second: form.get("second") ?? undefined,
      values,
    };
    const problems = findProblems(createChangeRequest.input, FIELDS, values);
    if (problems) {
      context.status(400);
      return showDraft(site, context, { ...draft, problems });
    }
    try {
      const input = { ...values, issueIds, clientRequestId: draft.second ?? draft.nonce };
      const created = await servedTracker(db, site.follower, visitor).createChangeRequest(
        unchecked(input),
      );
      const { changeRequest } = created;
      if (changeRequest.stage === "withdrawn") throw new Failure("conflict", ALREADY_SENT);
      if (may(visitor, "work-items:read"))
        return done(context, sentPath(context, paths.changeRequest(changeRequest.id)), "created");
      return await show(context, LAYOUT, <PullRequest request={changeRequest} />);
    } catch (error) {
      if (!hasCode(error, "conflict")) {
        return showDraft(site, context, { ...draft, failure: refuse(context, error) });
      }
      const failure = refuse(context, new Failure("conflict", ALREADY_SENT));
      return showDraft(site, context, { ...draft, failure, second: randomUUID() });
    }
  });
}

async function showDraft({ db, show }: Site, context: Context<SignedIn>, draft: Draft) {
  const { visitor } = context.var;
  const { issueIds, nonce, second } = draft;
  if (issueIds.length === 0 || issueIds.length > MOST_REPORTS) throw noSuchPage();
  const reports = await feedbackByIds(db, visitor.app.id, issueIds);
  const missing = issueIds.filter((id) => !reports.some((report) => report.id === id));
  if (missing.length > 0) throw feedbackNotFound(missing);
  const attempts = may(visitor, "work-items:read") ? await attemptsOn(db, reports) : [];
  const { values = { title: reports[0]?.title ?? "" } } = draft;
  const back = inboxPath(context.req.query("back"));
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
        <ReportRows reports={reports} attempts={attempts} back={back} />
      </section>
      <DraftForm
        action={withQuery(paths.changeRequests, { back })}
        nonce={nonce}
        draft={`${paths.newChangeRequest} ${issueIds.toSorted().join(" ")}`}
        class="card padded stack"
        hidden={{ reports: issueIds.join(" "), second: second ?? "" }}
      >
        <Fields fields={FIELDS} values={values} problems={draft.problems} />
        <div class="actions">
          <button class="primary">Create {second && "a second "}change request</button>
          <a href={back ?? paths.inbox}>Cancel</a>
        </div>
      </DraftForm>
    </>,
  );
}
