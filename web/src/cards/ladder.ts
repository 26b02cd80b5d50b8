// The levels, and how well each has been played.

import { type Level, levels } from "../../bindings/curling_wasm.js";
import { medal } from "../saved";
import { alone } from "../state";
import { say } from "../text";
import { drawNumbers } from "./numbers";

export function levelName({ name }: Level, number: number): string {
  return `${say("page-level", { number })} · ${say(`page-title-${name}`)}`;
}

export class Ladder {
  private readonly rungs = levels().map((level, index) => ({ ...level, number: index + 1 }));

  /** The level that has this board, if any does. */
  find(board: string): (Level & { number: number }) | undefined {
    return this.rungs.find((level) => level.board === board);
  }

  after(board: string): Level | undefined {
    const level = this.find(board);
    return level && this.rungs[level.number];
  }

  draw(): void {
    drawNumbers(
      "levels",
      this.rungs.map((level) => ({
        number: level.number,
        name: levelName(level, level.number),
        medal: medal(level),
        subject: alone(level.board),
      })),
    );
  }
}
