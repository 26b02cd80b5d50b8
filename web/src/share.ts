// Links for other people. Unlike the address, one never holds a finished game.

import { type Link, writeLink } from "../bindings/curling_wasm.js";
import { copy } from "./feedback";
import { isWon, linkTo } from "./saved";
import { place } from "./state";
import { say } from "./text";

export function share(link: Link): void {
  const confirmation = link.moves ? "page-link-copied-with-throws" : "page-link-copied";
  void copy(new URL(writeLink(link), location.href).href, say(confirmation));
}

export function sharePlace(): void {
  const { mode, boards, board, moves } = place;
  if (mode === "check") share({ ...linkTo([]), mode });
  else if (mode !== "play") share({ ...place, moves: "" });
  else if (boards.length > 1 || isWon(board, moves)) share(linkTo(boards));
  else share(linkTo(boards, moves));
}
