// src/web/browser/copy.ts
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

// src/web/browser/storage.ts
function ifStorageWorks(use) {
  try {
    return use();
  } catch {
    return void 0;
  }
}

// src/web/browser/drafts.ts
var PREFIX = "draft:";
var LONGEST_KEPT_MS = 7 * 864e5;
var KEPT_CONTROLS = "textarea, input[type=text], input[type=radio]";
var load = (key) => ifStorageWorks(() => JSON.parse(localStorage.getItem(key) ?? ""));
function forgetSentDrafts() {
  const sent = new URLSearchParams(location.search).get("sent");
  for (const key of ifStorageWorks(() => Object.keys(localStorage)) ?? []) {
    const draft = key.startsWith(PREFIX) && load(key);
    if (draft && (sent && draft.sentAs === sent || Date.now() - draft.savedAt > LONGEST_KEPT_MS)) {
      localStorage.removeItem(key);
    }
  }
}
function keepDraft(form) {
  const key = PREFIX + String(form.dataset.draft);
  const nonce = form.elements.namedItem("nonce");
  const controls = [...form.querySelectorAll(KEPT_CONTROLS)];
  const sentFromHere = history.state?.[key];
  const draft = load(key) ?? sentFromHere ?? { values: {}, nonce: nonce.value, savedAt: 0 };
  const save = (sentAs) => {
    Object.assign(draft, { sentAs, savedAt: Date.now() });
    ifStorageWorks(() => localStorage.setItem(key, JSON.stringify(draft)));
  };
  nonce.value = draft.nonce;
  for (const control of controls) {
    const value = draft.values[control.name];
    if (value === void 0) continue;
    if (control.type !== "radio") control.value = value;
    else control.checked = control.value === value;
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

// src/web/browser/files.ts
function checkFiles(input) {
  const { largest, most, tooLarge = "", tooMany = "" } = input.dataset;
  const notes = document.createElement("div");
  notes.className = "problem";
  notes.setAttribute("role", "alert");
  input.before(notes);
  input.addEventListener("change", () => {
    const taken = new DataTransfer();
    notes.replaceChildren();
    for (const file of input.files ?? []) {
      const isFull = taken.files.length >= Number(most);
      if (file.size <= Number(largest) && !isFull) taken.items.add(file);
      else {
        const note = notes.appendChild(document.createElement("p"));
        note.textContent = `${file.name}: ${isFull ? tooMany : tooLarge}`;
      }
    }
    if (notes.hasChildNodes()) input.files = taken.files;
  });
}

// src/web/browser/send-once.ts
var IGNORE_MS = 3e3;
function sendOnce(form) {
  const status = form.querySelector("[data-sending]");
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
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

// src/web/browser/ticks.ts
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

// src/web/browser/main.ts
var all = (selector, apply) => document.querySelectorAll(selector).forEach(apply);
all("form[method=post]", sendOnce);
all("[data-copy]", addCopyButton);
all(".copyable", selectOnFocus);
all("input[data-largest]", checkFiles);
forgetSentDrafts();
all("form[data-draft]", keepDraft);
all("[data-untick]", forgetTicks);
all("[data-untick-all]", forgetAllTicks);
all("form[data-ticks]", keepTicks);
