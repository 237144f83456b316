// Ticks are kept for this tab, by report ID. Each stored value is the ID of the report's app.
import { ifStorageWorks } from "./storage.js";

const PREFIX = "tick:";

const ticksOf = (appId: string) =>
  Object.keys(sessionStorage)
    .filter((key) => key.startsWith(PREFIX) && sessionStorage.getItem(key) === appId)
    .map((key) => key.slice(PREFIX.length));

const untick = (ids: string[]) => ids.forEach((id) => sessionStorage.removeItem(PREFIX + id));

/** For an element that names the reports of a change request that has just been made. */
export function forgetTicks({ dataset }: HTMLElement): void {
  ifStorageWorks(() => untick(String(dataset.untick).split(" ")));
}

/** For the notice that the ticked reports of an app have been given their status. */
export function forgetAllTicks({ dataset }: HTMLElement): void {
  ifStorageWorks(() => untick(ticksOf(String(dataset.untickAll))));
}

/** Keeps the inbox's ticks over pages, filters and Back, and posts those of other pages too. */
export function keepTicks(form: HTMLFormElement): void {
  const appId = String(form.dataset.ticks);
  const boxes = [...form.querySelectorAll<HTMLInputElement>(".tick input")];
  const elsewhere = form.querySelector("[data-elsewhere]") as HTMLElement;
  const clear = form.querySelector("[data-clear]") as HTMLElement;
  if (!ifStorageWorks(() => ticksOf(appId))) return;

  function show() {
    const ticked = ticksOf(appId);
    for (const box of boxes) box.checked = ticked.includes(box.value);
    const others = ticked.filter((id) => !boxes.some((box) => box.value === id));
    const fields = others.map((value) =>
      Object.assign(document.createElement("input"), { type: "hidden", name: "report", value }),
    );
    const words = others.length > 0 ? ` here, and ${others.length} on other pages` : "";
    elsewhere.replaceChildren(words, ...fields);
    clear.hidden = ticked.length === 0;
  }

  for (const box of boxes) {
    box.addEventListener("change", () => {
      if (box.checked) sessionStorage.setItem(PREFIX + box.value, appId);
      else untick([box.value]);
      show();
    });
  }
  clear.addEventListener("click", () => {
    untick(ticksOf(appId));
    show();
  });
  // Back can bring the page back just as it was left.
  addEventListener("pageshow", show);
  show();
}
