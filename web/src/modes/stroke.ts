// A drag of the brush. It holds squares and no board, so it applies to whichever board is open.

import { paint, type Square } from "../../bindings/curling_wasm.js";
import { distance, rounded } from "../view/grid";

export type Brush = "block" | "ice" | "start" | "goal";

export class Stroke {
  /** A row, a column, a row, a column... */
  private readonly squares: number[] = [];

  constructor(
    private readonly brush: Brush,
    private at: Square,
  ) {
    this.extend(at);
  }

  /** A fast pointer skips squares, so the line between its reports is filled in. */
  extend(to: Square): void {
    const from = this.at;
    const samples = Math.max(Math.ceil(distance(from, to)), 1);
    for (let sample = 1; sample <= samples; sample++) {
      const between = (start: number, end: number): number =>
        start + ((end - start) * sample) / samples;
      const { row, column } = rounded({
        row: between(from.row, to.row),
        column: between(from.column, to.column),
      });
      if (row >= 0 && column >= 0) this.squares.push(row, column);
    }
    this.at = to;
  }

  on(board: string): string {
    return paint(board, Uint32Array.from(this.squares), this.brush);
  }
}
