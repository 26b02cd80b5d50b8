// Edit. The engine makes every change, so the board is valid at every moment.

import * as engine from "../../bindings/curling_wasm.js";
import type { Brush, Square } from "../../bindings/curling_wasm.js";
import { all, byId, get, onClick, setEnabled, setText } from "../dom";
import { copy, type Message, optimumScore, showStatus, showTitle, toast } from "../feedback";
import { Job } from "../job";
import { text } from "../settings";
import { type Mode, redraw, state, update } from "../state";
import type { BoardView } from "../view/board";
import { ARROW_KEYS, distance, Grid, shifted } from "../view/grid";
import { PasteBox } from "./paste";

/** A drag in progress. It becomes one change, and one step of undo, when the pointer lifts. */
interface Stroke {
  brush: Brush;
  board: string;
  at: Square;
}

export class EditMode implements Mode {
  private readonly limits = engine.limits();
  private readonly width = byId("width", HTMLInputElement);
  private readonly height = byId("height", HTMLInputElement);
  private readonly showRoute = byId("show-route", HTMLInputElement);
  private readonly pasteBox = new PasteBox((board) => this.commit(board));
  private readonly optimum = new Job("solve");
  private readonly uniqueness = new Job("isUnique");
  private readonly past: string[] = [];
  private readonly future: string[] = [];
  /** The board when the editor was last left. If another is opened meanwhile, Undo returns to it. */
  private left: string | undefined;
  private stroke: Stroke | undefined;
  /** The keyboard's place on the board. It shows once a key has been used. */
  private cursor: Square | undefined;
  /** The size that the inputs were last set to. They are left alone while it holds. */
  private sizeShown = "";

  constructor(private readonly view: BoardView) {
    for (const input of [this.width, this.height]) {
      input.max = String(this.limits.maxSide);
      input.addEventListener("change", () => this.resize());
    }
    this.showRoute.addEventListener("change", redraw);
    onClick("undo-edit", () => this.travel(this.past, this.future));
    onClick("redo-edit", () => this.travel(this.future, this.past));
    onClick("clear", () => this.commit(engine.clear(state.board)));
    onClick("copy-judge", () => void copy(engine.judgeFormat(state.board), text.copied));
    onClick("copy-grid", () => void copy(state.board, text.copied));
    onClick("download", () => this.download());
  }

  leave(): void {
    this.left = state.board;
    this.stroke = undefined;
    this.cursor = undefined;
  }

  keyAction(key: string): (() => void) | undefined {
    const grid = new Grid(state.board);
    const cursor = this.cursor ?? grid.stone;
    const direction = ARROW_KEYS[key];
    if (direction) {
      return () => {
        const next = shifted(cursor, direction);
        this.cursor = grid.at(next) ? next : cursor;
        get("viewport").focus();
        redraw();
      };
    }
    if (key === "z") return () => this.travel(this.past, this.future);
    if (key === "y") return () => this.travel(this.future, this.past);

    const chosen = this.brushFor(grid, cursor);
    const brush = ({ " ": chosen, Enter: chosen, s: "start", g: "goal" } as const)[key];
    if (!brush || document.activeElement !== get("viewport")) return undefined;
    return () => {
      this.cursor = cursor;
      this.commit(paint(state.board, cursor, brush));
    };
  }

  pointer(event: PointerEvent): void {
    const at = this.view.locate(event);
    if (event.type === "pointerdown") {
      const grid = new Grid(state.board);
      const under = grid.at(rounded(at));
      const brush =
        under === "start" || under === "goal" ? under : this.brushFor(grid, rounded(at));
      this.stroke = { brush, board: state.board, at };
      this.cursor = undefined;
    }
    const { stroke } = this;
    if (!stroke) return;
    if (event.type === "pointerup" || event.type === "pointercancel") {
      this.stroke = undefined;
      this.commit(event.type === "pointerup" ? stroke.board : state.board);
    } else {
      extend(stroke, at);
      redraw();
    }
  }

