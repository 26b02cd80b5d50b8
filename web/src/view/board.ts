// Draws a scene on the stage, and tells where on the board a pointer is.

import type { Square, Step } from "../../bindings/curling_wasm.js";
import { byId, get, html, onClick, setText, svg } from "../dom";
import { at, language, say } from "../text";
import { type Direction, Grid, landing } from "./grid";
import { type Actors, animateTakeBack, animateThrow } from "./motion";
import * as shapes from "./shapes";

/** Squares of water around the ice, at least. A large board has more, since its squares are small. */
const MARGIN = 0.9;
/** A board with more squares a side than this can be magnified. */
const MAGNIFY_OVER = 12;
/** Listing a large board's blocks is slow, so it waits until the board has stopped changing. */
const LIST_AFTER_MS = 300;

export interface Scene {
  /** The blocks, the stone and the goal, in the grid format. */
  position: string;
  /** The throws that led here. If the last won or fell off, the stone is drawn at its end. */
  trail?: Step[];
  /** A route from here, drawn over the blocks that it would break. */
  plan?: Step[];
  /** A magnified view stays where the user scrolled it, and does not follow the stone. */
  steady?: boolean;
  /** The plan is only the best so far. */
  unproved?: boolean;
  /** Squares that a search has marked as visited. */
  flags?: Square[];
  attempt?: Step;
  hint?: Direction;
  highlight?: { square: Square; as: "cursor" | "restored" | "missing" | "cut-off" };
}

export class BoardView {
  /** Where the stone is drawn. */
  stone: Square = { row: 0, column: 0 };
  private readonly picture = byId("board", SVGSVGElement);
  private drawn = "";
  private listTimer: number | undefined;
  private actors: Actors | undefined;

  constructor() {
    onClick("magnify", () => {
      this.magnify(!get("viewport").classList.contains("magnified"));
      this.keepInSight(this.stone);
    });
  }

  /** Drawing the same scene again changes nothing, and so lets an animation finish. */
  draw(scene: Scene): void {
    const key = JSON.stringify([scene, language()]);
    if (key === this.drawn) return;
    this.drawn = key;

    const { trail = [], plan = [], flags = [], attempt, hint, highlight } = scene;
    const grid = new Grid(scene.position);
    this.fit(grid);
    const last = trail.at(-1);
    this.stone = last ? landing(last) : grid.stone;

    const [trailTracks, trailMarks] = route(trail, "track");
    const [planTracks, planMarks] = route(plan, "track planned", trail.length);
    planTracks.classList.toggle("unproved", scene.unproved === true);
    const stone = shapes.piece("stone", this.stone, last?.ending);
    const ripples = last?.ending === "fellOff" ? [shapes.piece("ripples", this.stone)] : [];
    const effects = svg("g", {});
    const layers = [
      shapes.sheet(grid),
      shapes.piece("goal", grid.goal),
      ...flags.map((square) => shapes.piece("flag", square)),
      trailTracks,
      trailMarks,
      shapes.blocks(grid),
      planTracks,
      planMarks,
      attempt && shapes.attempt(attempt),
      ...ripples,
      effects,
      stone,
      ...shapes.halos(grid, this.stone),
      hint && shapes.hintArrow(this.stone, hint),
      highlight && shapes.outline(highlight.square, highlight.as),
    ];
    this.picture.replaceChildren(...layers.filter((layer) => layer !== undefined));

    const newestMark = last?.ending === "stopped" ? trailMarks.lastElementChild : null;
    const marks = newestMark ? [newestMark] : ripples;
    this.actors = { stone, effects, track: trailTracks.lastElementChild, marks };
    if (!scene.steady) this.keepInSight(highlight?.square ?? this.stone);
    const { width, height, goal } = grid;
    const where = { stone: at(last?.to ?? grid.stone), goal: at(goal) };
    setText("summary", say("page-summary", { width, height, ...where }));
    clearTimeout(this.listTimer);
    this.listTimer = window.setTimeout(() => listBlocks(grid), LIST_AFTER_MS);
  }

  /** Animates the throw that led to the scene just drawn, or that was taken back to reach it. */
  animate(step: Step, way: "forwards" | "backwards"): void {
    if (!this.actors || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    (way === "forwards" ? animateThrow : animateTakeBack)(step, this.actors);
  }

  /** Where a pointer is, in squares and fractions of one. */
  locate({ clientX, clientY }: PointerEvent): Square {
    const toBoard = this.picture.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    return { row: y, column: x };
  }

  keepInSight({ row, column }: Square): void {
    const viewport = get("viewport");
    if (!viewport.classList.contains("magnified")) return;
    const at = new DOMPoint(column, row).matrixTransform(this.picture.getScreenCTM() ?? undefined);
    const { x, y, width, height } = viewport.getBoundingClientRect();
    const [right, below] = [at.x - x - width / 2, at.y - y - height / 2];
    if (Math.abs(right) > width * 0.45 || Math.abs(below) > height * 0.45) {
      viewport.scrollBy(right, below);
    }
  }

  private fit({ width, height }: Grid): void {
    const side = Math.max(width, height);
    const margin = Math.max(MARGIN, side / 30);
    const [across, down] = [width + 2 * margin, height + 2 * margin];
    this.picture.setAttribute("viewBox", `${-0.5 - margin} ${-0.5 - margin} ${across} ${down}`);
    get("viewport").style.setProperty("--side", String(side));
    get("viewport").style.setProperty("--across", String(across));
    get("viewport").style.setProperty("--down", String(down));

    get("magnify").hidden = side <= MAGNIFY_OVER;
    if (side <= MAGNIFY_OVER) this.magnify(false);
  }

  private magnify(on: boolean): void {
    get("viewport").classList.toggle("magnified", on);
    get("magnify").setAttribute("aria-pressed", String(on));
  }
}

/** A layer of tracks, and a layer of numbers for the blocks that break, after `before` throws. */
function route(steps: Step[], className: string, before = 0): [SVGElement, SVGElement] {
  const tracks = svg("g", { class: className });
  const marks = svg("g", { class: `${className}-marks` });
  steps.forEach((step, index) => {
    tracks.append(shapes.track(step, ""));
    if (step.ending === "stopped") marks.append(shapes.rubble(step, before + index + 1));
  });
  return [tracks, marks];
}

/** The blocks in words, for a screen reader. */
function listBlocks({ rows }: Grid): void {
  const lines = rows.flatMap((line, row) => {
    const columns = Array.from(line.matchAll(/#/g), ({ index }) => index + 1);
    return columns.length > 0
      ? [html("li", "", say("page-blocks-in-row", { row: row + 1, columns: columns.join(", ") }))]
      : [];
  });
  get("rows").replaceChildren(...lines);
}
