// Make a puzzle. The chosen size and difficulty, and each puzzle, are saved.

import { byId, get, onClick, setChoice } from "../dom";
import { toast } from "../feedback";
import { turnTo } from "../input";
import { Job } from "../job";
import { puzzles } from "../saved";
import { alone, redraw } from "../state";
import { recall, remember } from "../storage";
import { say } from "../text";

export class PuzzleMaker {
  private readonly size = byId("size", HTMLSelectElement);
  private readonly difficulty = byId("difficulty", HTMLSelectElement);
  private readonly generator = new Job("generate", { onDone: (board) => this.open(board) });
  private ordered: [side: number, difficulty: string, seed: number] | undefined;

  constructor() {
    for (const menu of [this.size, this.difficulty]) {
      menu.addEventListener("change", () => remember(menu.id, menu.value));
    }
    onClick("generate", () => this.order());
  }

  leave(): void {
    this.ordered = undefined;
  }

  draw(): void {
    for (const menu of [this.size, this.difficulty]) {
      const saved = Array.from(menu.options).find(({ value }) => value === recall(menu.id));
      if (saved && document.activeElement !== menu) setChoice(menu, saved.value);
    }
    if (this.ordered) this.generator.ask(...this.ordered);
  }

  order(): void {
    const seed = Math.floor(Math.random() * 2 ** 32);
    this.ordered = [Number(this.size.value), this.difficulty.value, seed];
    redraw();
    get("viewport").scrollIntoView({ block: "nearest" });
  }

  private open(board: string | undefined): void {
    this.ordered = undefined;
    if (board === undefined) {
      toast(say("page-generate-failed"));
      return;
    }
    puzzles.keep([board]);
    turnTo(alone(board));
  }
}
