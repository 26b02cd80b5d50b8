// The user's own boards, puzzle, packs and unfinished games, each one click away.

import { levels } from "../../bindings/curling_wasm.js";
import { get, html } from "../dom";
import { turnToBoard } from "../input";
import { drawings, games, packs, puzzles, sameBoards } from "../saved";
import { alone, go, place, resumed } from "../state";
import { allIsSaved } from "../storage";
import { say } from "../text";
import { Grid } from "../view/grid";
import { thumbnail } from "../view/shapes";

const GAMES_SHOWN = 4;

export class Shelf {
  private readonly levels = levels().map(({ board }) => board);
  private tiles: { label: string; boards: string[]; button: HTMLElement }[] = [];

  draw(): void {
    const items = this.items();
    const changed =
      items.length !== this.tiles.length ||
      this.tiles.some(
        ({ label, boards }, i) => label !== items[i]?.label || !sameBoards(boards, items[i].boards),
      );
    if (changed) {
      this.tiles = items.map((item) => ({ ...item, button: tile(item.label, item.boards) }));
      get("tiles").replaceChildren(...this.tiles.map(({ button }) => button));
    }
    for (const { boards, button } of this.tiles) {
      button.setAttribute("aria-current", String(sameBoards(boards, place.boards)));
    }
    get("shelf").hidden = items.length === 0;
    get("not-saved").hidden = allIsSaved();
  }

  private items(): { label: string; boards: string[] }[] {
    const [drawing, ...earlier] = drawings.all();
    const own = [
      ...(drawing ? [{ label: say("page-own-board"), boards: drawing.boards }] : []),
      ...puzzles.all().map(({ boards }) => ({ label: say("page-own-puzzle"), boards })),
      ...packs
        .all()
        .map(({ boards }) => ({ label: say("page-own-pack", { count: boards.length }), boards })),
      ...earlier.map(({ boards }) => ({ label: say("page-earlier-board"), boards })),
    ];
    // A game on any of those boards, or on a level, is resumed by that board's own button.
    const reachable = new Set([...own.flatMap(({ boards }) => boards), ...this.levels]);
    const others = games.all().filter(({ boards: [board = ""] }) => !reachable.has(board));
    const label = say("page-own-game");
    return [...own, ...others.slice(0, GAMES_SHOWN).map(({ boards }) => ({ label, boards }))];
  }
}

function tile(label: string, boards: string[]): HTMLElement {
  const [first = ""] = boards;
  const button = html("button", "", thumbnail(new Grid(first)), html("span", "", label));
  button.addEventListener("click", () => {
    go(boards.length > 1 ? resumed(boards) : alone(first));
    turnToBoard();
  });
  return button;
}
