// src/tracker/web/browser/copy.ts
function selectOnFocus(text) {
  text.addEventListener("focus", () => getSelection()?.selectAllChildren(text));
}
function addCopyButton(button) {
  const [source, label] = [button.previousElementSibling, button.textContent];
  if (!source || !isSecureContext) return;
  button.hidden = false;
  button.addEventListener("click", () => {
    navigator.clipboard.writeText(source.textContent).then(
      () => {
        button.textContent = button.dataset.copy ?? label;
        setTimeout(() => button.textContent = label, 3e3);
      },
      () => getSelection()?.selectAllChildren(source)
    );
  });
}

// src/tracker/web/browser/storage.ts
function ifStorageWorks(use) {
  try {
    return use();
  } catch {
    return void 0;
  }
}

// src/tracker/web/browser/drafts.ts
var PREFIX = "draft:";
var LONGEST_KEPT_MS = 7 * 864e5;
var KEPT_CONTROLS = "textarea, input[type=text], input[type=radio], [data-kept], [type=checkbox]";
var isTickBox = (control) => control.type === "checkbox";
var isRadio = (control) => control.type === "radio";
var keyOf = (control) => isTickBox(control) ? `${control.name}=${control.value}` : control.name;
var draftsIn = (storage) => ifStorageWorks(
  () => Object.entries(window[storage]).filter(([key]) => key.startsWith(PREFIX)).map(([key, json]) => ({ key, draft: JSON.parse(json) })).sort((a, b) => b.draft.savedAt - a.draft.savedAt)
) ?? [];
function store(draft) {
  const [key, json] = [PREFIX + draft.name, JSON.stringify(draft)];
  ifStorageWorks(() => sessionStorage.setItem(key, json));
  ifStorageWorks(() => localStorage.setItem(`${key} ${draft.nonce}`, json));
}
function forget(isDone) {
  for (const storage of ["sessionStorage", "localStorage"]) {
    for (const { key, draft } of draftsIn(storage)) {
      if (isDone(draft)) window[storage].removeItem(key);
    }
  }
}
function forgetSentDrafts() {
  const sent = new URLSearchParams(location.search).get("sent");
  forget(
    ({ sentAs, savedAt }) => !!sent && sentAs === sent || Date.now() - savedAt > LONGEST_KEPT_MS
  );
}
function keepDraft(form) {
  const name = String(form.dataset.draft);
  const nonce = form.elements.namedItem("nonce");
  const controls = [...form.querySelectorAll(KEPT_CONTROLS)].filter(
    (control) => !control.closest(".kept")
  );
  const newestIn = (storage) => draftsIn(storage).find(({ draft: draft2 }) => draft2.name === name)?.draft;
  const sentFromHere = history.state?.[name];
  const blank = { name, values: {}, nonce: nonce.value, savedAt: 0 };
  const draft = newestIn("sessionStorage") ?? sentFromHere ?? newestIn("localStorage") ?? blank;
  const save = (sentAs) => store(Object.assign(draft, { sentAs, savedAt: Date.now() }));
  nonce.value = draft.nonce;
  for (const control of controls) {
    const value = draft.values[keyOf(control)];
    if (value === void 0) continue;
    if (isRadio(control)) control.checked = control.value === value;
    else if (isTickBox(control)) control.checked = value === "true";
    else control.value = value;
  }
  form.addEventListener("input", ({ target }) => {
    const control = controls.find((candidate) => candidate === target);
    if (!control) return;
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
  addEventListener("pagehide", () => {
    const own = newestIn("sessionStorage");
    const isCopied = draftsIn("localStorage").some(({ draft: draft2 }) => draft2.nonce === own?.nonce);
    if (own && !isCopied) store(own);
  });
}

// src/tracker/web/browser/files.ts
var element = (tag, properties) => Object.assign(document.createElement(tag), properties);
var isSameFile = (a, b) => a.name === b.name && a.size === b.size;
function collectFiles(input) {
  const { largest, most, tooLarge, tooMany, recording, remove = "" } = input.dataset;
  const notes = element("div", { className: "problem", role: "alert" });
  const list = element("ul", { className: "chosen" });
  input.before(notes);
  input.after(list);
  let files = [];
  function show(shown) {
    const transfer = new DataTransfer();
    for (const file of files = shown) transfer.items.add(file);
    input.files = transfer.files;
    list.replaceChildren(...files.map(rowOf));
  }
  function rowOf(file) {
    const row = element("li", { className: "option" });
    const ariaLabel = `${remove}: ${file.name}`;
    const button = element("button", { type: "button", textContent: remove, ariaLabel });
    button.addEventListener("click", () => {
      show(files.filter((other) => other !== file));
      input.focus();
    });
    if (file.type.startsWith("image/")) {
      row.append(element("img", { src: URL.createObjectURL(file), alt: "" }));
    }
    row.append(element("bdi", { textContent: file.name }), button);
    return row;
  }
  function refusalOf(file, taken) {
    const kept = input.parentElement?.querySelectorAll(".kept :checked").length ?? 0;
    if (file.type.startsWith("video/")) return recording;
    if (file.size > Number(largest)) return tooLarge;
    return taken.length + kept >= Number(most) ? tooMany : void 0;
  }
  function addChosen() {
    const taken = [...files];
    notes.replaceChildren();
    for (const file of input.files ?? []) {
      if (taken.some((other) => isSameFile(other, file))) continue;
      const refusal = refusalOf(file, taken);
      if (refusal) notes.append(element("p", { textContent: `${file.name}: ${refusal}` }));
      else taken.push(file);
    }
    show(taken);
  }
  input.addEventListener("change", addChosen);
  addEventListener("pageshow", () => setTimeout(() => input.files?.length && addChosen()));
}
function carryFiles(link) {
  link.addEventListener("click", (event) => {
    const form = document.querySelector(".chosen li, .kept")?.closest("form");
    if (!form) return;
    event.preventDefault();
    const { action } = form;
    form.action = `${link.href}&unsent=1`;
    form.submit();
    form.action = action;
  });
}

// src/tracker/web/browser/notify.ts
async function offerNotifications(section) {
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window))
    return;
  const { pushKey = "", worker = "", scope = "", action = "" } = section.dataset;
  const { serviceWorker } = navigator;
  let subscription = await (await serviceWorker.getRegistration(scope))?.pushManager.getSubscription();
  function show(state) {
    for (const label of section.querySelectorAll("[data-on]")) {
      label.textContent = label.dataset[state] ?? "";
    }
    section.hidden = false;
  }
  async function tellServer(method) {
    const body = JSON.stringify({
      ...subscription?.toJSON(),
      language: document.documentElement.lang
    });
    if (!(await fetch(action, { method, body })).ok) throw new Error("The server refused it.");
  }
  async function turnOn() {
    if (await Notification.requestPermission() !== "granted") throw new Error("Not allowed.");
    await serviceWorker.register(worker, { scope });
    const { pushManager } = await serviceWorker.ready;
    subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: pushKey
    });
    await tellServer("PUT");
  }
  async function turnOff() {
    await Promise.allSettled([tellServer("DELETE"), subscription?.unsubscribe()]);
    subscription = null;
  }
  section.querySelector("button")?.addEventListener("click", () => {
    if (subscription) void turnOff().then(() => show("off"));
    else
      turnOn().then(
        () => show("on"),
        () => turnOff().then(() => show("failed"))
      );
  });
  const boundTo = subscription?.options.applicationServerKey;
  if (boundTo && base64Url(boundTo) !== pushKey) await turnOff();
  show(subscription ? "on" : "off");
  if (subscription) await tellServer("PUT").catch(() => void 0);
}
var base64Url = (bytes) => btoa(String.fromCharCode(...new Uint8Array(bytes))).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");

