// The URL fragment: #v=1&mode=play&board=4x1-2013&moves=RR. See docs/page.md.

import { judgeFormat, read, replay } from "../bindings/curling_wasm.js";

const VERSION = "1";
export const MODES = ["play", "edit", "watch"] as const;

export interface State {
  mode: (typeof MODES)[number];
  /** The board before any throw, in the grid format. */
  board: string;
  /** The throws so far. Only the last can have won or fallen off, and none was refused. */
  moves: string;
}

/** What could be saved from a link, and what was wrong with the rest. */
export interface Link {
  state?: State;
  problem?: "linkDamaged" | "linkVersion" | "linkMoves";
}

export function writeLink({ mode, board, moves }: State): string {
  return `#v=${VERSION}&mode=${mode}&board=${writeBoard(board)}${moves && `&moves=${moves}`}`;
}

export function readLink(fragment: string): Link {
  if (fragment.length <= 1) return {};
  const fields = new URLSearchParams(fragment.slice(1));
  const version = fields.get("v") ?? "";
  if (version !== VERSION)
    return { problem: /^\d+$/.test(version) ? "linkVersion" : "linkDamaged" };

  const board = readBoard(fields.get("board") ?? "");
  if (board === undefined) return { problem: "linkDamaged" };

  const mode = MODES.find((name) => name === fields.get("mode")) ?? "play";
  const written = fields.get("moves") ?? "";
  const moves = replay(board, written.replace(/[^UDLR].*/s, ""))
    .steps.filter((step) => step.ending !== "blocked")
    .map((step) => step.direction)
    .join("");
  return { state: { mode, board, moves }, problem: moves === written ? undefined : "linkMoves" };
}

function writeBoard(board: string): string {
  const [size = "", ...rows] = judgeFormat(board).trimEnd().split("\n").slice(0, -1);
  return [size.replace(" ", "x"), ...rows].join("-").replaceAll(" ", "");
}

// The reader forgives much, so a board counts only if it would be written the same way again.
function readBoard(text: string): string | undefined {
  const file = text.replace("x", " ").replaceAll("-", "\n");
  return read(new TextEncoder().encode(file), "link").boards.find(
    (board) => writeBoard(board) === text,
  );
}
