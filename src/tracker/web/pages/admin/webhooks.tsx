import type { Context } from "hono";
import { Failure, InputError, unlessMissing } from "../../../../core/contract/errors.js";
import { isLoopback } from "../../../../runtime/settings/values.js";
import { isShared } from "../../../store/access/apps.js";
import { derivedId } from "../../../store/secrets.js";
import { recentDeliveries, retryDelivery } from "../../../store/webhook-deliveries.js";
import { enableWebhook, listWebhooks } from "../../../store/webhooks.js";
import { addWebhook, removeWebhook, testWebhook } from "../../../webhooks/manage.js";
import { nonceOf, readForm } from "../../http/form.js";
import { paths } from "../../http/paths.js";
import { FormFailure } from "../../views/fields.js";
import { NewSecret, WebhookForm } from "../../views/webhook-form.js";
import { Deliveries, Webhooks } from "../../views/webhooks.js";
import type { SignedIn } from "../session.js";
import type { Site } from "../site.js";

interface PageState {
  failure?: string;
  /** The post that was refused. */
  refused?: URLSearchParams;
  secret?: string;
}

export function addWebhooks(site: Site): void {
  const { pages, db, sealer, webhookJobs, githubApiUrl, needs, done, refuse } = site;
  const postedId = async (context: Context) => (await readForm(context)).get("id") ?? "";

  pages.get(paths.webhooks, needs("admin"), (context) => showWebhooks(site, context));

  pages.post(paths.webhooks, needs("admin"), async (context) => {
    const { app, session } = context.var.visitor;
    const form = await readForm(context);
    const [name, url = "", format, token] = ["name", "url", "format", "token"].map((field) =>
      form.get(field)?.trim(),
    );
    const input = { name, url, format, event: form.getAll("event") };
    try {
      if (input.event.length === 0) throw new InputError("Tick at least one event.");
      if (isLoopback(URL.parse(url)?.hostname ?? "") && (await isShared(db))) {
        throw new InputError(
          "This server has several apps, so only its operator can add a webhook on loopback.",
        );
      }
      // A double click or a reload gives the first webhook again.
      const id = derivedId(session, nonceOf(form), input, token);
      const github = { "github-api-url": githubApiUrl, "github-token": token };
      const { secret } = await addWebhook({ db, app, sealer }, input, github, id);
      return secret
        ? await showWebhooks(site, context, { secret })
        : done(context, paths.webhooks, "webhookAdded");
    } catch (error) {
      return showWebhooks(site, context, { failure: refuse(context, error), refused: form });
    }
  });

  pages.post(paths.testWebhook, needs("admin"), async (context) => {
    try {
      await testWebhook({ db, app: context.var.visitor.app, sealer }, await postedId(context));
      return done(context, paths.webhooks, "webhookWorks");
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return showWebhooks(site, context, { failure: `The test failed. ${error.message}` });
    }
  });

  pages.post(paths.enableWebhook, needs("admin"), async (context) => {
    await enableWebhook(db, context.var.visitor.app.id, await postedId(context));
    return done(context, paths.webhooks, "webhookEnabled");
  });

  pages.post(paths.removeWebhook, needs("admin"), async (context) => {
    await removeWebhook(webhookJobs, context.var.visitor.app.id, await postedId(context)).catch(
      unlessMissing,
    );
    return done(context, paths.webhooks, "webhookRemoved");
  });

  pages.post(paths.retryDelivery, needs("admin"), async (context) => {
    const isDue = await retryDelivery(db, context.var.visitor.app.id, await postedId(context));
    return done(context, paths.webhooks, isDue ? "redelivering" : "notRedelivering");
  });
}

async function showWebhooks(
  { db, databaseFile, show }: Site,
  context: Context<SignedIn>,
  { failure, refused, secret }: PageState = {},
) {
  const { id: appId, name: appName } = context.var.visitor.app;
  const [webhooks, failed, others] = await Promise.all([
    listWebhooks(db, appId),
    recentDeliveries(db, appId, ["failed"]),
    recentDeliveries(db, appId, ["pending", "delivered"]),
  ]);
  return show(
    context,
    { title: "Webhooks", section: paths.webhooks },
    <>
      <h1>Webhooks</h1>
      <FormFailure failure={failure} />
      {secret && <NewSecret secret={secret} />}
      <Webhooks webhooks={webhooks}>
        <WebhookForm refused={refused} data={{ databaseFile, appName }} />
      </Webhooks>
      {failed.length > 0 && <Deliveries heading="Failed deliveries" deliveries={failed} />}
      {webhooks.length > 0 && <Deliveries heading="Recent deliveries" deliveries={others} />}
    </>,
  );
}
