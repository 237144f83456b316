import { ifStorageWorks } from "./storage.js";

interface Draft {
  /** Only the fields that were edited, so that a link's prefilled values stay fresh. */
  values: Record<string, string>;
  /** Tells the server that a second post is the same form again. */
  nonce: string;
  savedAt: number;
  /** The `send` of the form's action, from when it is posted until it is edited again. */
  sentAs?: string | null;
}

type Control = HTMLInputElement | HTMLTextAreaElement;

const PREFIX = "draft:";
const LONGEST_KEPT_MS = 7 * 86_400_000;
const KEPT_CONTROLS = "textarea, input[type=text], input[type=radio]";

const load = (key: string) =>
  ifStorageWorks(() => JSON.parse(localStorage.getItem(key) ?? "") as Draft);

/** The server answers a post that it has stored with a redirect to `?sent=` and the post's `send`. */
export function forgetSentDrafts(): void {
  const sent = new URLSearchParams(location.search).get("sent");
  for (const key of ifStorageWorks(() => Object.keys(localStorage)) ?? []) {
    const draft = key.startsWith(PREFIX) && load(key);
    if (
      draft &&
      ((sent && draft.sentAs === sent) || Date.now() - draft.savedAt > LONGEST_KEPT_MS)
    ) {
      localStorage.removeItem(key);
    }
  }
}

/** Keeps what is typed into a form on this device, until the server has stored it. */
export function keepDraft(form: HTMLFormElement): void {
  const key = PREFIX + String(form.dataset.draft);
  const nonce = form.elements.namedItem("nonce") as HTMLInputElement;
  const controls = [...form.querySelectorAll<Control>(KEPT_CONTROLS)];
  // What was sent from this entry of the history is there again after Back, to be completed.
  const sentFromHere = (history.state as Record<string, Draft> | null)?.[key];
  const draft = load(key) ?? sentFromHere ?? { values: {}, nonce: nonce.value, savedAt: 0 };
  const save = (sentAs: string | null) => {
    Object.assign(draft, { sentAs, savedAt: Date.now() });
    ifStorageWorks(() => localStorage.setItem(key, JSON.stringify(draft)));
  };

  nonce.value = draft.nonce;
  for (const control of controls) {
    const value = draft.values[control.name];
    if (value === undefined) continue;
    if (control.type !== "radio") control.value = value;
    else (control as HTMLInputElement).checked = control.value === value;
  }

  form.addEventListener("input", ({ target }) => {
    const control = controls.find((candidate) => candidate === target);
    if (!control) return;
    draft.values[control.name] = control.value;
    save(null);
  });
  form.addEventListener("submit", () => {
    save(new URL(form.action).searchParams.get("send"));
    history.replaceState({ [key]: draft }, "");
  });
}
