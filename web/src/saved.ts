// The user's own things, which are kept until the user deletes them. They are read from storage each
// time, so two tabs add to the same lists.

import { type Level, type Link, readLink, replay, writeLink } from "../bindings/curling_wasm.js";
import { constants } from "./engine";
import { isUnsaved, recall, remember } from "./storage";

/** A link that opens these boards in Play. */
export function linkTo(boards: string[], moves = ""): Link {
  return { mode: "play", boards, index: 0, moves, limit: constants.contestThrows, mistake: "none" };
}

export function sameBoards(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((board, index) => board === other[index]);
}

/** One thing of the user's. It is stored as `text`: its link, and then its name if it has one. */
export type Item = Link & { name: string; text: string };

const NAMED = "&name=";

/** A damaged text gives nothing. */
function parse(text: string): Item[] {
  const { link } = readLink(text.split(NAMED)[0] ?? "");
  const name = new URLSearchParams(text).get("name") ?? "";
  return link?.boards.length ? [{ ...link, name, text }] : [];
}

function format(link: Link, name = ""): string {
  return writeLink(link) + (name && `&${new URLSearchParams({ name }).toString()}`);
}

/** All the things of one kind. */
export class Collection {
  private stored = "";
  private items: Item[] = [];

  constructor(private readonly key: string) {
    // Otherwise a list that found no room would later be written over what another tab has saved.
    addEventListener("storage", ({ key, oldValue, newValue }) => {
      if (key !== `curling.${this.key}` || !isUnsaved(this.key)) return;
      const [before, after] = [oldValue?.split(" ") ?? [], newValue?.split(" ") ?? []];
      const ours = this.all().map(({ text }) => text);
      const kept = ours.filter((text) => after.includes(text) || !before.includes(text));
      this.write([
        ...after.filter((text) => !before.includes(text) && !ours.includes(text)),
        ...kept,
      ]);
    });
  }

  /** Newest first. An item that has not changed is the same object each time. */
  all(): Item[] {
    const stored = recall(this.key) ?? "";
    if (stored !== this.stored) {
      const known = new Map(this.items.map((item) => [item.text, item]));
      this.items = stored.split(" ").flatMap((text) => known.get(text) ?? parse(text));
      this.stored = stored;
    }
    return this.items;
  }

  find(boards: readonly string[], moves = ""): Item | undefined {
    return this.all().find((item) => item.moves === moves && sameBoards(item.boards, boards));
  }

  keep(boards: string[]): void {
    this.update(this.find(boards), linkTo(boards));
  }

  /**
   * Changes `old` into `next`, and touches nothing else. So a game or a drawing that began anywhere
   * else, such as in another tab or an old history entry, is added beside the saved one. Even an
   * equal item stays, since the changes may be only passing through it.
   */
  update(old: Item | undefined, next: Link | undefined): void {
    const texts = this.all().map(({ text }) => text);
    const replaced = texts.indexOf(old?.text ?? "");
    const others = texts.filter((_, index) => index !== replaced);
    this.write(next ? [format(next, old?.name), ...others] : others);
  }

  rename(item: Item, name: string): void {
    this.write(this.all().map(({ text }) => (text === item.text ? format(item, name) : text)));
  }

  delete(item: Item): void {
    this.write(this.all().flatMap(({ text }) => (text === item.text ? [] : text)));
  }

  private write(texts: string[]): void {
    remember(this.key, texts.join(" "));
  }
}

/** Boards that the user drew or pasted. */
export const drawings = new Collection("drawings");
export const puzzles = new Collection("puzzles");
export const packs = new Collection("packs");
/** Games that are begun and not won. A board may have several. */
export const games = new Collection("games");

/** What the user calls this board or pack, if anything. */
export function nameOf(boards: string[]): string {
  return (drawings.find(boards) ?? puzzles.find(boards) ?? packs.find(boards))?.name ?? "";
}

/** The throws of each game in progress on the board, newest first. */
export function gamesOn(board: string): string[] {
  return games.all().flatMap(({ boards, moves }) => (boards[0] === board ? moves : []));
}

export function isWon(board: string, moves: string): boolean {
  return replay(board, moves).steps.at(-1)?.ending === "goal";
}

export function keepGame(board: string, before: string, moves: string): void {
  const inProgress = moves !== "" && !isWon(board, moves);
  games.update(games.find([board], before), inProgress ? linkTo([board], moves) : undefined);
}

/** A pack's board that has no route is done without being played. */
const MEDALS = ["solved", "perfect", "no-route"] as const;
export type Medal = (typeof MEDALS)[number];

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
  return MEDALS.find((medal) => medal === saved);
}

export function award(subject: Level | string, won: Medal): void {
  const held = medal(subject);
  if (held !== "perfect" && held !== won) remember(medalKey(subject), won);
}

export function levelWith(board: string): Level | undefined {
  return constants.levels.find((level) => level.board === board);
}

export function firstUnsolvedLevel(): string {
  return (constants.levels.find((level) => !medal(level)) ?? constants.levels[0])?.board ?? "";
}
