/** Lets a keyboard copy text, also where there is no Copy button. */
export function selectOnFocus(text: HTMLElement): void {
  text.addEventListener("focus", () => getSelection()?.selectAllChildren(text));
}

/** Shows a hidden button that copies the text of the element before it. */
export function addCopyButton(button: HTMLElement): void {
  const [source, label] = [button.previousElementSibling, button.textContent];
  // Browsers offer the clipboard only over HTTPS and on loopback.
  if (!source || !isSecureContext) return;
  button.hidden = false;
  button.addEventListener("click", () => {
    navigator.clipboard.writeText(source.textContent).then(
      () => {
        button.textContent = button.dataset.copy ?? label;
        setTimeout(() => (button.textContent = label), 3000);
      },
      () => getSelection()?.selectAllChildren(source),
    );
  });
}
