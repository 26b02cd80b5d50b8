// Files that the user opens or drops.

import { decode } from "../bindings/curling_wasm.js";
import { byId, onClick } from "./dom";
import { toast } from "./feedback";
import { language, say } from "./text";

const MAX_FILE_MB = 32;

export type TakeText = (text: string, fileName?: string) => void;

/** Makes a button open the system's file dialog, through a hidden input. */
export function onFileChosen(button: string, input: string, take: TakeText): void {
  const chooser = byId(input, HTMLInputElement);
  onClick(button, () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) readFile(chooser.files[0], take);
    chooser.value = "";
  });
}

/** Hands on the file's text. If that cannot be had, the user is told why. */
export function readFile(file: File, take: TakeText): void {
  if (file.size > MAX_FILE_MB * 1e6) {
    toast(say("page-file-too-large", { megabytes: MAX_FILE_MB }));
    return;
  }
  file.arrayBuffer().then(
    (bytes) => take(decode(new Uint8Array(bytes), language()), file.name),
    () => toast(say("page-file-unreadable")),
  );
}
