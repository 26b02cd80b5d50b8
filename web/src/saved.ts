// The user's own things, which no move to another place may lose. They are read from storage each
// time, so two tabs add to the same lists.

import {
  type Level,
  levels,
  limits,
  type Link,
  readLink,
  replay,
  writeLink,
} from "../bindings/curling_wasm.js";
import { recall, remember } from "./storage";

/** A link that opens these boards in Play. */
export function linkTo(boards: string[], moves = ""): Link {
  return { mode: "play", boards, index: 0, moves, limit: limits().contestThrows, mistake: "none" };
}

export function sameBoards(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((board, index) => board === other[index]);
}

/** The newest few of one kind of thing. Each is stored as a link, so damaged ones are left out. */
class Recent {
  private links = new Map<string, Link>();

  constructor(
    private readonly key: string,
    private readonly capacity: number,
  ) {}

  /** Newest first. */
  all(): Link[] {
    return [...this.read().values()];
  }

  find(boards: readonly string[]): Link | undefined {
    return this.all().find((link) => sameBoards(link.boards, boards));
  }

  /** Puts `link` first, in place of any other with its boards. */
  keep(link: Link): void {
    this.write([writeLink(link), ...this.without(link.boards)]);
  }

  drop(boards: readonly string[]): void {
    this.write(this.without(boards));
  }

  private without(boards: readonly string[]): string[] {
    const others = [...this.read()].filter(([, link]) => !sameBoards(link.boards, boards));
    return others.map(([fragment]) => fragment);
  }

  private write(fragments: string[]): void {
    remember(this.key, fragments.slice(0, this.capacity).join(" "));
  }

  private read(): Map<string, Link> {
    const entries = (recall(this.key) ?? "").split(" ").flatMap((fragment) => {
      const link = this.links.get(fragment) ?? readLink(fragment).link;
      return link?.boards.length ? [[fragment, link] as const] : [];
    });
    return (this.links = new Map(entries));
  }
}

/** Boards that the user drew or pasted. */
export const drawings = new Recent("drawings", 8);
export const puzzles = new Recent("puzzles", 1);
export const packs = new Recent("packs", 3);
/** Games that are begun and not won. */
export const games = new Recent("games", 50);

export function savedMoves(board: string): string {
  return games.find([board])?.moves ?? "";
}

export function isWon(board: string, moves: string): boolean {
  return replay(board, moves).steps.at(-1)?.ending === "goal";
}

export function keepGame(board: string, moves: string): void {
  if (moves === "" || isWon(board, moves)) games.drop([board]);
  else games.keep(linkTo([board], moves));
}

export type Medal = "solved" | "perfect";

/** Where a medal is stored: under a level's name, or under a hash (FNV-1a) of any other board. */
function medalKey(subject: Level | string): string {
  if (typeof subject !== "string") return `level.${subject.name}`;
  let hash = 0x811c9dc5;
  for (let i = 0; i < subject.length; i++)
    hash = Math.imul(hash ^ subject.charCodeAt(i), 0x1000193);
  return `board.${subject.length}.${hash >>> 0}`;
}

export function medal(subject: Level | string): Medal | undefined {
  const saved = recall(medalKey(subject));
  return saved === "solved" || saved === "perfect" ? saved : undefined;
}

export function award(subject: Level | string, won: Medal): void {
  if (medal(subject) !== "perfect") remember(medalKey(subject), won);
}

export function firstUnsolvedLevel(): string {
  const ladder = levels();
  return (ladder.find((level) => !medal(level)) ?? ladder[0])?.board ?? "";
}
