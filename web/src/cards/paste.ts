// Boards from pasted text or a file, read by the same reader as the command's. Typing in the box
// only checks the text: boards are opened by a whole paste, a file, or the button.

import { type Reading, readLink } from "../../bindings/curling_wasm.js";
import { byId, get, html, onClick, setText } from "../dom";
import { constants } from "../engine";
import { toast } from "../feedback";
import { onFileChosen, type Source, type Take } from "../file";
import { turnTo } from "../input";
import { Job } from "../job";
import { drawings, sameBoards } from "../saved";
import { opened, place, redraw } from "../state";
import { recall, remember } from "../storage";
import { language, say } from "../text";

export class PasteBox {
  private readonly box = byId("paste", HTMLTextAreaElement);
  private readonly reader = new Job("read", {
    inBackground: true,
    onDone: (reading) => this.receive(reading),
  });
  /** What came from outside the box since it last changed. The report is about this, if anything. */
  private outside: Source | undefined;
  private opensWhenRead = false;
  private shown: Reading | undefined;

  constructor() {
    onFileChosen("open", "file", this.take);
    let replacesAll = false;
    this.box.addEventListener("beforeinput", ({ inputType, data }) => {
      const { selectionStart, selectionEnd, value } = this.box;
      // A phone's keyboard hands over its clipboard as if it had all been typed at once.
      const isPaste = inputType === "insertFromPaste" || /\S\n/.test(data ?? "");
      replacesAll = isPaste && selectionEnd - selectionStart === value.length;
    });
    this.box.addEventListener("input", () => {
      remember("paste", this.box.value);
      this.read(undefined, replacesAll);
    });
    onClick("open-boards", () => {
      if (this.reader.result) this.open(this.reader.result);
      else this.opensWhenRead = true;
    });
  }

  leave(): void {
    this.opensWhenRead = false;
  }

  /** Pasted text goes in the box, where it can be mended, unless something is there already. */
  readonly take: Take = ({ text, file }) => {
    const goesInBox = !file && this.box.value.trim() === "";
    if (goesInBox) remember("paste", text.replace(/\r\n?/g, "\n"));
    this.read(goesInBox ? undefined : { text, file }, true);
  };

  draw(): void {
    // The box shows what is stored, which another tab may have changed.
    const typed = recall("paste") ?? "";
    if (this.box.value !== typed) this.box.value = typed;
    const { text, file } = this.outside ?? { text: typed };
    const hasSource = this.outside !== undefined || /\S/.test(text);
    const name = file?.name ?? say("page-pasted-text");
    if (hasSource) this.reader.ask(text, name, language(), file?.bytes);
    else this.reader.forget();
    // The last report stays up while the next is made, so that it does not flicker.
    const reading = hasSource ? (this.reader.result ?? this.shown) : undefined;
    if (reading !== this.shown) drawReport(reading);
    this.shown = reading;

    const [count, failed] = [reading?.boards.length ?? 0, reading?.error !== undefined];
    this.box.setAttribute("aria-invalid", String(failed && !this.outside));
    get("open-boards").hidden = count === 0;
    setText("open-boards", say(failed ? "page-open-before-error" : "page-open-boards", { count }));
  }

  private read(outside: Source | undefined, opens: boolean): void {
    [this.outside, this.opensWhenRead] = [outside, opens];
    this.reader.forget();
    redraw();
  }

  private receive(reading: Reading): void {
    if (!this.opensWhenRead) return;
    this.opensWhenRead = false;
    if (reading.error !== undefined) toast(say("page-not-read"));
    else this.open(reading);
  }

  private open({ boards, warnings, error, full }: Reading): void {
    if (boards.length === 0) {
      toast(say("page-no-boards"));
      return;
    }
    // A link holds more than its boards: the mode, the board that is open, and the throws.
    const { link } = readLink(this.outside?.text ?? this.box.value);
    const isLink = link !== undefined && sameBoards(link.boards, boards);
    if (warnings.length > 0 || full) toast(say("page-read-with-note"));
    else if (error === undefined) this.outside = undefined;
    if (boards.length === 1) drawings.keep(boards);
    // If the text of the open pack has only been mended, the same board stays open.
    const index = boards[place.index] === place.board ? place.index : 0;
    turnTo(opened(isLink ? link : { ...place, boards, index, moves: "" }));
  }
}

function drawReport(reading: Reading | undefined): void {
  const { boards = [], warnings = [], error, full } = reading ?? {};
  const { packBoards, packSquares } = constants;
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
  box.dataset.tone = error === undefined ? "warning" : "bad";
}
