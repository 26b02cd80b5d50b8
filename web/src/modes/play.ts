// Play. A game is a board and a string of throws, which the engine replays after every change.

import { type Game, replay, type Square, type Step } from "../../bindings/curling_wasm.js";
import { all, byId, get, onClick, setEnabled, setText } from "../dom";
import { type Message, optimumScore, showStatus, showTitle, toast } from "../feedback";
import { Job } from "../job";
import { text } from "../settings";
import { type Mode, redraw, state, update } from "../state";
import type { BoardView } from "../view/board";
import { ARROW_KEYS, type Direction, directionBetween, distance, Grid } from "../view/grid";
import { Ladder } from "./ladder";

const THROW_KEYS: typeof ARROW_KEYS = { ...ARROW_KEYS, w: "U", s: "D", a: "L", d: "R" };
/** A pointer that moves this many pixels is swiping, not tapping. */
const SWIPE_PX = 24;

export class PlayMode implements Mode {
  private readonly ladder = new Ladder((board) => this.open(board));
  private readonly optimum = new Job("solve");
  private readonly hint = new Job("solve");
  private readonly generator = new Job("generate", (board) => {
    this.order = undefined;
    if (board === undefined) toast(text.generateFailed);
    else this.open(board);
  });
  /** The puzzle that the generator has been asked for. */
  private order: [side: number, throws: number, seed: number] | undefined;
  /** The throws that Redo would make, in order. */
  private undone = "";
  /** What has happened since the stone last moved. */
  private latest: { refused?: Step; wantsHint?: true; tookBack?: true } = {};
  private press: PointerEvent | undefined;

  constructor(private readonly view: BoardView) {
    for (const button of all("[data-throw]")) {
      button.addEventListener("click", () => this.throw(button.dataset.throw as Direction));
    }
    onClick("undo-throw", () => this.undo());
    onClick("redo-throw", () => this.redo());
    onClick("restart-game", () => this.restart());
    onClick("hint", () => this.askForHint());
    onClick("generate", () => this.generate());
    onClick("next", () => this.carryOn());
  }

  leave(): void {
    this.undone = "";
    this.latest = {};
    this.order = undefined;
  }

  keyAction(key: string): (() => void) | undefined {
    const direction = THROW_KEYS[key];
    if (direction) return () => this.throw(direction);
    return {
      z: () => this.undo(),
      Backspace: () => this.undo(),
      y: () => this.redo(),
      r: () => this.restart(),
      h: () => this.askForHint(),
      Enter: () => this.carryOn(),
    }[key];
  }

  pointer(event: PointerEvent): void {
    const { press } = this;
    if (event.type === "pointermove") return;
    this.press = event.type === "pointerdown" ? event : undefined;
    if (event.type !== "pointerup" || !press) return;

    const swiped =
      Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= SWIPE_PX;
    const from: Square = swiped ? this.view.locate(press) : this.view.stone;
    const to = this.view.locate(event);
    if (swiped || distance(from, to) > 0.5) this.throw(directionBetween(from, to));
  }

  draw(): void {
    const game = replay(state.board, state.moves);
    const { steps, position } = game;
    const ending = steps.at(-1)?.ending ?? "stopped";
    const level = this.ladder.find(state.board);
    const { width, height } = new Grid(position);

    this.optimum.ask(state.board);
    if (this.order) this.generator.ask(...this.order);
    if (this.latest.wantsHint && ending === "stopped") this.hint.ask(position);
    else this.hint.forget();

    const attempt = this.latest.refused;
    this.view.draw({ position, trail: steps, attempt, hint: this.hintedThrow() });
    if (level) showTitle(text.level(level.number), text.ladder[level.name].title);
    else showTitle(`${width} × ${height}`, text.freePlay);
    setText("throws", String(steps.length));
    setText("play-optimum", optimumScore(this.optimum));
    showStatus(this.hintMessage() ?? this.gameMessage(game));

    const onwards = this.ladder.after(state.board) ? text.nextLevel : text.newPuzzle;
    get("next").hidden = ending === "stopped";
    setText("next", ending === "goal" ? onwards : text.undo);
    setEnabled("undo-throw", steps.length > 0);
    setEnabled("restart-game", steps.length > 0);
    setEnabled("redo-throw", this.undone !== "");
    setEnabled("hint", ending !== "goal");
    this.ladder.draw(state.board);
  }

