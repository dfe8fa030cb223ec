// Getting a puzzle: a new one, or one that is typed, pasted or dropped.

import { announce, button, find, findAs, input, menu, offer, plural } from "./dom.js";
import { errand } from "./jobs.js";
import { begin, keep, recall, work } from "./store.js";

const [newDialog, openDialog] = ["#new-dialog", "#open-dialog"].map((id) => findAs(id, HTMLDialogElement));
const picker = menu("#picker");
const MOST_BYTES = 4 << 20;
const MOST_NOTES = 5;

/** @type {Design[]} */
let designs = [];

/** @param {Design[]} next */
function stock(next) {
  designs = next;
  if (!keep("shelf", designs)) keep("shelf", []);
  picker.hidden = designs.length < 2;
  const option = (/** @type {Design} */ { title }, /** @type {number} */ index) =>
    new Option(`${index + 1} of ${designs.length}${title && `: ${title}`}`);
  picker.replaceChildren(...designs.map(option));
}

export function showPicker() {
  const { puzzle } = work().design;
  if (designs[picker.selectedIndex]?.puzzle !== puzzle) picker.selectedIndex = designs.findIndex((it) => it.puzzle === puzzle);
}

/** @param {Shelf} shelf */
export async function takeShelf({ designs, notes }) {
  stock(designs);
  await begin(designs[0]);
  const more = notes.length > MOST_NOTES ? [`and ${plural(notes.length - MOST_NOTES, "more note")}`] : [];
  announce([...notes.slice(0, MOST_NOTES), ...more].join("\n"), "plain");
}

/** @param {Blob} bytes */
function read(bytes) {
  const failed = (/** @type {string} */ why) => (openDialog.open ? (find("#open-error").textContent = why) : announce(why));
  if (bytes.size > MOST_BYTES) return failed(`The page takes at most ${MOST_BYTES >> 20} MiB.`);
  const job = async (/** @type {Ask} */ ask) => {
    const shelf = await ask("read", bytes);
    openDialog.close();
    await takeShelf(shelf);
  };
  errand.run("Reading", job, failed);
}

/**
 * @param {Start} start
 * @param {(mode: string) => void} switchTo
 */
export function wireOpening(start, switchTo) {
  stock(recall("shelf") ?? []);
  offer(menu("#difficulty"), start.difficulties);
  offer(menu("#kind"), start.kinds);
  picker.onchange = () => begin(designs[picker.selectedIndex]);

  button("#new").onclick = () => newDialog.showModal();
  findAs("form", HTMLFormElement, newDialog).onsubmit = ({ submitter }) => {
    const [empty, side] = [submitter?.id === "empty", Number(menu("#size").value)];
    const [difficulty, kind] = ["#difficulty", "#kind"].map((id) => menu(id).value || undefined);
    errand.run("Making a puzzle", async (ask) => {
      const design = await ask("generate", { side, difficulty, kind, empty });
      stock([]);
      await begin(design);
      if (empty) switchTo("set");
    });
  };

  button("#open").onclick = () => {
    find("#open-error").textContent = "";
    openDialog.showModal();
  };
  findAs("form", HTMLFormElement, openDialog).onsubmit = (event) => {
    event.preventDefault();
    read(new Blob([findAs("#text", HTMLTextAreaElement).value]));
  };
  const chooser = input("#file");
  chooser.onchange = () => {
    if (chooser.files?.[0]) read(chooser.files[0]);
    chooser.value = "";
  };

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    const isField = event.target instanceof Element && event.target.closest(".typed");
    if (!data || (isField && data.files.length === 0)) return;
    event.preventDefault();
    // A spreadsheet copies its cells both as text and as a picture.
    const text = event.type === "paste" || data.files.length === 0 ? data.getData("text/plain") : "";
    if (!text && data.files.length > 1) announce("Drop one file at a time.");
    else read(text ? new Blob([text]) : (data.files[0] ?? new Blob()));
  };
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
