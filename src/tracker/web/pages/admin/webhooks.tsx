import * as z from "zod";
import { integer, numeric, uuid } from "../../../../core/contract/fields.js";
import { parseInput } from "../../../../core/contract/parse.js";
import { recentDeliveries, retryDelivery } from "../../../store/webhook-deliveries.js";
import { listWebhooks } from "../../../store/webhooks.js";
import { readForm } from "../../http/form.js";
import { paths } from "../../http/paths.js";
import { Deliveries, Webhooks } from "../../views/webhooks.js";
import type { Site } from "../site.js";

const retryInput = z.object({ id: uuid(), attempts: z.preprocess(numeric, integer(0, 1_000_000)) });

export function addWebhooks({ pages, db, needs, show, done }: Site): void {
  pages.get(paths.webhooks, needs("admin"), async (context) => {
    const appId = context.var.visitor.app.id;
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
        <Webhooks webhooks={webhooks} />
        {failed.length > 0 && <Deliveries heading="Failed deliveries" deliveries={failed} />}
        {webhooks.length > 0 && <Deliveries heading="Recent deliveries" deliveries={others} />}
      </>,
    );
  });

  pages.post(paths.retryDelivery, needs("admin"), async (context) => {
    const { id, attempts } = parseInput(retryInput, Object.fromEntries(await readForm(context)));
    await retryDelivery(db, context.var.visitor.app.id, id, attempts);
    return done(context, paths.webhooks, "redelivering");
  });
}
