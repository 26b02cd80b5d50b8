// Files that the user opens or drops.

import { byId, onClick } from "./dom";
import { toast } from "./feedback";
import { language, say } from "./text";

const MAX_FILE_MB = 32;
/** What Windows saves text as when it is not Unicode, if the page's language is the system's. */
const CODE_PAGES = { en: "windows-1252", zh: "gbk", ja: "shift_jis" };

/** Makes a button open the system's file dialog, through a hidden input. */
export function onFileChosen(button: string, input: string, take: (file: File) => void): void {
  const chooser = byId(input, HTMLInputElement);
  onClick(button, () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) take(chooser.files[0]);
    chooser.value = "";
  });
}

/** The file's bytes. If they cannot be had, the user is told why. */
export async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if (file.size > MAX_FILE_MB * 1e6) {
    toast(say("page-file-too-large", { megabytes: MAX_FILE_MB }));
    return undefined;
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    toast(say("page-file-unreadable"));
    return undefined;
  }
}

/** The bytes as text. The browser goes by a byte order mark, which PowerShell writes with UTF-16. */
export function textOf(bytes: Uint8Array<ArrayBuffer>, take: (text: string) => void): void {
  const reader = new FileReader();
  reader.onload = () => take(reader.result as string);
  const isUtf8 = !new TextDecoder().decode(bytes).includes("\ufffd");
  reader.readAsText(new Blob([bytes]), isUtf8 ? "utf-8" : CODE_PAGES[language()]);
}
