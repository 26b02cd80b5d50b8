// The levels, and how well each has been played.

import type { Level } from "../../bindings/curling_wasm.js";
import { constants } from "../engine";
import { medal } from "../saved";
import { alone } from "../state";
import { type Phrase, say } from "../text";
import { drawNumbers } from "./numbers";

/** The engine's tests see to it that every level has these words. */
export function levelInWords({ name, number }: Level): [string, title: string, lesson: string] {
  const words = (part: string): string => say(`page-${part}-${name}` as Phrase);
  return [say("page-level", { number }), words("title"), words("lesson")];
}

export function levelName(level: Level): string {
  return levelInWords(level).slice(0, 2).join(" · ");
}

export function drawLadder(): void {
  const buttons = constants.levels.map((level) => ({
    number: level.number,
    name: levelName(level),
    medal: medal(level),
    subject: alone(level.board),
  }));
  drawNumbers("levels", buttons);
}
