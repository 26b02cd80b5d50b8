// Boards from pasted text or a file, read by the same reader as the command line's.

import type { Reading } from "../../bindings/curling_wasm.js";
import { byId, get, html, onClick, setEnabled, setText, takesTyping } from "../dom";
import { toast } from "../feedback";
import { Job } from "../job";
import { text } from "../settings";
import { redraw, state } from "../state";

export class PasteBox {
  private readonly box = byId("paste", HTMLTextAreaElement);
  private readonly choice = byId("choice", HTMLInputElement);
  private readonly reader = new Job("read", (reading) => {
    this.unread = undefined;
    this.reading = reading;
    this.choose(1);
    if (reading.error !== undefined && !takesTyping(document.activeElement)) toast(text.unreadable);
  });
  private unread: [bytes: Uint8Array, name: string] | undefined;
  private reading: Reading | undefined;
  /** Counted from 1. */
  private chosen = 1;

  constructor(private readonly open: (board: string) => void) {
    const file = byId("file", HTMLInputElement);
    onClick("open", () => file.click());
    file.addEventListener("change", () => {
      if (file.files?.[0]) void this.readFile(file.files[0]);
      file.value = "";
    });
    this.box.addEventListener("input", () => this.readBox());
    addEventListener("paste", ({ target, clipboardData }) => {
      if (state.mode !== "edit" || takesTyping(target) || !clipboardData) return;
      this.box.value = clipboardData.getData("text");
      this.readBox();
    });
    this.choice.addEventListener("change", () => {
      if (this.choice.reportValidity()) this.choose(this.choice.valueAsNumber);
    });
    onClick("previous-board", () => this.choose(this.chosen - 1));
    onClick("next-board", () => this.choose(this.chosen + 1));
  }

  draw(): void {
    if (this.unread) this.reader.ask(...this.unread);
    const { boards = [], warnings = [], error } = this.reading ?? {};
    const report = [...warnings, error ?? ""].join("\n").trim();
    if (report !== get("paste-report").textContent) {
      // A headline may wrap. The lines under it may not, or the caret would point at nothing.
      const parts = report.split(/^((?:error|warning): .*)/m);
      get("paste-report").replaceChildren(
        ...parts.map((part, i) => (i % 2 ? html("b", "", part) : part)),
      );
    }
    get("paste-report").hidden = report === "";
    get("paste-report").classList.toggle("error", error !== undefined);
    this.box.setAttribute("aria-invalid", String(error !== undefined));

    get("chooser").hidden = boards.length < 2;
    this.choice.max = String(boards.length);
    setText("choice-label", text.whichBoard(boards.length));
    setEnabled("previous-board", this.chosen > 1);
    setEnabled("next-board", this.chosen < boards.length);
  }

  private readBox(): void {
    const { value } = this.box;
    this.reader.forget();
    this.unread = value.trim() ? [new TextEncoder().encode(value), "pasted text"] : undefined;
    if (!this.unread) this.reading = undefined;
    redraw();
  }

  // The bytes go to the reader as they are, since it knows encodings that the browser would guess.
  private async readFile(file: File): Promise<void> {
    try {
      this.unread = [new Uint8Array(await file.arrayBuffer()), file.name];
      this.box.value = "";
      redraw();
    } catch {
      toast(text.fileUnreadable);
    }
  }

  private choose(number: number): void {
    const board = this.reading?.boards[number - 1];
    if (board === undefined) return;
    this.chosen = number;
    this.choice.valueAsNumber = number;
    this.open(board);
  }
}
