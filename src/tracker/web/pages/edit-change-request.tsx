import type { Context } from "hono";
import { Failure, hasCode } from "../../../core/contract/errors.js";
import { MOST_REPORTS } from "../../../core/contract/inputs.js";
import { createChangeRequest } from "../../../core/contract/operations/change-requests.js";
import type { ChangeRequest } from "../../../core/contract/records.js";
import { callerTracker } from "../../store/operations/tracker.js";
import { findChangeRequest } from "../../store/reports/change-requests.js";
import { feedbackByIds } from "../../store/reports/feedback.js";
import { hashSecret } from "../../store/secrets.js";
import { findProblems, type Problems, readForm, sentPath, valuesOf } from "../http/form.js";
import { paths } from "../http/paths.js";
import { CHANGE_REQUEST_FIELDS as FIELDS } from "../views/change-request-fields.js";
import { DraftForm } from "../views/draft-form.js";
import { Fields, FormFailure, type FormState } from "../views/fields.js";
import { ReportRows } from "../views/rows.js";
import { Passage } from "../views/text.js";
import { may } from "../views/visitor.js";
import { allOrNone } from "./all-or-none.js";
import { idsIn, linkedId, linkedReports } from "./error.js";
import type { SignedIn } from "./session.js";
import type { Site } from "./site.js";

const LAYOUT = {
  title: "Edit the change request",
  section: paths.changeRequests,
  width: "medium",
} as const;

const TEXTS = ["title", "instructions", "acceptanceCriteria"] as const;
const ADD_FIELD = { name: "add", label: "Add reports", hint: "Paste their IDs or links." };

const NOT_WAITING =
  "Nothing is saved: the change request has a pull request, or was withdrawn. Create a new one with this text.";
const CHANGED =
  "Nothing is saved yet: someone else edited the change request meanwhile. The form now has their changes and yours. Check it, and save again.";

interface Edit extends FormState {
  ticked?: string[];
  /** The `snapshotOf` the change request that the edit started from. */
  basedOn?: string;
  /** The fields in which this edit would replace someone else's. */
  contested?: string[];
}

/** Line breaks do not count, since a form does not post them back as they were stored. */
const digestOf = (text = "") => hashSecret(text.replace(/[\r\n]/g, "")).slice(0, 12);

const snapshotOf = (request: ChangeRequest) =>
  [...TEXTS.map((name) => digestOf(request[name])), ...request.issueIds.toSorted()].join(" ");

