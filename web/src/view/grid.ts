// Where things are drawn. One unit is one square, and a square's centre is at (column, row).

import type { Square, Step } from "../../bindings/curling_wasm.js";

export type Direction = Step["direction"];

export const DIRECTIONS = {
  U: { x: 0, y: -1, degrees: -90, arrow: "↑" },
  D: { x: 0, y: 1, degrees: 90, arrow: "↓" },
  L: { x: -1, y: 0, degrees: 180, arrow: "←" },
  R: { x: 1, y: 0, degrees: 0, arrow: "→" },
} as const;

export const ARROW_KEYS: Partial<Record<string, Direction>> = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
};

/** The engine's grid text, laid out for drawing. */
export class Grid {
  readonly rows: string[];
  readonly width: number;
  readonly height: number;
  readonly stone: Square;
  readonly goal: Square;

  constructor(board: string) {
    this.rows = board.trimEnd().split("\n");
    this.width = board.indexOf("\n");
    this.height = this.rows.length;
    const find = (symbol: string): Square => {
      const index = board.indexOf(symbol);
      return { row: Math.floor(index / (this.width + 1)), column: index % (this.width + 1) };
    };
    this.stone = find("S");
    this.goal = find("G");
  }

  get size(): string {
    return `${this.width} × ${this.height}`;
  }

  /** What `square` shows, or undefined if it is off the board. */
  at({ row, column }: Square): "ice" | "block" | "start" | "goal" | undefined {
    const symbol = this.rows[row]?.[column];
    if (symbol === undefined) return undefined;
    return ({ "#": "block", S: "start", G: "goal" } as const)[symbol] ?? "ice";
  }
}

/** The square that a point lies on. */
export function rounded({ row, column }: Square): Square {
  return { row: Math.round(row), column: Math.round(column) };
}

/** A route's letters as arrows. */
export function arrows(route: string): string {
  return Array.from(route, (letter) => DIRECTIONS[letter as Direction].arrow).join(" ");
}

export function shifted({ row, column }: Square, direction: Direction, distance = 1): Square {
  const { x, y } = DIRECTIONS[direction];
  return { row: row + y * distance, column: column + x * distance };
}

/** The block that a throw ran into. */
export function obstacle(step: Step): Square {
  return shifted(step.to, step.direction);
}

/** Where the stone is drawn after a throw: in the water, if it fell off. */
export function landing(step: Step): Square {
  return step.ending === "fellOff" ? shifted(step.to, step.direction, 0.96) : step.to;
}

/** The direction in which `to` mostly lies from `from`. */
export function directionBetween(from: Square, to: Square): Direction {
  const [x, y] = [to.column - from.column, to.row - from.row];
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "R" : "L";
  return y > 0 ? "D" : "U";
}

export function distance(from: Square, to: Square): number {
  return Math.hypot(to.column - from.column, to.row - from.row);
}

/** A CSS transform to the centre of `square`. */
export function translate({ row, column }: Square): string {
  return `translate(${column}px, ${row}px)`;
}
