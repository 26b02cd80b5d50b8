// Boards from pasted text or a file, read by the same reader as the command's. Typing in the box
// only checks the text: boards are opened by a whole paste, a file, or the button.

import { limits, type Reading } from "../../bindings/curling_wasm.js";
import { byId, get, html, onClick, setText } from "../dom";
import { toast } from "../feedback";
import { bytesOf, onFileChosen } from "../file";
import { Job } from "../job";
import { drawings, linkTo } from "../saved";
import { alone, go, inPack, place, redraw, resumed } from "../state";
import { recall, remember } from "../storage";
import { language, say } from "../text";

/** Longer text is not saved, since it would crowd the user's boards out of storage. */
const MAX_SAVED_LENGTH = 200_000;

export class PasteBox {
  private readonly box = byId("paste", HTMLTextAreaElement);
  private readonly reader = new Job("read", {
    inBackground: true,
    onDone: (reading) => this.receive(reading),
  });
  /** What the report is about: the box, or the file that was opened since it last changed. */
  private source: { bytes: Uint8Array; fileName?: string } | undefined;
  private opensWhenRead = false;
  private shown: Reading | undefined;

  constructor() {
    onFileChosen("open", "file", (file) => void this.readFile(file));
    let replacesAll = false;
    this.box.addEventListener("beforeinput", ({ inputType }) => {
      const { selectionStart, selectionEnd, value } = this.box;
      replacesAll =
        inputType === "insertFromPaste" && selectionEnd - selectionStart === value.length;
    });
    this.box.addEventListener("input", () => {
      this.readBox(replacesAll);
      replacesAll = false;
    });
    onClick("open-boards", () => {
      if (this.reader.result) this.open(this.reader.result);
      else this.opensWhenRead = true;
    });
    this.box.value = recall("paste") ?? "";
    this.readBox(false);
  }

  leave(): void {
    this.opensWhenRead = false;
  }

  paste(text: string): void {
    this.box.value = text;
    this.readBox(true);
  }

  // The bytes go to the reader as they are, since it knows encodings that the browser would guess.
  async readFile(file: File): Promise<void> {
    const bytes = await bytesOf(file);
    if (!bytes) return;
    this.source = { bytes, fileName: file.name };
    this.opensWhenRead = true;
    redraw();
  }

  draw(): void {
    const { source } = this;
    if (source)
      this.reader.ask(source.bytes, source.fileName ?? say("page-pasted-text"), language());
    else this.reader.forget();
    // The last report stays up while the next is made, so that it does not flicker.
    const reading = source && (this.reader.result ?? this.shown);
    if (reading !== this.shown) drawReport(reading);
    this.shown = reading;

    const [count, failed] = [reading?.boards.length ?? 0, reading?.error !== undefined];
    this.box.setAttribute("aria-invalid", String(failed && source?.fileName === undefined));
    get("open-boards").hidden = count === 0;
    setText("open-boards", say(failed ? "page-open-before-error" : "page-open-boards", { count }));
  }

  private readBox(opens: boolean): void {
    const { value } = this.box;
    remember("paste", value.length > MAX_SAVED_LENGTH ? "" : value);
    this.source = value.trim() ? { bytes: new TextEncoder().encode(value) } : undefined;
    this.opensWhenRead = opens;
    redraw();
  }

  private receive(reading: Reading): void {
    if (!this.opensWhenRead) return;
    this.opensWhenRead = false;
    if (reading.error !== undefined) toast(say("page-not-read"));
    else if (reading.boards.length === 0) toast(say("page-no-boards"));
    else this.open(reading, "afresh");
  }

  private open({ boards }: Reading, how?: "afresh"): void {
    const [first] = boards;
    if (first === undefined) return;
    if (boards.length === 1) {
      drawings.keep(linkTo(boards));
      go(alone(first));
    } else if (!how && place.boards.length > 1 && place.index < boards.length) {
      // The text of the open pack has been mended, so the same board stays open.
      go(inPack(boards, place.index));
    } else {
      go(place.mode === "play" ? resumed(boards) : inPack(boards, 0));
    }
  }
}

function drawReport(reading: Reading | undefined): void {
  const { boards = [], warnings = [], error, full } = reading ?? {};
  const { packBoards, packSquares } = limits();
  const tooMany = say("page-pack-full", {
    boards: packBoards,
    squares: packSquares,
    count: boards.length,
  });
  const reports = [...warnings, error, full && tooMany].filter((text) => typeof text === "string");
  // A headline may wrap. The lines under it may not, or the caret would point at nothing.
  const parts = reports.flatMap((report) => {
    const [headline = "", ...lines] = report.trimEnd().split("\n");
    return [html("b", "", headline), ["", ...lines, ""].join("\n")];
  });
  const box = get("paste-report");
  box.replaceChildren(...parts);
  box.hidden = reports.length === 0;
  box.classList.toggle("error", error !== undefined);
}
