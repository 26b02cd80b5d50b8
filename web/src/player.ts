// Playing on a board. A game is a board and a string of throws, which the engine replays after
// every change. Whoever makes a Player keeps the game.

import { replay, type Square, type Step } from "../bindings/curling_wasm.js";
import { setEnabled } from "./dom";
import type { Message } from "./feedback";
import { pixelsApart } from "./input";
import { at, say, way } from "./text";
import type { BoardView, Scene } from "./view/board";
import { ARROW_KEYS, type Direction, directionBetween, distance, Grid } from "./view/grid";

const THROW_KEYS: typeof ARROW_KEYS = { ...ARROW_KEYS, w: "U", s: "D", a: "L", d: "R" };
/** A pointer that moves less than this many pixels has tapped. */
const TAP_PX = 8;
/** One that moves this many has swiped. */
const SWIPE_PX = 14;

export class Player {
  /** What has happened since the stone last moved forwards. */
  private latest: { refused?: Step; tookBack?: true } = {};
  /** The throws that Redo would make, in order. */
  private undone = "";
  private press: PointerEvent | undefined;

  constructor(
    private readonly view: BoardView,
    private readonly game: () => { board: string; moves: string },
    /** Must keep the throws, and redraw. */
    private readonly setMoves: (moves: string) => void,
  ) {}

  get lastStep(): Step | undefined {
    const { board, moves } = this.game();
    return replay(board, moves).steps.at(-1);
  }

  leave(): void {
    this.undone = "";
    this.latest = {};
    this.press = undefined;
  }

  keyAction(key: string, held: boolean): (() => void) | undefined {
    const direction = THROW_KEYS[key];
    // A held key is still the game's, so that it does not scroll the page.
    if (direction) return held ? () => undefined : () => this.throw(direction);
    return {
      z: () => this.takeBack(1),
      Backspace: () => this.takeBack(1),
      y: () => this.redo(),
      r: () => this.takeBack(this.game().moves.length),
    }[key];
  }

  pointer(event: PointerEvent): void {
    const { press } = this;
    if (event.type === "pointermove") return;
    this.press = event.type === "pointerdown" ? event : undefined;
    if (event.type !== "pointerup" || !press) return;

    const moved = pixelsApart(press, event);
    const to: Square = this.view.locate(event);
    const swiped = directionBetween(this.view.locate(press), to);
    const { stone } = this.view;
    const tapped = distance(stone, to) > 0.5 ? directionBetween(stone, to) : undefined;
    // Between a tap and a swipe, the stone is thrown only if both would throw it the same way.
    if (moved >= SWIPE_PX) this.throw(swiped);
    else if (tapped && (moved < TAP_PX || tapped === swiped)) this.throw(tapped);
  }

  /** Draws the game, with `extras`, and tells what last happened in it. */
  draw(extras: Partial<Scene> = {}): Message {
    const { board, moves } = this.game();
    const { steps, position } = replay(board, moves);
    this.view.draw({ position, trail: steps, attempt: this.latest.refused, ...extras });
    setEnabled("undo-throw", steps.length > 0);
    setEnabled("restart-game", steps.length > 0);
    setEnabled("redo-throw", this.undone !== "");

    if (this.latest.tookBack) {
      const [made, stone] = [steps.length, at(new Grid(position).stone)];
      const words = made
        ? say("page-took-back", { made, stone })
        : say("page-took-all-back", { stone });
      return [words, "plain"];
    }
    const step = this.latest.refused ?? steps.at(-1);
    return step ? describe(step, steps.length) : [say("page-your-throw"), "plain"];
  }

  takeBack(throws: number): void {
    const { moves } = this.game();
    const step = this.lastStep;
    if (!step) return;
    this.undone = moves.slice(-throws) + this.undone;
    this.latest = { tookBack: true };
    this.setMoves(moves.slice(0, -throws));
    if (throws === 1) this.view.animate(step, "backwards");
  }

  private redo(): void {
    if (this.undone) this.throw(this.undone[0] as Direction);
  }

  private throw(direction: Direction): void {
    const { board, moves } = this.game();
    const step = replay(board, moves + direction).steps[moves.length];
    if (!step) return; // The game is over.
    if (step.ending === "blocked") {
      this.latest = { refused: step };
      this.setMoves(moves);
    } else {
      this.latest = {};
      this.undone = this.undone.startsWith(direction) ? this.undone.slice(1) : "";
      this.setMoves(moves + direction);
    }
    this.view.animate(step, "forwards");
  }
}

function describe({ ending, direction, to }: Step, count: number): Message {
  switch (ending) {
    case "blocked":
      return [say("page-refused", { way: way(direction) }), "warning"];
    case "fellOff":
      return [say("page-fell-off", { way: way(direction) }), "bad"];
    case "stopped":
      return [say("page-stopped", { way: way(direction), stone: at(to) }), "plain"];
    case "goal":
      return [say("page-won", { count }), "good"];
  }
}
