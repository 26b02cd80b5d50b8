// Files that the user opens or drops.

import { byId, onClick } from "./dom";
import { toast } from "./feedback";
import { language, say } from "./text";

const MAX_FILE_MB = 32;
/** What a Windows console writes, where the page's language is the system's. */
const CONSOLE_ENCODINGS = { en: "windows-1252", zh: "gbk", ja: "shift_jis" };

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
export async function bytesOf(file: File): Promise<Uint8Array | undefined> {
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

/** A program's output as text. A wrong guess among the local encodings spoils no line of digits. */
export function decodeOutput(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // UTF-16 begins with its mark, or else with an ASCII character, half of which is 0.
  if ((first === 0xff && second === 0xfe) || second === 0)
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0)
    return new TextDecoder("utf-16be").decode(bytes);
  const text = new TextDecoder().decode(bytes);
  if (!text.includes("\ufffd")) return text;
  return new TextDecoder(CONSOLE_ENCODINGS[language()]).decode(bytes);
}
