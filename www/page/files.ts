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

/** A link that saves a file. The file is made only when the link is followed. */
export function downloadLink(label: string, makeFile: () => File) {
  function prepare({ currentTarget: link }: { currentTarget: HTMLAnchorElement }) {
    const file = makeFile();
    link.href = URL.createObjectURL(file);
    link.download = file.name;
    setTimeout(URL.revokeObjectURL, 60_000, link.href);
  }
  return html`<a class="button" href="#" download @click=${prepare}>${label}</a>`;
}
