// The page's own engine, run in Node, to read addresses and to say what the screen should show.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as engine from "../bindings/curling_wasm.js";

// A long search reports its bounds through this.
Object.assign(globalThis, { postMessage: () => undefined });
engine.initSync({
  module: readFileSync(new URL("../bindings/curling_wasm_bg.wasm", import.meta.url)),
});

export { engine };

export const PAGE = new URL("../../dist/index.html", import.meta.url).href;

/** A link of version 1, which is easy to write by hand. */
export function link(mode: string, board: string, moves = ""): string {
  return `#v=1&mode=${mode}&board=${board}${moves && `&moves=${moves}`}`;
}

export function linked(address: string): engine.Link {
  const { link } = engine.readLink(address);
  assert.ok(link, `${address} is no link`);
  return link;
}

/** A board in the grid format, as a link of version 1 writes it. */
export function digits(board: string): string {
  const rows = board.trimEnd().split("\n");
  const coded = rows.map((row) => row.replace(/./g, (symbol) => String(".#SG".indexOf(symbol))));
  return [`${board.indexOf("\n")}x${rows.length}`, ...coded].join("-");
}

/** The other way round. */
export function grid(board: string): string {
  return linked(link("play", board)).boards.join();
}

export function packLink(boards: string[], mode: engine.Link["mode"] = "play"): string {
  return engine.writeLink({
    mode,
    boards: boards.map(grid),
    index: 0,
    moves: "",
    limit: 10,
    mistake: "none",
  });
}
