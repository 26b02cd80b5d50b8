// Edit. The engine makes every change, so the board is valid at every moment.

import * as engine from "../../bindings/curling_wasm.js";
import type { Square } from "../../bindings/curling_wasm.js";
import { all, byId, get, onClick, setText } from "../dom";
import { constants } from "../engine";
import {
  copy,
  download,
  type Message,
  showScores,
  showStatus,
  showTitle,
  toast,
} from "../feedback";
import { NumberField } from "../field";
import { pixelsApart } from "../input";
import { Job } from "../job";
import { boundsInWords, Optimum } from "../optimum";
import { nameOf } from "../saved";
import { type Mode, place, redraw, redrawSoon } from "../state";
import { at, language, say, sentences } from "../text";
import type { BoardView } from "../view/board";
import { ARROW_KEYS, Grid, rounded, shifted } from "../view/grid";
import { Revisions } from "./revisions";
import { type Brush, Stroke } from "./stroke";

/** A board of up to this many squares is solved during a stroke as well as after it. */
const LIVE_SQUARES = 1024;
/** A press that has wobbled by less than this many pixels is still a click, on one square. */
const WOBBLE_PX = { finger: 8, mouse: 4 };

export class EditMode implements Mode {
  private readonly width = new NumberField("width", (width) => this.resize({ width }));
  private readonly height = new NumberField("height", (height) => this.resize({ height }));
  private readonly showRoute = byId("show-route", HTMLInputElement);
  private readonly optimum = new Optimum();
  // A job of its own, so that cancelling the count does not take the optimum away.
  private readonly uniqueness = new Job("isUnique");
  private readonly revisions = new Revisions();
  private stroke: Stroke | undefined;
  /** The press that began the stroke, until it has become a drag. */
  private press: PointerEvent | undefined;
  /** The keyboard's place on the board. It shows once a key has been used. */
  private cursor: Square | undefined;

  constructor(private readonly view: BoardView) {
    this.showRoute.addEventListener("change", redraw);
    onClick("clear", () => this.revisions.startAfresh(place.board.replaceAll("#", ".")));
    onClick("copy-judge", () => void copy(engine.judgeFormat(place.board), say("page-copied")));
    onClick("copy-grid", () => void copy(place.board, say("page-copied")));
    onClick("download", () => this.download());
  }

  leave(): void {
    this.stroke = undefined;
  }

  keyAction(key: string, held: boolean): (() => void) | undefined {
    const grid = new Grid(place.board);
    const cursor = this.cursor ?? grid.stone;
    const direction = ARROW_KEYS[key];
    if (direction) {
      return () => {
        const next = shifted(cursor, direction);
        this.cursor = grid.at(next) ? next : cursor;
        get("viewport").focus();
        this.view.keepInSight(this.cursor);
        redraw();
      };
    }
    if (key === "z") return () => this.revisions.undo();
    if (key === "y") return () => this.revisions.redo();

    const chosen = brushFor(grid, cursor);
    const brush = ({ " ": chosen, Enter: chosen, s: "start", g: "goal" } as const)[key];
    if (!brush) return undefined;
    return () => {
      this.cursor = cursor;
      this.view.keepInSight(cursor);
      if (!held) this.revisions.revise(new Stroke(brush, cursor).on(place.board));
    };
  }

  pointer(event: PointerEvent): void {
    if (event.type === "pointerdown") {
      const [grid, point] = [new Grid(place.board), this.view.locate(event)];
      const under = grid.at(rounded(point));
      const brush = under === "start" || under === "goal" ? under : brushFor(grid, rounded(point));
      this.stroke = new Stroke(brush, point);
      this.press = event;
      this.cursor = undefined;
    }
    const { stroke, press } = this;
    const wobble = event.pointerType === "touch" ? WOBBLE_PX.finger : WOBBLE_PX.mouse;
    if (!stroke) return;
    if (event.type === "pointerup" || event.type === "pointercancel") {
      this.stroke = undefined;
      this.revisions.revise(event.type === "pointerup" ? stroke.on(place.board) : place.board);
    } else if (!press || pixelsApart(press, event) >= wobble) {
      this.press = undefined;
      stroke.extend(this.view.locate(event));
      redrawSoon();
    }
  }

