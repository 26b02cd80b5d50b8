// The page's words, from the same Fluent catalogues as the command's. build.js derives `Gaps` from
// the English one, so a wrong name or a missing value is a type error.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Square } from "../bindings/curling_wasm.js";
import type { Gaps } from "../bindings/messages.js";
import type { Direction } from "./view/grid";

export const LANGUAGES = ["en", "zh", "ja"] as const;
export type Language = (typeof LANGUAGES)[number];

// build.js fills this in.
declare const CATALOGUES: Record<Language, string>;

type Id = keyof Gaps;
type Values<I extends Id> = [Gaps[I]] extends [never] ? [] : [Record<Gaps[I], string | number>];
/** A message with no gaps. */
export type Phrase = { [I in Id]: [Gaps[I]] extends [never] ? I : never }[Id];

const WAYS = { U: "page-up", D: "page-down", L: "page-left", R: "page-right" } as const;

let chosen: Language = "en";
let bundle = new FluentBundle(chosen);

export function language(): Language {
  return chosen;
}

export function setLanguage(code: Language): void {
  chosen = code;
  bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(CATALOGUES[code]));
}

export function say<I extends Id>(id: I, ...[values]: Values<I>): string {
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, values);
}

/** The sentences that apply, joined as the language joins them. */
export function sentences(...parts: (string | false | undefined)[]): string {
  const [head = "", ...rest] = parts.filter((part) => typeof part === "string");
  return rest.reduce((first, second) => say("page-sentences", { first, second }), head);
}

export function at({ row, column }: Square): string {
  return say("page-square", { row: row + 1, column: column + 1 });
}

export function way(direction: Direction): string {
  return say(WAYS[direction]);
}

export function digits(number: number): string {
  return number.toLocaleString(chosen);
}
