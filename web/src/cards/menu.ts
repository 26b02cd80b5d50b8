// Watch's menu of boards: those of the open pack, one of contest size, and the levels.

import { byId, setChoice } from "../dom";
import { constants } from "../engine";
import { alone, go, inPack, place, type Subject } from "../state";
import { say } from "../text";
import { levelName } from "./ladder";

type Choice = [label: string, subject: Subject];

export class BoardMenu {
  private readonly menu = byId("watched", HTMLSelectElement);
  private choices: Choice[] = [];

  constructor() {
    this.menu.addEventListener("change", () =>
      go(this.choices[this.menu.selectedIndex]?.[1] ?? {}),
    );
  }

  draw(): void {
    const { boards, board } = place;
    const pack = boards.length > 1 ? boards : [];
    this.choices = [
      ...pack.map((_, i): Choice => [say("page-board-number", { number: i + 1 }), inPack(pack, i)]),
      [say("page-contest-board"), alone(constants.contestBoard)],
      ...constants.levels.map((level): Choice => [levelName(level), alone(level.board)]),
    ];
    const isOpen = ([, { boards, index }]: Choice): boolean =>
      index === place.index && boards[index] === board;
    if (!this.choices.some(isOpen)) this.choices.unshift([say("page-this-board"), alone(board)]);

    // Touching the menu closes it, and the search may be running while it is open.
    const labels = this.choices.map(([label]) => label);
    if (labels.join() !== Array.from(this.menu.options, ({ value }) => value).join()) {
      this.menu.replaceChildren(...labels.map((label) => new Option(label, label)));
    }
    setChoice(this.menu, this.choices.find(isOpen)?.[0] ?? "");
  }
}
