// The user's own boards, puzzles, packs and unfinished games, to open, name or delete.

import { byId, get, html, onClick } from "../dom";
import { turnTo } from "../input";
import {
  type Collection,
  drawings,
  games,
  gamesOn,
  type Item,
  levelWith,
  packs,
  puzzles,
  sameBoards,
} from "../saved";
import { place, redraw, resumed } from "../state";
import { language, say } from "../text";
import { Grid } from "../view/grid";
import { thumbnail } from "../view/shapes";

const KINDS = [
  [drawings, "page-own-board"],
  [puzzles, "page-own-puzzle"],
  [packs, "page-pack"],
  [games, "page-own-game"],
] as const;

export class Shelf {
  private readonly nameBox = byId("item-name", HTMLInputElement);
  /** A tile is made once, which keeps the focus on it and spares drawing its picture again. */
  private readonly tiles = new WeakMap<Item, HTMLElement>();
  /** What the dialog is about. */
  private chosen: [Collection, Item] | undefined;

  constructor() {
    onClick("item-save", () => {
      this.chosen?.[0].rename(this.chosen[1], this.nameBox.value.trim());
      redraw();
    });
    onClick("item-delete", () => {
      if (this.chosen) this.delete(...this.chosen);
      redraw();
    });
  }

  draw(): void {
    // The newest game on a board that has a button of its own is resumed by that button.
    const hasTile = ({ boards: [board = ""], moves }: Item): boolean =>
      moves === "" || moves !== gamesOn(board)[0] || !this.hasButton(board);
    const tiles = new Set<Element>();
    for (const [collection, kind] of KINDS) {
      for (const item of collection.all().filter(hasTile)) {
        let tile = this.tiles.get(item);
        if (tile?.lang !== language()) tile = this.tile(collection, item, item.name || say(kind));
        tile.firstElementChild?.setAttribute("aria-current", String(isOpen(item)));
        tiles.add(tile);
      }
    }
    const list = get("tiles");
    const changed = [...tiles].some((tile, index) => tile !== list.children[index]);
    if (changed || tiles.size !== list.children.length) list.replaceChildren(...tiles);
    get("shelf").hidden = tiles.size === 0;
  }

  private hasButton(board: string): boolean {
    const own = [drawings, puzzles, packs].flatMap((collection) => collection.all());
    return levelWith(board) !== undefined || own.some(({ boards }) => boards.includes(board));
  }

  /** The games on it go too, unless they can still be reached some other way. */
  private delete(collection: Collection, item: Item): void {
    collection.delete(item);
    if (collection === games) return;
    for (const game of games.all()) {
      const [board = ""] = game.boards;
      if (item.boards.includes(board) && !this.hasButton(board)) games.delete(game);
    }
  }

  private tile(collection: Collection, item: Item, label: string): HTMLElement {
    const { boards, moves } = item;
    const grid = new Grid(boards[0] ?? "");
    let detail = boards.length > 1 ? say("page-boards", { count: boards.length }) : grid.size;
    if (moves) detail = say("page-throw-count", { count: moves.length });

    const words = html("span", "", label, html("small", "", detail));
    const open = html("button", "", thumbnail(grid), words);
    open.onclick = () => turnTo({ ...resumed(boards), moves, mode: moves ? "play" : place.mode });
    const more = html("button", "more", "…");
    more.title = more.ariaLabel = say("page-name-or-delete", { name: label });
    more.onclick = () => {
      this.chosen = [collection, item];
      [this.nameBox.value, this.nameBox.placeholder] = [item.name, label];
      byId("item-dialog", HTMLDialogElement).showModal();
    };
    const tile = html("li", "", open, more);
    tile.lang = language();
    this.tiles.set(item, tile);
    return tile;
  }
}

function isOpen({ boards, moves }: Item): boolean {
  return sameBoards(boards, place.boards) && (moves === "" || moves === place.moves);
}