  private lastStep(): Step | undefined {
    return replay(state.board, state.moves).steps.at(-1);
  }

  private open(board: string): void {
    this.leave();
    this.generator.forget();
    update({ board, moves: "" });
    get("viewport").focus({ preventScroll: true });
    get("viewport").parentElement?.scrollIntoView({ block: "nearest" });
  }

  private throw(direction: Direction): void {
    const moves = state.moves + direction;
    const step = replay(state.board, moves).steps[state.moves.length];
    if (!step) return; // The game is over.
    if (step.ending === "blocked") {
      this.latest = { refused: step };
      redraw();
    } else {
      if (step.ending === "goal") this.ladder.recordWin(state.board, moves.length);
      this.latest = {};
      this.undone = this.undone.startsWith(direction) ? this.undone.slice(1) : "";
      update({ moves });
    }
    this.view.animate(step, "forwards");
  }

  private rewindTo(throws: number): void {
    this.undone = state.moves.slice(throws) + this.undone;
    this.latest = { tookBack: true };
    update({ moves: state.moves.slice(0, throws) });
  }

  private undo(): void {
    const step = this.lastStep();
    if (!step) return;
    this.rewindTo(state.moves.length - 1);
    this.view.animate(step, "backwards");
  }

  private redo(): void {
    if (this.undone) this.throw(this.undone[0] as Direction);
  }

  private restart(): void {
    if (state.moves) this.rewindTo(0);
  }

  /** The obvious next thing once a game has ended. */
  private carryOn(): void {
    const ending = this.lastStep()?.ending;
    if (ending === "fellOff") {
      this.undo();
      get("viewport").focus({ preventScroll: true });
    } else if (ending === "goal") {
      const next = this.ladder.after(state.board);
      if (next) this.open(next.board);
      else this.generate();
    }
  }

  private generate(): void {
    const chosen = (id: string): number => Number(byId(id, HTMLSelectElement).value);
    this.order = [chosen("size"), chosen("difficulty"), Math.floor(Math.random() * 2 ** 32)];
    redraw();
    get("viewport").parentElement?.scrollIntoView({ block: "nearest" });
  }

  private askForHint(): void {
    if (this.hint.phase === "cancelled") this.hint.forget();
    this.latest = { wantsHint: true };
    redraw();
  }

  private hintedThrow(): Direction | undefined {
    const answer = this.hint.result;
    return answer?.status === "solved" ? (answer.route[0] as Direction) : undefined;
  }

  private hintMessage(): Message | undefined {
    const [answer, direction] = [this.hint.result, this.hintedThrow()];
    if (answer?.status === "solved" && direction) {
      return [text.hintThrow(direction, answer.route.length), "warning"];
    }
    if (answer?.status === "gaveUp") return [text.gaveUp(answer.lowerBound), "warning"];
    if (answer || (this.latest.wantsHint && this.lastStep()?.ending === "fellOff")) {
      return [state.moves ? text.hintLost : text.noRoute, "bad"];
    }
    return undefined;
  }

  private gameMessage({ steps, position }: Game): Message {
    const step = this.latest.refused ?? steps.at(-1);
    if (this.latest.tookBack)
      return [text.tookBack(steps.length, new Grid(position).stone), "plain"];
    if (!step) {
      const level = this.ladder.find(state.board);
      return [level ? text.ladder[level.name].lesson : text.yourThrow, "plain"];
    }
    switch (step.ending) {
      case "blocked":
        return [text.refused(step.direction), "warning"];
      case "fellOff":
        return [text.fellOff(step.direction), "bad"];
      case "stopped":
        return [text.stopped(step.direction, step.to), "plain"];
      case "goal": {
        const answer = this.optimum.result;
        const optimum = answer?.status === "solved" ? answer.route.length : undefined;
        if (optimum === steps.length) return [text.wonPerfectly(optimum), "good"];
        return [text.won(steps.length) + (optimum ? text.canBeDoneIn(optimum) : ""), "good"];
      }
    }
  }
}
