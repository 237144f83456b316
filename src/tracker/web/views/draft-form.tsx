import { randomUUID } from "node:crypto";
import type { PropsWithChildren } from "hono/jsx";
import { useMessages } from "../languages/index.js";
import { IgnoreEnter, PostForm } from "./visitor.js";

interface DraftFormProps {
  action: string;
  /** From `nonceOf`, when the form is shown again after a post. */
  nonce?: string | undefined;
  /** The name under which the device keeps the draft. By default, the action's path. */
  draft?: string;
  uploads?: boolean;
  class?: string;
  hidden?: Record<string, string>;
}

/**
 * A form for text that is worth keeping. Every post of it has the same `nonce`, even after Back or a
 * reload, so its handler can tell a repeat. The script keeps a draft until the handler's `sentTo`.
 */
export function DraftForm(props: PropsWithChildren<DraftFormProps>) {
  const { action, nonce = randomUUID(), draft, uploads, hidden, children } = props;
  const [path = "", query] = action.split("?");
  // A post drops its URL from the browser's cache, from which Back takes the earlier page.
  const unique = new URLSearchParams(query);
  unique.set("send", randomUUID().slice(0, 8));
  return (
    <PostForm
      action={`${path}?${unique.toString()}`}
      class={props.class}
      hidden={{ ...hidden, nonce }}
      data-draft={draft ?? path}
      enctype={uploads ? "multipart/form-data" : undefined}
      // The browser's own messages would be in its language, not the page's.
      novalidate
    >
      <IgnoreEnter />
      {children}
    </PostForm>
  );
}

/** Beside a form's button, where the script says that a slow post is under way. */
export const Sending = () => (
  <span class="muted" role="status" data-sending={useMessages().sending} />
);
