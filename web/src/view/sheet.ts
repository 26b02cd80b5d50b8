// A pack as an exercise sheet, with the answers on pages of their own. See style/sheet.css.

import { type Answer, svg } from "../../bindings/curling_wasm.js";
import { get, html } from "../dom";
import { constants } from "../engine";
import { boundsInWords } from "../optimum";
import { nameOf } from "../saved";
import { language, say, sentences } from "../text";
import { arrows, Grid } from "./grid";

/** A page holds twelve boards of up to this many squares a side, or six larger ones. */
const SMALL_SIDE = 14;
/** About the room for figures on a page, and the part of each that its words take. */
const ROOM_MM = { width: 186, height: 235, words: 18 };

export function drawSheet(boards: string[], answers: Answer[] | undefined): void {
  const [across, down] = arrangement(boards.map((board) => new Grid(board)));
  const pages = (className: string, heading: HTMLElement[], figures: HTMLElement[]) =>
    Array.from({ length: Math.ceil(figures.length / (across * down)) }, (_, page) => {
      const top = html("div", "top", ...heading.map((part) => part.cloneNode(true)));
      const first = page * across * down;
      return html("section", className, top, ...figures.slice(first, first + across * down));
    });
  const exercises = boards.map((board, index) => figure(index, board, "", html("p", "blank")));
  const solutions = boards.map((board, index) => {
    const answer = answers?.[index];
    const route = answer?.status === "solved" ? answer.route : "";
    return figure(index, board, route, html("p", "", inWords(answer)));
  });
  const title = html("h2", "", nameOf(boards) || "Curling 2.0");
  const name = html("div", "heading", title, html("p", "blank", say("page-sheet-name")));
  get("sheet").style.setProperty("--across", String(across));
  get("sheet").style.setProperty("--down", String(down));
  get("sheet").replaceChildren(
    ...pages("exercises", [name, html("p", "", say("page-sheet-task"))], exercises),
    ...pages("answers", [html("h2", "", say("page-sheet-answers"))], solutions),
  );
}

/** The figures across and down a page that make the squares largest, on the fewest pages. */
function arrangement(grids: Grid[]): [across: number, down: number] {
  const width = Math.max(...grids.map((grid) => grid.width));
  const height = Math.max(...grids.map((grid) => grid.height));
  const pages = Math.ceil(grids.length / (Math.max(width, height) > SMALL_SIDE ? 6 : 12));
  const down = (across: number): number => Math.ceil(grids.length / pages / across);
  // A picture's margins take about one more square.
  const square = (across: number): number =>
    Math.min(
      ROOM_MM.width / across / (width + 1),
      (ROOM_MM.height / down(across) - ROOM_MM.words) / (height + 1),
    );
  const across = [1, 2, 3].reduce((best, other) => (square(other) > square(best) ? other : best));
  return [across, down(across)];
}

function figure(index: number, board: string, route: string, caption: HTMLElement): HTMLElement {
  // The engine's picture is parsed, and not put in an <img>, which might load too late to print.
  const picture = svg(board, route, "", language());
  const drawing = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  const heading = html("h3", "", say("page-board-number", { number: index + 1 }));
  return html("figure", "", heading, drawing, caption);
}

function inWords(answer: Answer | undefined): string {
  if (!answer) return say("page-unfinished");
  if (answer.status === "noRoute") return say("page-none");
  const limit = constants.contestThrows;
  const solved = answer.status === "solved";
  const [fewest, route] = solved
    ? [answer.route.length, answer.route]
    : [answer.lowerBound, answer.bestRoute ?? ""];
  const words = solved
    ? say("page-sheet-route", { count: fewest, route: arrows(route) })
    : sentences(boundsInWords(answer), arrows(route));
  return fewest > limit ? `${words}\n${say("page-over-limit", { limit })}` : words;
}
