/** Takes out the chosen files that the server would refuse, before a phone uploads them. */
export function checkFiles(input: HTMLInputElement): void {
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
