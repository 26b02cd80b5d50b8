// A box for a whole number. It shows the state, except while a number is being typed in it.

import { byId } from "./dom";
import { toast } from "./feedback";
import { redraw } from "./state";
import { say } from "./text";

/** The box whose text has been changed and not yet entered. */
let typing: HTMLInputElement | undefined;

/** Enters a number that is still being typed, unless `target` is its box. Says whether it did. */
export function finishTyping(target: EventTarget | null): boolean {
  return typing !== undefined && typing !== target && typing.dispatchEvent(new Event("change"));
}

export function abandonTyping(): void {
  typing = undefined;
}

export class NumberField {
  private readonly box: HTMLInputElement;

  constructor(id: string, accept: (number: number) => void) {
    const box = (this.box = byId(id, HTMLInputElement));
    box.oninput = () => (typing = box);
    // Text that is changed and changed back gives no `change` event.
    box.onchange = box.onblur = () => {
      if (typing !== box) return;
      typing = undefined;
      if (box.validity.valid) accept(box.valueAsNumber);
      else toast(say("page-bad-number", { min: box.min, max: box.max }));
      redraw();
    };
  }

  show(number: number | undefined, max: number): void {
    this.box.max = String(max);
    const value = String(number ?? "");
    if (typing !== this.box && this.box.value !== value) this.box.value = value;
  }
}
