// The parts of the board's picture. Their colours are in style/board.css.

import type { Square, Step } from "../../bindings/curling_wasm.js";
import { svg } from "../dom";
import { type Direction, DIRECTIONS, type Grid, landing, obstacle, translate } from "./grid";

export function placed(square: Square, className: string, ...children: SVGElement[]): SVGElement {
  const group = svg("g", { class: className }, ...children);
  group.style.transform = translate(square);
  return group;
}

/** A picture of pictures.svg, on a square. */
export function piece(name: string, square: Square, className = ""): SVGElement {
  return placed(square, `${name} ${className}`, svg("use", { href: `#${name}` }));
}

export function ring(radius: number): SVGElement {
  return svg("circle", { class: "ring", r: radius });
}

export function outline(square: Square, className: string, ...children: SVGElement[]): SVGElement {
  const box = svg("rect", { x: -0.45, y: -0.45, width: 0.9, height: 0.9, rx: 0.14 });
  return placed(square, `outline ${className}`, box, ...children);
}

export function sheet({ width, height }: Grid): SVGElement {
  const slab = { x: -0.58, y: -0.58, width: width + 0.16, height: height + 0.16, rx: 0.2 };
  return svg(
    "g",
    {},
    svg("rect", { ...slab, class: "ice-side", height: height + 0.32 }),
    svg("rect", { ...slab, class: "ice" }),
    svg("rect", { x: -0.5, y: -0.5, width, height, rx: 0.13, fill: "url(#squares)" }),
  );
}

/** All the blocks as one patterned shape, since a board may have tens of thousands. */
export function blocks({ rows }: Grid): SVGElement {
  const runs = rows.flatMap((line, row) =>
    Array.from(line.matchAll(/#+/g), ({ index, 0: { length } }) => {
      return `M${index - 0.5} ${row - 0.5}h${length}v1h${-length}z`;
    }),
  );
  return svg("path", { class: "blocks", d: runs.join(""), fill: "url(#blocks)" });
}

export function track(step: Step, className: string): SVGElement {
  const [from, to] = [step.from, landing(step)];
  const d = `M${from.column} ${from.row}L${to.column} ${to.row}`;
  return svg("path", { class: className, d, pathLength: 1 });
}

/** Marks where a block stood, with the number of the throw that broke it. */
export function rubble(step: Step, nth: number): SVGElement {
  return outline(obstacle(step), "rubble", svg("text", { y: 7 }, String(nth)));
}

/** The whole board as a small picture. */
export function thumbnail(grid: Grid): SVGElement {
  const { width, height, stone, goal } = grid;
  const radius = Math.max(0.5, width / 16, height / 16);
  return svg(
    "svg",
    { class: "thumbnail", viewBox: `-.5 -.5 ${width} ${height}`, "aria-hidden": "true" },
    svg("rect", { class: "ice", x: -0.5, y: -0.5, width, height }),
    blocks(grid),
    svg("circle", { cx: goal.column, cy: goal.row, r: radius, fill: "#e23d4b" }),
    svg("circle", { cx: stone.column, cy: stone.row, r: radius, fill: "#f5a70a" }),
  );
}

/** Rings that help to find the stone and the goal on a board too large for the contest. */
export function halos({ width, height, goal }: Grid, stone: Square): SVGElement[] {
  const side = Math.max(width, height);
  const radius = 0.4 + side / 60;
  return side > 20
    ? [placed(goal, "halo red", ring(radius)), placed(stone, "halo", ring(radius))]
    : [];
}

export function hintArrow(stone: Square, direction: Direction): SVGElement {
  const arrow = piece("hint-arrow", stone);
  arrow.style.transform += ` rotate(${DIRECTIONS[direction].degrees}deg)`;
  return arrow;
}

/** A throw that was tried, and left the stone where it was. */
export function attempt(step: Step): SVGElement {
  if (step.ending === "blocked")
    return outline(obstacle(step), "refused", svg("use", { href: "#cross" }));
  const badge = piece(step.ending === "goal" ? "tick" : "cross", landing(step));
  return svg("g", { class: `attempt ${step.ending}` }, track(step, "probe"), badge);
}
