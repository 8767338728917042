import { html } from "../ui/html.ts";

const MOST_MEGABYTES = 256;
/** In characters. File systems allow 255 bytes. */
const LONGEST_NAME = 60;

/** The text of a file, or the text itself. A file's byte-order mark picks its encoding. */
export function readText(data: string | Blob) {
  return new Promise<string>((resolve, reject) => {
    if (typeof data === "string") return resolve(data);
    if (data.size > MOST_MEGABYTES * 2 ** 20) throw { kind: "text.too-long", limit: MOST_MEGABYTES };
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject({ kind: "page.unreadable-file" });
    reader.readAsText(data);
  });
}

/** A file's name for a puzzle's title. It has only letters, digits and hyphens, so it needs no escaping in an address. */
export function fileName(title: string, extension: string) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["peelback"];
  return `${[...words.join("-")].slice(0, LONGEST_NAME).join("")}.${extension}`;
}

/** A button that asks for a file, or with `isMultiple` for several. */
export function filePicker(label: string, onPick: (files: File[]) => unknown, { isMultiple = false } = {}) {
  const open = ({ currentTarget }: { currentTarget: Element }) =>
    (currentTarget.nextElementSibling as HTMLElement).click();
  function take({ target: input }: { target: HTMLInputElement }) {
    const files = [...(input.files ?? [])];
    // Otherwise, choosing the same file again would not be a change.
    input.value = "";
    if (files.length > 0) onPick(files);
  }
  return html`
    <button type="button" @click=${open}>${label}</button>
    <input type="file" hidden ?multiple=${isMultiple} @change=${take}>
  `;
}

/** A link that saves a file. The file is made only when the link is followed. */
export function downloadLink(label: string, makeFile: () => File, className = "") {
  function prepare({ currentTarget: link }: { currentTarget: HTMLAnchorElement }) {
    const file = makeFile();
    link.href = URL.createObjectURL(file);
    link.download = file.name;
    setTimeout(URL.revokeObjectURL, 60_000, link.href);
  }
  return html`<a class="button ${className}" href="#" download @click=${prepare}>${label}</a>`;
}
