// Where the user is. This is the page's one model of state:
//
//   address  <-->  place  -->  screen
//                    |           ^
//                    +-> saved --+
//
// The place is all that a link holds. Only `go`, `amend` and `followAddress` change it, and each
// ends in `arrive`, which redraws the whole screen. No control keeps a copy of the board.

import { type Link, type LinkProblem, readLink, writeLink } from "../bindings/curling_wasm.js";
import { firstUnsolvedLevel, gamesOn, linkTo, medal, packs } from "./saved";

export interface Mode {
  /** Brings the whole mode up to date. It may be called at any time. */
  draw(): void;
  /** Called before a move to another place, even one in the same mode. */
  leave(): void;
  /** What a key does here, if anything. Letters are in lower case. `held` marks a key's repeats. */
  keyAction(key: string, held: boolean): (() => void) | undefined;
  pointer?(event: PointerEvent): void;
  /** Takes text pasted outside any box, or a dropped file's. Without this, it is read as boards. */
  paste?(text: string): void;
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

export function inPack(boards: string[], index: number): Subject {
  return { boards, index, moves: "" };
}

export function alone(board: string): Subject {
  return inPack([board], 0);
}

/** A pack at the first board that is not done. */
export function resumed(boards: string[]): Subject {
  const index = boards.findIndex((board) => !medal(board));
  return inPack(boards, Math.max(index, 0));
}

/** Where a link leads when it is newly opened. A pack that it holds is kept. */
export function opened(link: Link): Link {
  if (link.boards.length === 0) return { ...link, ...alone(firstUnsolvedLevel()) };
  if (link.boards.length === 1) return link;
  packs.keep(link.boards);
  return link.mode === "play" && link.index === 0 ? { ...link, ...resumed(link.boards) } : link;
}

/** The throws to play on from: the link's own, unless a saved game has gone further that way. */
function latestMoves({ mode, boards, index, moves }: Link): string {
  const saved = mode === "play" ? gamesOn(boards[index] ?? "") : [];
  return saved.includes(moves) ? moves : (saved.find((game) => game.startsWith(moves)) ?? moves);
}

export function start(app: Pick<Mode, "draw" | "leave">): void {
  followAddress();
  screen = app;
  addEventListener("popstate", followAddress);
  // Another tab has saved something.
  addEventListener("storage", catchUp);
  redraw();
}

/** Moves to another level, board or mode. Back returns. */
export function go(change: Partial<Link>): void {
  const next = { ...place, ...change };
  next.moves = latestMoves(next);
  screen?.leave();
  writeAddress(next, "pushState");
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

function catchUp(): void {
  const moves = latestMoves(place);
  if (moves === place.moves) {
    redrawSoon();
  } else {
    screen?.leave();
    amend({ moves });
  }
}

function followAddress(): void {
  clearTimeout(retryTimer);
  screen?.leave();
  // A copy of the page that Share has made brings its own link.
  const fragment = location.hash || document.documentElement.dataset.link;
  // A damaged address is left as it is, so that it can still be read and mended.
  const reading = fragment ? readLink(fragment) : undefined;
  problem = reading?.problem;
  const link = reading?.link ?? linkTo([]);
  const isPack = link.boards.length > 1;
  const visited: unknown = history.state;
  const next = isPack && typeof visited === "string" ? { ...link, moves: visited } : opened(link);
  const moves = latestMoves(next);
  if (isPack || (!problem && moves !== next.moves))
    writeAddress({ ...next, moves }, "replaceState");
  arrive({ ...next, moves });
}

function writeAddress(link: Link, method: "pushState" | "replaceState"): void {
  clearTimeout(retryTimer);
  problem = undefined;
  const fragment = writeLink(link);
  try {
    // A pack's link never holds throws, which would give a solution away. Its history entry does.
    history[fragment === location.hash ? "replaceState" : method](link.moves, "", fragment);
  } catch {
    // Browsers ration address changes. Some throw, and some ignore the call.
  }
  if (location.hash !== fragment || history.state !== link.moves) {
    retryTimer = window.setTimeout(() => writeAddress(link, method), RETRY_MS);
  }
}

function arrive(link: Link): void {
  place = { ...link, board: link.boards[link.index] ?? "" };
  redraw();
}