  draw(): void {
    const board = this.stroke?.on(place.board) ?? place.board;
    const grid = new Grid(board);
    const solved = grid.width * grid.height <= LIVE_SQUARES ? board : place.board;
    this.optimum.ask(solved);
    if (this.optimum.route === undefined) this.uniqueness.forget();
    else this.uniqueness.ask(solved);

    const under = this.cursor && grid.at(this.cursor);
    if (!under) this.cursor = undefined;
    this.view.draw({
      position: board,
      steady: true,
      plan: engine.replay(board, solved === board ? this.shownRoute() : "").steps,
      unproved: this.optimum.route === undefined,
      highlight: this.cursor && { square: this.cursor, as: "cursor" },
    });
    showTitle(this.optimum.withDifficulty(grid.size), nameOf(place.boards) || say("page-editor"));
    showScores(
      [say("page-optimum"), this.optimum.score()],
      [say("page-unique"), this.uniquenessScore()],
    );
    showStatus(this.message());
    setText("rating", this.ratingInWords());
    const where = this.cursor &&
      under && { square: at(this.cursor), content: say(`page-${under}`) };
    setText("cursor", where ? say("page-cursor-at", where) : "");
    this.width.show(grid.width, constants.maxSide);
    this.height.show(grid.height, constants.maxSide);
    this.revisions.draw();
  }

  private resize(change: { width?: number; height?: number }): void {
    const grid = new Grid(place.board);
    const { width = grid.width, height = grid.height } = change;
    const board = engine.resize(place.board, width, height);
    if (board === undefined) toast(say("page-bad-size", { max: constants.maxSide }));
    else this.revisions.revise(board);
  }

  private shownRoute(): string {
    const { answer, route } = this.optimum;
    const best = answer.status === "gaveUp" ? answer.bestRoute : route;
    return this.showRoute.checked ? (best ?? "") : "";
  }

  private download(): void {
    const route = this.shownRoute();
    const unproved = route !== "" && this.optimum.route === undefined;
    const note = unproved ? say("page-not-proved") : "";
    download("curling.svg", engine.svg(place.board, route, note, language()), "image/svg+xml");
    if (unproved) toast(say("page-saved-unproved"));
    else if (this.showRoute.checked && route === "") toast(say("page-saved-without-route"));
  }

  private uniquenessScore(): string {
    const { result, phase } = this.uniqueness;
    if (result !== undefined) return say(result ? "page-yes" : "page-no");
    if (phase === "idle") return "–";
    return phase === "running" ? "…" : "?";
  }

  private ratingInWords(): string {
    const { rating } = this.optimum;
    if (!rating) return "";
    return say("page-rating", { ...rating, level: say(`page-${rating.difficulty}`) });
  }

  private message(): Message {
    const { answer, searching } = this.optimum;
    if (answer.status === "noRoute") return [say("page-no-route"), "bad"];
    if (answer.status === "gaveUp") {
      const known = answer.lowerBound > 1 || answer.bestRoute !== undefined;
      const state = say(searching ? "page-looking" : "page-unfinished");
      return [sentences(state, known && boundsInWords(answer)), "plain"];
    }
    const unique = this.uniqueness.result;
    const [count, limit] = [answer.route.length, constants.contestThrows];
    const words = sentences(
      say("page-solvable", { count }),
      unique !== undefined && say(unique ? "page-one-route" : "page-several-routes"),
      count > limit && say("page-over-limit", { limit }),
    );
    return [words, unique ? "good" : "plain"];
  }
}

/** The chosen brush, except that the block brush takes away a block that is already there. */
function brushFor(grid: Grid, square: Square): Brush {
  const brush = all("#brushes :checked")[0]?.getAttribute("value") as Brush;
  return brush === "block" && grid.at(square) === "block" ? "ice" : brush;
}
