const element = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
) => Object.assign(document.createElement(tag), properties);

const isSameFile = (a: File, b: File) => a.name === b.name && a.size === b.size;

/**
 * Makes the files that are chosen add up, each with a preview and a button to remove it. Those that
 * the server would refuse are left out, before a phone uploads them.
 */
export function collectFiles(input: HTMLInputElement): void {
  const { largest, most, tooLarge, tooMany, recording, remove = "" } = input.dataset;
  const notes = element("div", { className: "problem", role: "alert" });
  const list = element("ul", { className: "chosen" });
  input.before(notes);
  input.after(list);
  let files: File[] = [];

  function show(shown: File[]) {
    const transfer = new DataTransfer();
    for (const file of (files = shown)) transfer.items.add(file);
    input.files = transfer.files;
    list.replaceChildren(...files.map(rowOf));
  }

  function rowOf(file: File) {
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

  function refusalOf(file: File, taken: File[]) {
    const kept = input.parentElement?.querySelectorAll(".kept :checked").length ?? 0;
    if (file.type.startsWith("video/")) return recording;
    if (file.size > Number(largest)) return tooLarge;
    return taken.length + kept >= Number(most) ? tooMany : undefined;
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
  // After Back, a browser may put the files back without a `change`.
  addEventListener("pageshow", () => setTimeout(() => input.files?.length && addChosen()));
}

/** A link to another language would lose the chosen files, so the form is posted there instead. */
export function carryFiles(link: HTMLAnchorElement): void {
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
