// Each tab has its own draft of a form, in sessionStorage. A copy in localStorage outlives the tab,
// and a new tab starts from the newest of those.
import { ifStorageWorks } from "./storage.js";

interface Draft {
  /** The form's `data-draft`. */
  name: string;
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
const KEPT_CONTROLS = "textarea, input[type=text], input[type=radio], [data-kept], [type=checkbox]";

const isTickBox = (control: Control): control is HTMLInputElement & { type: "checkbox" } =>
  control.type === "checkbox";
const isRadio = (control: Control): control is HTMLInputElement & { type: "radio" } =>
  control.type === "radio";
const keyOf = (control: Control) =>
  isTickBox(control) ? `${control.name}=${control.value}` : control.name;

type StorageName = "sessionStorage" | "localStorage";

/** The stored drafts with their keys, newest first. */
const draftsIn = (storage: StorageName) =>
  ifStorageWorks(() =>
    Object.entries<string>(window[storage])
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, json]) => ({ key, draft: JSON.parse(json) as Draft }))
      .sort((a, b) => b.draft.savedAt - a.draft.savedAt),
  ) ?? [];

function store(draft: Draft): void {
  const [key, json] = [PREFIX + draft.name, JSON.stringify(draft)];
  ifStorageWorks(() => sessionStorage.setItem(key, json));
  ifStorageWorks(() => localStorage.setItem(`${key} ${draft.nonce}`, json));
}

function forget(isDone: (draft: Draft) => boolean): void {
  for (const storage of ["sessionStorage", "localStorage"] as const) {
    for (const { key, draft } of draftsIn(storage)) {
      if (isDone(draft)) window[storage].removeItem(key);
    }
  }
}

/** The server answers a post that it has stored with a redirect to `?sent=` and the post's `send`. */
export function forgetSentDrafts(): void {
  const sent = new URLSearchParams(location.search).get("sent");
  forget(
    ({ sentAs, savedAt }) => (!!sent && sentAs === sent) || Date.now() - savedAt > LONGEST_KEPT_MS,
  );
}

/** Keeps what is typed into a form on this device, until the server has stored it. */
export function keepDraft(form: HTMLFormElement): void {
  const name = String(form.dataset.draft);
  const nonce = form.elements.namedItem("nonce") as HTMLInputElement;
  // The tick box of a carried file has the whole file as its value.
  const controls = [...form.querySelectorAll<Control>(KEPT_CONTROLS)].filter(
    (control) => !control.closest(".kept"),
  );
  const newestIn = (storage: StorageName) =>
    draftsIn(storage).find(({ draft }) => draft.name === name)?.draft;
  // What was sent from this entry of the history is there again after Back, to be corrected.
  const sentFromHere = (history.state as Record<string, Draft> | null)?.[name];
  const blank: Draft = { name, values: {}, nonce: nonce.value, savedAt: 0 };
  const draft = newestIn("sessionStorage") ?? sentFromHere ?? newestIn("localStorage") ?? blank;
  const save = (sentAs: string | null) =>
    store(Object.assign(draft, { sentAs, savedAt: Date.now() }));

  nonce.value = draft.nonce;
  for (const control of controls) {
    const value = draft.values[keyOf(control)];
    if (value === undefined) continue;
    if (isRadio(control)) control.checked = control.value === value;
    else if (isTickBox(control)) control.checked = value === "true";
    else control.value = value;
  }

  form.addEventListener("input", ({ target }) => {
    const control = controls.find((candidate) => candidate === target);
    if (!control) return;
    // A hidden field with `data-kept` says what the draft is based on, and so belongs to it.
    for (const kept of [control, ...controls.filter(({ type }) => type === "hidden")]) {
      draft.values[keyOf(kept)] = isTickBox(kept) ? String(kept.checked) : kept.value;
    }
    save(null);
  });
  form.querySelector("[data-discard]")?.addEventListener("click", () => {
    forget((other) => other.name === name && other.nonce === draft.nonce);
  });
  form.addEventListener("submit", () => {
    save(new URL(form.action).searchParams.get("send"));
    history.replaceState({ [name]: draft }, "");
  });
  // Another tab may have started from this draft, typed over it and sent it.
  addEventListener("pagehide", () => {
    const own = newestIn("sessionStorage");
    const isCopied = draftsIn("localStorage").some(({ draft }) => draft.nonce === own?.nonce);
    if (own && !isCopied) store(own);
  });
}
