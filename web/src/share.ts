// Links for other people. Unlike the address, one never holds a finished game.

import { type Link, writeLink } from "../bindings/curling_wasm.js";
import { all, byId, get } from "./dom";
import { copy, download } from "./feedback";
import { isWon, linkTo } from "./saved";
import { place } from "./state";
import { say } from "./text";

/** The page as it is on disk, before any of the user's things are drawn in it. */
const blank = document.documentElement.cloneNode(true) as HTMLElement;

export function share(link: Link): void {
  const fragment = writeLink(link);
  if (location.protocol.startsWith("http")) {
    const confirmation = link.moves ? "page-link-copied-with-throws" : "page-link-copied";
    void copy(new URL(fragment, location.href).href, say(confirmation));
    return;
  }
  // Nobody else can open the address of a file on this disk.
  get("share-code").onclick = () => {
    void copy(say("page-share-message", { code: fragment }), say("page-copied"));
  };
  get("share-file").onclick = () => {
    blank.dataset.link = fragment;
    // eslint-disable-next-line no-restricted-properties -- It is only read.
    download("curling.html", `<!doctype html>\n${blank.outerHTML}`, "text/html");
  };
  // Check has no boards to paste.
  for (const part of all("#share-code, #share-code + p")) part.hidden = link.boards.length === 0;
  byId("share-dialog", HTMLDialogElement).showModal();
}

export function sharePlace(): void {
  const { mode, boards, index, board, moves } = place;
  if (mode === "check") share({ ...linkTo([]), mode });
  else if (mode !== "play") share({ ...place, moves: "" });
  else share({ ...linkTo(boards, isWon(board, moves) || boards.length > 1 ? "" : moves), index });
}
