// Watch's menu of boards: the user's own, one of contest size, and the levels.

import { contestBoard, levels } from "../../bindings/curling_wasm.js";
import { byId, setChoice } from "../dom";
import { drawings, puzzles } from "../saved";
import { alone, go, place } from "../state";
import { say } from "../text";
import { levelName } from "./ladder";

export class BoardMenu {
  private readonly menu = byId("watched", HTMLSelectElement);
  private readonly levels = levels();
  private choices: [label: string, board: string | undefined][] = [];

  constructor() {
    this.menu.addEventListener("change", () => {
      const board = this.choices[this.menu.selectedIndex]?.[1];
      if (board !== undefined) go(alone(board));
    });
  }

  draw(): void {
    const offered: typeof this.choices = [
      [say("page-own-board"), drawings.all()[0]?.boards[0]],
      [say("page-own-puzzle"), puzzles.all()[0]?.boards[0]],
      [say("page-contest-board"), contestBoard()],
      ...this.levels.map((level, i): [string, string] => [levelName(level, i + 1), level.board]),
    ];
    this.choices = offered.filter(([, board]) => board !== undefined);
    const isOpen = ([, board]: (typeof offered)[number]): boolean => board === place.board;
    if (!this.choices.some(isOpen)) this.choices.unshift([say("page-this-board"), place.board]);

    // Touching the menu closes it, and the search may be running while it is open.
    const labels = this.choices.map(([label]) => label);
    if (labels.join() !== Array.from(this.menu.options, ({ value }) => value).join()) {
      this.menu.replaceChildren(...labels.map((label) => new Option(label, label)));
    }
    setChoice(this.menu, this.choices.find(isOpen)?.[0] ?? "");
  }
}
