// The puzzle as a link, text, SVG or PDF.

import { button, download, find, findAs, menu } from "./dom.js";
import { complain, errand } from "./jobs.js";
import { work } from "./store.js";

const [dialog, text] = [findAs("#export-dialog", HTMLDialogElement), findAs("#exported", HTMLTextAreaElement)];
const [link, message, copy, save] = [findAs("#link", HTMLAnchorElement), find("#export-message"), button("#copy"), button("#save")];
/** @type {Record<string, string | undefined>} */
const ENDINGS = { json: "json", fpuzzles: "json", svg: "svg", pdf: "pdf" };

function write() {
  const [{ design }, format] = [work(), menu("#format").value];
  [text.value, message.textContent, link.hidden, copy.disabled, save.disabled] = ["", "", true, true, true];
  text.hidden = format === "pdf";
  const job = async (/** @type {Ask} */ ask) => {
    const file = await ask("export", { design, format });
    const name = `${design.title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60) || "sudoku"}.${ENDINGS[format] ?? "txt"}`;
    [text.value, message.textContent] = [file.text ?? "", file.warnings?.join("\n") ?? ""];
    if (format === "sudokupad") [link.href, link.hidden] = [text.value, false];
    save.onclick = () => download(name, new Blob([file.text ?? new Uint8Array(file.bytes ?? [])]));
    [copy.disabled, save.disabled] = [!file.text, false];
  };
  errand.run("Exporting", job, (why) => (message.textContent = why));
}

/** @param {Start} start */
export function wireExport(start) {
  if (!start.pdf) find("#format [value=pdf]").remove();
  button("#export").onclick = () => {
    dialog.showModal();
    write();
  };
  menu("#format").onchange = write;
  dialog.onclose = () => errand.cancel();
  copy.onclick = () => navigator.clipboard.writeText(text.value).then(() => (message.textContent = "Copied."), complain);
}