// src/tracker/web/browser/send-once.ts
var IGNORE_MS = 3e3;
function sendOnce(form) {
  const status = form.querySelector("[data-sending]");
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.submitter?.hidden) {
      event.stopImmediatePropagation();
      return;
    }
    if (event.timeStamp - sentAt < IGNORE_MS) {
      event.preventDefault();
      return;
    }
    sentAt = event.timeStamp;
    if (status) status.textContent = status.dataset.sending ?? "";
  });
  addEventListener("pageshow", () => {
    sentAt = -Infinity;
    if (status) status.textContent = "";
  });
}

// src/tracker/web/browser/ticks.ts
var PREFIX2 = "tick:";
var ticksOf = (appId) => Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX2) && sessionStorage.getItem(key) === appId).map((key) => key.slice(PREFIX2.length));
var untick = (ids) => ids.forEach((id) => sessionStorage.removeItem(PREFIX2 + id));
function forgetTicks({ dataset }) {
  ifStorageWorks(() => untick(String(dataset.untick).split(" ")));
}
function forgetAllTicks({ dataset }) {
  ifStorageWorks(() => untick(ticksOf(String(dataset.untickAll))));
}
function keepTicks(form) {
  const appId = String(form.dataset.ticks);
  const boxes = [...form.querySelectorAll(".tick input")];
  const elsewhere = form.querySelector("[data-elsewhere]");
  const clear = form.querySelector("[data-clear]");
  if (!ifStorageWorks(() => ticksOf(appId))) return;
  function show() {
    const ticked = ticksOf(appId);
    for (const box of boxes) box.checked = ticked.includes(box.value);
    const others = ticked.filter((id) => !boxes.some((box) => box.value === id));
    const fields = others.map(
      (value) => Object.assign(document.createElement("input"), { type: "hidden", name: "report", value })
    );
    const words = others.length > 0 ? ` here, and ${others.length} on other pages` : "";
    elsewhere.replaceChildren(words, ...fields);
    clear.hidden = ticked.length === 0;
  }
  for (const box of boxes) {
    box.addEventListener("change", () => {
      if (box.checked) sessionStorage.setItem(PREFIX2 + box.value, appId);
      else untick([box.value]);
      show();
    });
  }
  clear.addEventListener("click", () => {
    untick(ticksOf(appId));
    show();
  });
  addEventListener("pageshow", show);
  show();
}

// src/tracker/web/browser/main.ts
var all = (selector, apply) => document.querySelectorAll(selector).forEach(apply);
all("form[method=post]", sendOnce);
all("[data-copy]", addCopyButton);
all(".copyable", selectOnFocus);
all("input[data-largest]", collectFiles);
all(".languages a", carryFiles);
all("[data-push-key]", (section) => void offerNotifications(section));
forgetSentDrafts();
all("form[data-draft]", keepDraft);
all("[data-untick]", forgetTicks);
all("[data-untick-all]", forgetAllTicks);
all("form[data-ticks]", keepTicks);
