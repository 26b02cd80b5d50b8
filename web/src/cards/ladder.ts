// The levels, and how well each has been played.

import { type Level, type LevelName, levels } from "../../bindings/curling_wasm.js";
import { gamesOn, medal } from "../saved";
import { alone, place } from "../state";
import { type Phrase, say } from "../text";
import { drawNumbers } from "./numbers";

export const LEVEL_WORDS: Record<LevelName, [title: Phrase, lesson: Phrase]> = {
  slide: ["page-title-slide", "page-lesson-slide"],
  edge: ["page-title-edge", "page-lesson-edge"],
  through: ["page-title-through", "page-lesson-through"],
  runUp: ["page-title-run-up", "page-lesson-run-up"],
  back: ["page-title-back", "page-lesson-back"],
  once: ["page-title-once", "page-lesson-once"],
  sample: ["page-title-sample", "page-lesson-sample"],
  detour: ["page-title-detour", "page-lesson-detour"],
  ten: ["page-title-ten", "page-lesson-ten"],
  packIce: ["page-title-pack-ice", "page-lesson-pack-ice"],
  openWater: ["page-title-open-water", "page-lesson-open-water"],
  glacier: ["page-title-glacier", "page-lesson-glacier"],
};

export function levelName({ name }: Level, number: number): string {
  return `${say("page-level", { number })} · ${say(LEVEL_WORDS[name][0])}`;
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
        mark: medal(level) ?? (gamesOn(level.board).length > 0 ? "begun" : undefined),
        current: place.boards.length === 1 && level.board === place.board,
        subject: () => alone(level.board),
      })),
    );
  }
}
