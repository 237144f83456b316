import * as z from "zod";
import { messageOf } from "../../../../core/contract/errors.js";
import { parseInput } from "../../../../core/contract/parse.js";
import {
  deleteSubscription,
  saveSubscription,
  subscriptionId,
} from "../../../store/reports/push-subscriptions.js";
import { openStatusLink } from "../../../store/reports/status-links.js";
import { paths } from "../../http/paths.js";
import { LANGUAGES, useMessages } from "../../languages/index.js";
import { newsOf } from "../../push/notify.js";
import { checkEndpoint, serverKeys, targetInput } from "../../push/send.js";
import type { Site } from "../site.js";

const WORKER_PATH = "/assets/worker.js";
const subscriptionPath = <Key extends string>(key: Key) =>
  `${paths.status(key)}/notifications` as const;

// It is registered with one status link as its scope, so the server need not store that link.
const WORKER = `addEventListener("push", (event) => {
  const { title, body, lang } = event.data.json();
  event.waitUntil(registration.showNotification(title, { body, lang, tag: title }));
});
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(clients.openWindow(registration.scope));
});
`;

const subscriptionInput = targetInput.extend({ language: z.enum(LANGUAGES) });

export function addNotifications({ pages, db, sealer, publicUrl }: Site): void {
  pages.get(WORKER_PATH, (context) =>
    context.body(WORKER, 200, {
      "content-type": "text/javascript; charset=utf-8",
      "service-worker-allowed": paths.status(""),
    }),
  );

  pages.on(["PUT", "DELETE"], subscriptionPath(":key"), async (context) => {
    const { appId, report } = await openStatusLink(db, context.req.param("key"));
    const body: unknown = await context.req.json().catch(() => undefined);
    const { language, ...target } = parseInput(subscriptionInput, body);
    const id = subscriptionId(report.id, target.endpoint);
    if (context.req.method === "DELETE") await deleteSubscription(db, id);
    else {
      checkEndpoint(target, publicUrl);
      // The tester is looking at the page, and needs no notification of what it shows.
      const { question, version } = await newsOf({ db, appId }, report);
      const told = { toldAskedAt: question?.askedAt ?? "", toldVersion: version ?? "" };
      const sealedTarget = sealer.seal(JSON.stringify(target), id);
      await saveSubscription(db, { id, feedbackId: report.id, language, sealedTarget, ...told });
    }
    return context.body(null, 204);
  });
}

/** A server that cannot keep its encryption key still shows the page, without "Notify me". */
export function publicPushKey({ sealer, log }: Site): string | undefined {
  try {
    return serverKeys(sealer).publicKey;
  } catch (error) {
    log.warn(`Notifications are not offered. ${messageOf(error)}`);
    return undefined;
  }
}

/** The script shows it, where the browser can be notified. */
export function NotifyMe({ statusKey, pushKey }: { statusKey: string; pushKey: string }) {
  const { notify } = useMessages();
  return (
    <section
      class="card padded stack"
      hidden
      data-push-key={pushKey}
      data-worker={WORKER_PATH}
      data-scope={paths.status(statusKey)}
      data-action={subscriptionPath(statusKey)}
    >
      <p role="status" data-off={notify.hint} data-on={notify.isOn} data-failed={notify.failed} />
      <div class="actions">
        <button
          type="button"
          data-off={notify.turnOn}
          data-on={notify.turnOff}
          data-failed={notify.turnOn}
        />
      </div>
    </section>
  );
}
