// A box for a whole number. It shows the state, except while a number is being typed in it.

import { byId } from "./dom";
import { toast } from "./feedback";
import { redraw } from "./state";
import { say } from "./text";

/** The field whose text has been changed and not yet entered. */
let typing: NumberField | undefined;

/** Enters a number that is still being typed, unless `target` is its box. Says whether it did. */
export function finishTyping(target: EventTarget | null): boolean {
  if (!typing || typing.box === target) return false;
  typing.enter();
  return true;
}

export function abandonTyping(): void {
  typing = undefined;
}

export class NumberField {
  readonly box: HTMLInputElement;

  constructor(
    id: string,
    private readonly accept: (number: number) => void,
  ) {
    this.box = byId(id, HTMLInputElement);
    this.box.addEventListener("input", () => startTyping(this));
    // Text that is changed and changed back gives no `change` event.
    for (const type of ["change", "blur"]) {
      this.box.addEventListener(type, () => typing === this && finishTyping(null));
    }
  }

  show(number: number | undefined, max: number): void {
    this.box.max = String(max);
    const value = String(number ?? "");
    if (typing !== this && this.box.value !== value) this.box.value = value;
  }

  enter(): void {
    typing = undefined;
    const { validity, valueAsNumber, min, max } = this.box;
    if (validity.valid) this.accept(valueAsNumber);
    else toast(say("page-bad-number", { min, max }));
    redraw();
  }
}

function startTyping(field: NumberField): void {
  typing = field;
}
