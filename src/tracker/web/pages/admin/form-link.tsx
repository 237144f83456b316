import type { Context } from "hono";
import { appOptions, appOptionsInput, updateApp } from "../../../store/access/apps.js";
import { formKeyOf, rotateFormKey } from "../../../store/access/tester-form.js";
import { screenshotStorage } from "../../../store/reports/attachments.js";
import { findProblems, readForm, valuesOf } from "../../http/form.js";
import { paths } from "../../http/paths.js";
import { Confirm, Fields, type FormState } from "../../views/fields.js";
import { FormUrl } from "../../views/form-url.js";
import { PostForm } from "../../views/visitor.js";
import type { SignedIn } from "../session.js";
import type { Site } from "../site.js";

const FIELDS = [
  { name: "displayName", label: "Display name", hint: "What the form calls your app." },
];

const megabytes = (bytes: number) => Math.ceil(bytes / 1024 / 1024);

export function addFormLink({ pages, db, publicUrl, needs, show, done }: Site): void {
  async function showPage(context: Context<SignedIn>, state?: FormState) {
    const appId = context.var.visitor.app.id;
    const url = new URL(paths.testerForm(await formKeyOf(db, appId)), publicUrl);
    const values = { displayName: (await appOptions(db, appId)).displayName ?? "" };
    const { used, most } = await screenshotStorage({ db, appId });
    return show(
      context,
      { title: "Tester form", section: paths.formLink, width: "medium" },
      <>
        <h1>Tester form</h1>
        <Link url={url} />
        <PostForm action={paths.displayName} class="card padded stack">
          <Fields fields={FIELDS} values={values} {...state} />
          <div class="actions">
            <button>Save the name</button>
          </div>
        </PostForm>
        <section class="card padded stack">
          <h2>Screenshots</h2>
          <p>
            {`They take ${megabytes(used)} of ${megabytes(most)} MB. Delete them on their reports, or allow more with `}
            <code>app update --screenshot-mb</code>.
          </p>
        </section>
        <Replace />
      </>,
    );
  }

  pages.get(paths.formLink, needs("admin"), (context) => showPage(context));

  pages.post(paths.formLink, needs("admin"), async (context) => {
    await rotateFormKey(db, context.var.visitor.app.id);
    return done(context, paths.formLink, "rotated");
  });

  pages.post(paths.displayName, needs("admin"), async (context) => {
    const values = valuesOf(await readForm(context), FIELDS);
    const problems = findProblems(appOptionsInput, FIELDS, values);
    if (problems) {
      context.status(400);
      return showPage(context, { values, problems });
    }
    await updateApp(db, context.var.visitor.app.id, values);
    return done(context, paths.formLink, "named");
  });
}

const Link = ({ url }: { url: URL }) => (
  <section class="card padded stack">
    <p>
      Anyone with this link can send a report to the inbox. They need no account, and see no other
      report.
    </p>
    <FormUrl url={url} />
    <p class="hint">
      Your app can open it with <code>?version=2.4.1&amp;device=Pixel+9</code> to fill those in.
    </p>
    <div class="actions">
      <a class="button primary" href={url.pathname}>
        Open the form
      </a>
    </div>
  </section>
);

const Replace = () => (
  <section class="card padded stack">
    <h2>If the link reaches the wrong people</h2>
    <p>Replace it, and send your testers the new one. The reports and their status links stay.</p>
    <Confirm
      label="Replace the link"
      warning="The present link stops working at once."
      action={paths.formLink}
    />
  </section>
);
