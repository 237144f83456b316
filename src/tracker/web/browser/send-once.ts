/** Short, since no event tells a page that its visitor has stopped a post and wants to try again. */
const IGNORE_MS = 3000;

/** Ignores the second click of a double click, which would cancel the first and upload again. */
export function sendOnce(form: HTMLFormElement): void {
  const status = form.querySelector<HTMLElement>("[data-sending]");
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    // Enter has pressed the hidden button that sends nothing.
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
  // Back can bring the page back just as it was left.
  addEventListener("pageshow", () => {
    sentAt = -Infinity;
    if (status) status.textContent = "";
  });
}
