// The levels, and how well each has been played.

import { type Level, levels } from "../../bindings/curling_wasm.js";
import { get, html } from "../dom";
import { text } from "../settings";
import { recall, remember } from "../storage";

type Medal = "solved" | "perfect";

function medal({ name }: Level): Medal | undefined {
  const saved = recall(`level.${name}`);
  return saved === "solved" || saved === "perfect" ? saved : undefined;
}

export function firstUnsolvedBoard(): string {
  const ladder = levels();
  return (ladder.find((level) => !medal(level)) ?? ladder[0])?.board ?? "";
}

export class Ladder {
  private readonly rungs = levels().map((level, index) => {
    return { ...level, number: index + 1, button: html("button", "", String(index + 1)) };
  });

  constructor(open: (board: string) => void) {
    for (const { button, board } of this.rungs) {
      button.addEventListener("click", () => open(board));
      get("levels").append(button);
    }
  }

  /** The level that has this board, if any does. */
  find(board: string): (Level & { number: number }) | undefined {
    return this.rungs.find((level) => level.board === board);
  }

  after(board: string): Level | undefined {
    const level = this.find(board);
    return level && this.rungs[level.number];
  }

  recordWin(board: string, throws: number): void {
    const level = this.find(board);
    if (!level || medal(level) === "perfect") return;
    remember(`level.${level.name}`, throws === level.optimum ? "perfect" : "solved");
  }

  draw(board: string): void {
    for (const level of this.rungs) {
      const { button, number, name } = level;
      const won = medal(level);
      const label = [text.level(number), text.ladder[name].title, won && text[won]];
      button.className = won ?? "";
      button.title = label.filter(Boolean).join(" · ");
      button.setAttribute("aria-label", button.title);
      button.setAttribute("aria-current", String(level.board === board));
    }
  }
}