/** An edit on top of someone else's: theirs stands wherever this one changed nothing. */
function merge({ values = {}, ticked = [], basedOn = "" }: Edit, theirs: ChangeRequest): Edit {
  const base = basedOn.split(" ");
  const isChanged = (texts: Partial<ChangeRequest>, name: (typeof TEXTS)[number]) =>
    digestOf(texts[name]) !== base[TEXTS.indexOf(name)];
  const untouched = TEXTS.filter((name) => !isChanged(values, name));
  const inBoth = (id: string) => ticked.includes(id) && theirs.issueIds.includes(id);
  return {
    values: { ...values, ...Object.fromEntries(untouched.map((name) => [name, theirs[name]])) },
    ticked: [...theirs.issueIds, ...ticked].filter((id) => !base.includes(id) || inBoth(id)),
    basedOn: snapshotOf(theirs),
    contested: TEXTS.filter(
      (name) => isChanged(values, name) && isChanged(theirs, name) && values[name] !== theirs[name],
    ),
  };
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
    const [values, add] = [valuesOf(form, FIELDS), form.get("add")?.trim() ?? ""];
    const basedOn = form.get("basedOn") ?? "";
    // Without feedback:read the form has no list, and so leaves it as it was.
    const ticked = may(visitor, "feedback:read") ? linkedReports(form) : idsIn(basedOn);
    const issueIds = [...new Set([...ticked, ...idsIn(add)])];
    const edit = { values: { ...values, add }, ticked, basedOn };
    const problems = {
      ...findProblems(createChangeRequest.input, FIELDS, values),
      ...(await listProblem(site, visitor.app.id, issueIds, add)),
    };
    if (Object.keys(problems).length > 0) {
      context.status(400);
      return showForm(site, context, await find(context), { ...edit, problems });
    }
    try {
      await allOrNone(db, visitor, async (tracker, reading) => {
        const before = await findChangeRequest(reading, id);
        if (before.stage !== "waiting") throw new Failure("conflict", NOT_WAITING);
        await tracker.updateChangeRequest({ changeRequestId: id, ...values, issueIds });
        // A second post of the same form changes nothing, and so replaces nobody's edit.
        const after = snapshotOf(await findChangeRequest(reading, id));
        if (![basedOn, after].includes(snapshotOf(before))) throw new Failure("conflict", CHANGED);
      });
    } catch (error) {
      const [failure, request] = [refuse(context, error), await find(context)];
      const shown = failure === CHANGED ? merge(edit, request) : edit;
      return showForm(site, context, request, { ...shown, failure });
    }
    return done(context, sentPath(context, paths.changeRequest(id)), "edited");
  });

  pages.post(paths.addReports(":changeRequestId"), allowed, async (context) => {
    const [changeRequestId, added] = [
      idIn(context),
      idsIn((await readForm(context)).get("add") ?? ""),
    ];
    const notice = await allOrNone(db, context.var.visitor, async (tracker, reading) => {
      const before = await findChangeRequest(reading, changeRequestId);
      const issueIds = [...new Set([...before.issueIds, ...added])];
      if (before.stage !== "waiting") return "notWaiting";
      if (issueIds.length > MOST_REPORTS) return "tooManyReports";
      await tracker.updateChangeRequest({ changeRequestId, issueIds });
      return "reportsAdded";
    });
    const page = paths.changeRequest(changeRequestId);
    return done(context, notice === "reportsAdded" ? sentPath(context, page) : page, notice);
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

async function listProblem(
  { db }: Site,
  appId: string,
  issueIds: string[],
  add: string,
): Promise<Problems> {
  if (issueIds.length > MOST_REPORTS)
    return { reports: `A change request takes ${MOST_REPORTS} reports.` };
  const added = await feedbackByIds(db, appId, idsIn(add));
  if (add && added.length < Math.max(1, idsIn(add).length)) {
    return { add: "Paste only the IDs or links of this app’s reports." };
  }
  return issueIds.length > 0
    ? {}
    : { reports: "Keep at least one report, or withdraw the change request." };
}

async function showForm(
  { db, show }: Site,
  context: Context<SignedIn>,
  request: ChangeRequest,
  edit: Edit,
) {
  const { visitor } = context.var;
  const { id, title, instructions, acceptanceCriteria, issueIds } = request;
  const saved: Record<string, string> = { title, instructions, acceptanceCriteria };
  const { values = saved, ticked = issueIds, problems, contested = [] } = edit;
  const reports =
    may(visitor, "feedback:read") &&
    (await feedbackByIds(db, visitor.app.id, [...new Set([...issueIds, ...ticked])]));
  return show(
    context,
    LAYOUT,
    <>
      <h1>{LAYOUT.title}</h1>
      <FormFailure {...edit}>
        {FIELDS.filter(({ name }) => contested.includes(name)).map(({ name, label }) => (
          <Passage
            heading={`${label}: their text, which yours would replace`}
            text={saved[name] ?? ""}
          />
        ))}
      </FormFailure>
      <DraftForm action={paths.editChangeRequest(id)} class="card padded stack">
        {/* A draft keeps the snapshot that it started from, until the server has asked about it. */}
        <input
          type="hidden"
          name="basedOn"
          value={edit.basedOn ?? snapshotOf(request)}
          data-kept={edit.basedOn === undefined ? "" : undefined}
        />
        <Fields fields={FIELDS} values={values} problems={problems} />
        {reports && (
          <fieldset id="reports">
            <legend>Reports</legend>
            <p class="hint">Untick those that this work does not fix.</p>
            {problems?.reports && <p class="problem">{problems.reports}</p>}
            <ReportRows reports={reports} ticked={ticked} />
            <Fields fields={[ADD_FIELD]} values={values} problems={problems} />
          </fieldset>
        )}
        <div class="actions" id="actions">
          <button class="primary">Save</button>
          <a href={paths.changeRequest(id)} data-discard>
            Cancel
          </a>
        </div>
      </DraftForm>
    </>,
  );
}