  draw(): void {
    if (this.left !== undefined && this.left !== state.board) this.keepForUndo(this.left);
    this.left = undefined;

    const board = this.stroke?.board ?? state.board;
    const grid = new Grid(board);
    if (this.cursor && !grid.at(this.cursor)) this.cursor = undefined;

    const solved = this.optimum.ask(board)?.status === "solved";
    if (solved) this.uniqueness.ask(board);
    else this.uniqueness.forget();

    this.view.draw({
      position: board,
      plan: engine.replay(board, this.shownRoute()).steps,
      highlight: this.cursor && { square: this.cursor, as: "cursor" },
    });
    const size = `${grid.width} × ${grid.height}`;
    showTitle(size, text.editor);
    if (size !== this.sizeShown) {
      this.sizeShown = size;
      this.width.valueAsNumber = grid.width;
      this.height.valueAsNumber = grid.height;
    }
    setText("edit-optimum", optimumScore(this.optimum));
    setText("unique", this.uniquenessScore());
    showStatus(this.message());
    const under = this.cursor && grid.at(this.cursor);
    setText("cursor", this.cursor && under ? text.cursorAt(this.cursor, text[under]) : "");
    setEnabled("undo-edit", this.past.length > 0);
    setEnabled("redo-edit", this.future.length > 0);
    this.pasteBox.draw();
  }

  /** The chosen brush, except that the block brush takes away a block that is already there. */
  private brushFor(grid: Grid, square: Square): Brush {
    const brush = all("#brushes :checked")[0]?.getAttribute("value") as Brush;
    return brush === "block" && grid.at(square) === "block" ? "ice" : brush;
  }

  private commit(board: string): void {
    if (board === state.board) {
      redraw();
      return;
    }
    this.keepForUndo(state.board);
    update({ board, moves: "" });
  }

  private keepForUndo(board: string): void {
    this.past.push(board);
    this.future.length = 0;
  }

  private travel(from: string[], to: string[]): void {
    const board = from.pop();
    if (board === undefined) return;
    to.push(state.board);
    update({ board, moves: "" });
  }

  private resize(): void {
    const valid = this.width.validity.valid && this.height.validity.valid;
    const [width, height] = [this.width.valueAsNumber, this.height.valueAsNumber];
    const board = valid ? engine.resize(state.board, width, height) : undefined;
    if (board === undefined) toast(text.badSize(this.limits.maxSide));
    this.sizeShown = "";
    this.commit(board ?? state.board);
  }

  private shownRoute(): string {
    const answer = this.optimum.result;
    return this.showRoute.checked && answer?.status === "solved" ? answer.route : "";
  }

  private download(): void {
    const picture = engine.svg(state.board, this.shownRoute());
    const link = document.createElement("a");
    link.href = `data:image/svg+xml,${encodeURIComponent(picture)}`;
    link.download = "curling.svg";
    link.click();
  }

  private uniquenessScore(): string {
    const { result, phase } = this.uniqueness;
    if (result !== undefined) return result ? text.yes : text.no;
    if (phase === "idle") return "–";
    return phase === "running" ? "…" : "?";
  }

  private message(): Message {
    const answer = this.optimum.result;
    if (!answer) return [this.optimum.phase === "running" ? text.looking : text.unknown, "plain"];
    if (answer.status === "noRoute") return [text.noRoute, "bad"];
    if (answer.status === "gaveUp") return [text.gaveUp(answer.lowerBound), "warning"];

    const unique = this.uniqueness.result;
    const { contestThrows } = this.limits;
    const sentences = [
      text.solvable(answer.route.length),
      unique !== undefined && (unique ? text.oneRoute : text.severalRoutes),
      answer.route.length > contestThrows && text.overLimit(contestThrows),
    ];
    return [sentences.filter(Boolean).join(""), unique ? "good" : "plain"];
  }
}

function rounded({ row, column }: Square): Square {
  return { row: Math.round(row), column: Math.round(column) };
}

/** The painted board, or the same one if the engine refuses. */
function paint(board: string, { row, column }: Square, brush: Brush): string {
  return engine.paint(board, row, column, brush) ?? board;
}

function extend(stroke: Stroke, to: Square): void {
  const { brush, at: from } = stroke;
  stroke.at = to;
  if (brush === "start" || brush === "goal") {
    // From the board as it was, so that the piece does not wipe out the blocks that it crosses.
    const { row, column } = rounded(to);
    stroke.board = engine.paint(state.board, row, column, brush) ?? stroke.board;
    return;
  }
  // A fast pointer skips squares, so the line between its reports is filled in.
  const samples = Math.max(Math.ceil(distance(from, to)), 1);
  for (let sample = 1; sample <= samples; sample++) {
    const between = (start: number, end: number): number =>
      start + ((end - start) * sample) / samples;
    const square = { row: between(from.row, to.row), column: between(from.column, to.column) };
    stroke.board = paint(stroke.board, rounded(square), brush);
  }
}
