// A pack as an exercise sheet, with the answers on a page of their own. See style/sheet.css.

import { type Answer, svg } from "../../bindings/curling_wasm.js";
import { get, html } from "../dom";
import { boundsInWords } from "../optimum";
import { say, sentences } from "../text";
import { arrows, Grid } from "./grid";

/** A board with more squares a side than this gets a wider place. */
const SMALL_SIDE = 14;

export function drawSheet(boards: string[], answers: Answer[] | undefined): void {
  const large = boards
    .map((board) => new Grid(board))
    .some(({ width, height }) => Math.max(width, height) > SMALL_SIDE);
  const exercises = boards.map((board, index) => figure(index, svg(board, ""), html("p", "blank")));
  const solutions = boards.map((board, index) => {
    const answer = answers?.[index];
    const picture = svg(board, answer?.status === "solved" ? answer.route : "");
    return figure(index, picture, html("p", "", inWords(answer)));
  });
  get("sheet").className = large ? "large" : "";
  get("sheet").replaceChildren(
    html(
      "section",
      "exercises",
      html(
        "div",
        "heading",
        html("h2", "", "Curling 2.0"),
        html("p", "blank", say("page-sheet-name")),
      ),
      html("p", "", say("page-sheet-task")),
      ...exercises,
    ),
    html("section", "answers", html("h2", "", say("page-sheet-answers")), ...solutions),
  );
}

function figure(index: number, picture: string, caption: HTMLElement): HTMLElement {
  // The engine's picture is parsed, and not put in an <img>, which might load too late to print.
  const drawing = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  const heading = html("h3", "", say("page-board-number", { number: index + 1 }));
  return html("figure", "", heading, drawing, caption);
}

function inWords(answer: Answer | undefined): string {
  if (!answer) return say("page-unfinished");
  if (answer.status === "noRoute") return say("page-none");
  if (answer.status === "gaveUp")
    return sentences(boundsInWords(answer), answer.bestRoute && arrows(answer.bestRoute));
  return say("page-sheet-route", { count: answer.route.length, route: arrows(answer.route) });
}
