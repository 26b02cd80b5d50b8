// Where the user is. This is the page's one model of state:
//
//   address  <-->  place  -->  screen
//                    |           ^
//                    +-> saved --+
//
// The place is all that a link holds. Only `go`, `amend` and `followAddress` change it, and each
// ends in `arrive`, which saves what must not be lost and redraws the whole screen. No control keeps
// a copy of the board.

import { type Link, type LinkProblem, readLink, writeLink } from "../bindings/curling_wasm.js";
import { firstUnsolvedLevel, keepGame, linkTo, medal, packs, savedMoves } from "./saved";

export interface Mode {
  /** Brings the whole mode up to date. It may be called at any time. */
  draw(): void;
  /** Called before a move to another place, even one in the same mode. */
  leave(): void;
  /** What a key does here, if anything. Letters are in lower case. `held` marks a key's repeats. */
  keyAction(key: string, held: boolean): (() => void) | undefined;
  pointer?(event: PointerEvent): void;
  /** Takes text pasted outside any box. Without this, the text is read as boards. */
  paste?(text: string): void;
  /** Takes a file dropped on the page. Without this, it is read as boards. */
  drop?(file: File): void;
}

/** One board or a pack, the board that is open, and the throws made on it. */
export type Subject = Pick<Link, "boards" | "index" | "moves">;

/** `board` is `boards[index]`, before any throw, in the grid format. */
export let place: Readonly<Link & { board: string }>;
/** What is wrong with the address, until the page writes another. */
export let problem: LinkProblem | undefined;

const RETRY_MS = 1000;
let screen: Pick<Mode, "draw" | "leave"> | undefined;
let frame: number | undefined;
let retryTimer: number | undefined;

/** A board of a pack, with the game that was in progress on it. */
export function inPack(boards: string[], index: number): Subject {
  return { boards, index, moves: savedMoves(boards[index] ?? "") };
}

export function alone(board: string): Subject {
  return inPack([board], 0);
}

/** A pack at its first unsolved board. */
export function resumed(boards: string[]): Subject {
  return inPack(
    boards,
    Math.max(
      boards.findIndex((board) => !medal(board)),
      0,
    ),
  );
}

export function start(app: Pick<Mode, "draw" | "leave">): void {
  followAddress();
  screen = app;
  addEventListener("popstate", followAddress);
  // Another tab has saved something.
  addEventListener("storage", redraw);
  redraw();
}

/** Moves to another level, board or mode. Back returns. */
export function go(change: Partial<Link>): void {
  const next = { ...place, ...change };
  screen?.leave();
  writeAddress(next, writeLink(next) === writeLink(place) ? "replaceState" : "pushState");
  arrive(next);
}

/** Changes the present place, as a throw or a stroke does, with no new history entry. */
export function amend(change: Partial<Link>): void {
  const next = { ...place, ...change };
  writeAddress(next, "replaceState");
  arrive(next);
}

export function redraw(): void {
  screen?.draw();
}

/** For events that may come faster than the screen can show them. */
export function redrawSoon(): void {
  frame ??= requestAnimationFrame(() => {
    frame = undefined;
    redraw();
  });
}

function followAddress(): void {
  clearTimeout(retryTimer);
  screen?.leave();
  // A damaged address is left as it is, so that it can still be read and mended.
  const reading = location.hash ? readLink(location.hash) : undefined;
  problem = reading?.problem;
  const link = reading?.link ?? linkTo([]);
  if (link.boards.length === 0) {
    arrive({ ...link, ...alone(firstUnsolvedLevel()) });
  } else if (link.boards.length === 1) {
    arrive(link);
  } else if (typeof history.state === "string") {
    arrive({ ...link, moves: history.state });
  } else {
    // A pack's link, newly opened.
    const resumes = link.mode === "play" && link.index === 0;
    const next = { ...link, ...(resumes ? resumed(link.boards) : inPack(link.boards, link.index)) };
    writeAddress(next, "replaceState");
    arrive(next);
  }
}

function writeAddress(link: Link, method: "pushState" | "replaceState"): void {
  clearTimeout(retryTimer);
  problem = undefined;
  const fragment = writeLink(link);
  try {
    // A pack's link never holds throws, which would give a solution away. Its history entry does.
    history[method](link.moves, "", fragment);
  } catch {
    // Browsers ration address changes. Some throw, and some ignore the call.
  }
  if (location.hash !== fragment || history.state !== link.moves) {
    retryTimer = window.setTimeout(() => writeAddress(link, method), RETRY_MS);
  }
}

function arrive(link: Link): void {
  const board = link.boards[link.index] ?? "";
  place = { ...link, board };
  if (link.boards.length > 1) packs.keep(linkTo(link.boards));
  // An old history entry, or someone's link, must not replace the user's own game.
  if (link.moves && !savedMoves(board)) keepGame(board, link.moves);
  redraw();
}
