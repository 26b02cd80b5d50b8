// One moment of the textbook search: in words, on the board, on the stack and in its code.

import type { Link, Mistake, Snapshot, Step } from "../../bindings/curling_wasm.js";
import { all, get, html } from "../dom";
import type { Message } from "../feedback";
import { at, say, sentences, way } from "../text";
import type { Scene } from "../view/board";
import { DIRECTIONS, Grid, obstacle } from "../view/grid";

/** `rightAnswer` is the real solver's, with -1 for no route, once it is known. */
export function narrate(
  { event, stack, best }: Snapshot,
  { limit, mistake }: Pick<Link, "limit" | "mistake">,
  rightAnswer: number | undefined,
): Message {
  const nth = stack.length + 1;
  switch (event.kind) {
    case "start":
      return [say(mistake === "none" ? "page-search-start" : "page-mistake-start"), "plain"];
    case "throw":
      return tried(event.step, nth);
    case "visited": {
      const { direction, to } = event.step;
      return [say("page-tried-visited", { way: way(direction), square: at(to) }), "bad"];
    }
    case "cutOff":
      if (best) return [say("page-cut-by-best", { nth, best: best.length }), "warning"];
      return [say("page-cut-by-limit", { limit }), "warning"];
    case "return": {
      const block = at(obstacle(event.step));
      if (mistake === "noPutBack") return [say("page-not-put-back", { block }), "bad"];
      return [say("page-put-back", { block }), "restored"];
    }
    case "done":
      if (mistake !== "none") return verdict(best?.length ?? -1, rightAnswer);
      if (best) return [say("page-search-done", { count: best.length }), "good"];
      return [say("page-search-failed", { limit }), "bad"];
  }
}

function tried(step: Step, count: number): Message {
  const values = { way: way(step.direction), block: at(obstacle(step)), count };
  return [say(`page-tried-${step.ending}`, values), step.ending === "goal" ? "good" : "plain"];
}

function verdict(answer: number, right: number | undefined): Message {
  const done = say("page-mistake-done", { answer });
  if (right === undefined) return [done, "plain"];
  if (right === answer) return [sentences(done, say("page-mistake-lucky")), "warning"];
  return [sentences(done, say("page-mistake-wrong", { answer: right })), "bad"];
}

export function scene({ event, position, stack, flags }: Snapshot, mistake: Mistake): Scene {
  const scene: Scene = { position, trail: stack, flags };
  if (event.kind === "throw" && event.step.ending !== "stopped") scene.attempt = event.step;
  if (event.kind === "visited") scene.attempt = event.step;
  if (event.kind === "cutOff")
    scene.highlight = { square: new Grid(position).stone, as: "cut-off" };
  if (event.kind === "return") {
    const as = mistake === "noPutBack" ? "missing" : "restored";
    scene.highlight = { square: obstacle(event.step), as };
  }
  return scene;
}

export function drawStack({ event, stack, position }: Snapshot, board: string): void {
  const frames = stack.map((step, index) => frame(step, index + 1, ""));
  if (event.kind === "return") frames.push(frame(event.step, stack.length + 1, "popped"));
  if (frames.length === 0) {
    const count = board.split("#").length - position.split("#").length;
    const words = count > 0 ? say("page-blocks-missing", { count }) : say("page-empty-stack");
    frames.push(html("li", "note", words));
  }
  get("stack").replaceChildren(...frames);
}

/** One throw on the stack. Its number is also on the board, where its block stood. */
function frame(step: Step, nth: number, className: string): HTMLElement {
  const { arrow } = DIRECTIONS[step.direction];
  const item = html("li", className, html("small", "", String(nth)), arrow);
  item.title = tried(step, nth)[0];
  return item;
}

export function drawCode({ event }: Snapshot, mistake: Mistake): void {
  const line = event.kind === "throw" ? event.step.ending : event.kind;
  get("code").dataset.mistake = mistake;
  for (const item of all("#code li"))
    item.setAttribute("aria-current", String(item.dataset.line === line));
}
