// Files that the user opens or drops.

import { decode } from "../bindings/curling_wasm.js";
import { byId, onClick } from "./dom";
import { toast } from "./feedback";
import { language, say } from "./text";

const MAX_FILE_MB = 32;

/** A paste, or a file. */
export interface Source {
  text: string;
  file?: { name: string; bytes: Uint8Array };
}
export type Take = (source: Source) => void;

/** Makes a button open the system's file dialog, through a hidden input. */
export function onFileChosen(button: string, input: string, take: Take): void {
  const chooser = byId(input, HTMLInputElement);
  onClick(button, () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) readFile(chooser.files[0], take);
    chooser.value = "";
  });
}

/** Hands on the file's text. If that cannot be had, the user is told why. */
export function readFile(file: File, take: Take): void {
  if (file.size > MAX_FILE_MB * 1e6) {
    toast(say("page-file-too-large", { megabytes: MAX_FILE_MB }));
    return;
  }
  const hand = (bytes: Uint8Array): void =>
    take({ text: decode(bytes, language()), file: { name: file.name, bytes } });
  file.arrayBuffer().then(
    (buffer) => hand(new Uint8Array(buffer)),
    () => toast(say("page-file-unreadable")),
  );
}
