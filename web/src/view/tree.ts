// The search tree's picture, in the page and as a slide. Its colours and fonts are attributes, and
// not style rules, so that the downloaded file looks the same in any program.

import type { Link, Mistake, Snapshot, TreeNode } from "../../bindings/curling_wasm.js";
import { byId, get, html, svg } from "../dom";
import { digits, language, type Phrase, say } from "../text";
import { arrows, DIRECTIONS } from "./grid";
import { type Layout, layOut, type Placed } from "./tree-layout";

const [COLUMN, ROW, RADIUS, RULER] = [34, 36, 11, 26];
const [INK, FAINT, LINE] = ["#11263b", "#50667c", "#a9bacb"];
const [PATH, BEST, CUT] = ["#f5a70a", "#168a4e", "#d2303f"];
const FONT = { "font-family": "Helvetica, Arial, sans-serif", "text-anchor": "middle" };
const PEN = { "stroke-linecap": "round", "stroke-linejoin": "round" };
/** In the page the tree is scaled within these bounds, and past them it scrolls. */
const [MIN_SCALE, MAX_SCALE] = [0.65, 1.15];
const SLIDE = { width: 1280, height: 720 };

export class TreeView {
  private readonly picture = byId("tree", SVGSVGElement);
  private drawn = "";

  draw({ tree, event }: Snapshot, mistake: Mistake): void {
    const key = JSON.stringify([tree, mistake, language(), event.kind === "done"]);
    if (key === this.drawn) return;
    this.drawn = key;

    const layout = layOut(tree);
    const [width, height] = size(layout);
    this.picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
    const fitted = `min(100cqw, 100cqh * ${width / height})`;
    this.picture.style.width = `clamp(${width * MIN_SCALE}px, ${fitted}, ${width * MAX_SCALE}px)`;
    this.picture.replaceChildren(drawing(layout));
    get("legend").replaceChildren(
      ...legend(mistake).map(([symbol, words]) => {
        return html("li", "", svg("svg", { viewBox: "-16 -16 32 32", ...PEN }, symbol), say(words));
      }),
    );

    // The view follows the running call, and in the end shows the best route's goal.
    const mark = event.kind === "done" ? "onBest" : "onPath";
    const followed = layout.nodes.findLast(({ node }) => node[mark]);
    const [view, scale] = [get("tree-view"), this.picture.getBoundingClientRect().width / width];
    const [x, y] = followed ? centre(followed) : [width / 2, 0];
    view.scrollTo(x * scale - view.clientWidth / 2, y * scale - view.clientHeight / 2);
  }
}

/** A 16:9 SVG file, with a title and a legend. */
export function slide(
  { tree, nodes, cutOffs, best }: Snapshot,
  { limit, mistake }: Pick<Link, "limit" | "mistake">,
): string {
  const layout = layOut(tree);
  const [width, height] = size(layout);
  const scale = Math.min(1200 / width, 540 / height, 2.2);
  const transform = `translate(${(SLIDE.width - width * scale) / 2} ${386 - (height * scale) / 2}) scale(${scale})`;
  const fault = mistake !== "none" && say(`page-${mistake}`);
  const title = [say("page-depth-first-search"), fault].filter(Boolean).join(" · ");
  // A long route would run off the slide, so it gives way to its length.
  const route = best && best.length > 16 ? best.length : best ? arrows(best) : "–";
  const caption = say("page-tree-caption", { nodes, cutOffs, limit, best: route });
  const keys = legend(mistake).map(([symbol, words], index, { length }) => {
    const label = svg("text", { x: 22, y: 6, "font-size": 18, "text-anchor": "start" }, say(words));
    return svg("g", { transform: `translate(${70 + (index * 1160) / length} 686)` }, symbol, label);
  });
  const picture = svg(
    "svg",
    { ...SLIDE, viewBox: `0 0 ${SLIDE.width} ${SLIDE.height}`, fill: INK, ...FONT, ...PEN },
    svg("title", {}, title),
    svg("rect", { ...SLIDE, fill: "#fff" }),
    svg("text", { x: SLIDE.width / 2, y: 56, "font-size": 34, "font-weight": "bold" }, title),
    svg("text", { x: SLIDE.width / 2, y: 92, "font-size": 20, fill: FAINT }, caption),
    svg("g", { transform }, drawing(layout)),
    ...keys,
  );
  return `${new XMLSerializer().serializeToString(picture)}\n`;
}

function size({ columns, rows }: Layout): [number, number] {
  return [RULER + columns * COLUMN + 6, rows * ROW];
}

function centre({ x, node }: Placed): [number, number] {
  return [RULER + (x + 0.5) * COLUMN, (node.depth + 0.5) * ROW];
}

function drawing({ nodes, rows }: Layout): SVGElement {
  // The throws made so far stand down the left side.
  const ruler = Array.from({ length: rows }, (_, row) => {
    const where = { x: RULER / 2, y: (row + 0.5) * ROW + 4, "font-size": 12, fill: FAINT };
    return svg("text", where, String(row));
  });
  const edges = nodes.flatMap((parent) =>
    parent.children.flatMap((child) =>
      edge(`M${centre(parent).join()}L${centre(child).join()}`, child.node),
    ),
  );
  const marks = nodes.map((placed) => {
    const { kind, folded } = placed.node;
    const below =
      folded > 0 && svg("g", { transform: `translate(0 ${RADIUS + 11})` }, fold(folded));
    const transform = `translate(${centre(placed).join()})`;
    return svg("g", { transform, class: kind }, below, symbol(placed.node));
  });
  return svg("g", { ...FONT, ...PEN }, ...ruler, ...edges, ...marks);
}

function edge(d: string, { onPath, onBest }: Partial<TreeNode>): SVGElement[] {
  const lines = [
    onBest && svg("path", { d, stroke: BEST, "stroke-width": onPath ? 9 : 5, class: "best" }),
    onPath && svg("path", { d, stroke: PATH, "stroke-width": 4, class: "path" }),
  ].filter((line) => line instanceof SVGElement);
  return lines.length > 0 ? lines : [svg("path", { d, stroke: LINE, "stroke-width": 1.5 })];
}

/** A disc with the throw's arrow. The kinds differ in shape too, for a slide printed in grey. */
function symbol({ kind, direction, onPath, onBest }: Partial<TreeNode>): SVGElement {
  const [fill, stroke, arrow] = (
    {
      call: [onPath ? "#ffd873" : "#fff", onBest ? BEST : FAINT, INK],
      cutOff: [onPath ? "#ffd873" : "#ffe5e7", CUT, CUT],
      visited: ["#eef4f9", FAINT, FAINT],
      goal: [BEST, BEST, "#fff"],
    } as const
  )[kind ?? "call"];
  const disc = svg("circle", { r: RADIUS, fill, stroke, "stroke-width": onBest ? 2.5 : 1.5 });
  if (kind === "visited") disc.setAttribute("stroke-dasharray", "1 4");
  const pen = { fill: "none", stroke: arrow, "stroke-width": 1.8 };
  const transform = `rotate(${DIRECTIONS[direction ?? "R"].degrees})`;
  const inside = direction
    ? svg("path", { d: "M-5 0H5M1-4 5 0 1 4", transform, ...pen })
    : svg("circle", { r: 3.5, fill: arrow });
  const bar =
    kind === "cutOff" && svg("path", { d: "M-9 14.5H9", stroke: CUT, "stroke-width": 2.5 });
  return svg("g", {}, disc, inside, bar);
}

/** A triangle that stands for a subtree, over the number of its nodes. */
function fold(count?: number): SVGElement {
  const triangle = svg("path", { d: "M0-11 12 8H-12Z", fill: "#dbe6f0", stroke: LINE });
  if (count === undefined) return triangle;
  const short = count.toLocaleString(language(), { notation: "compact" });
  const label = svg("text", { y: 21, "font-size": 12, fill: INK }, short);
  return svg("g", { class: "fold" }, svg("title", {}, digits(count)), triangle, label);
}

function legend(mistake: Mistake): [SVGElement, Phrase][] {
  const line = (marks: Partial<TreeNode>): SVGElement => svg("g", {}, ...edge("M-12 0H12", marks));
  const keys: [SVGElement, Phrase][] = [
    [line({ onPath: true }), "page-tree-path"],
    [line({ onBest: true }), "page-best-route"],
    [symbol({ kind: "goal" }), "page-goal"],
    [symbol({ kind: "cutOff" }), "page-tree-cut-off"],
    [fold(), "page-tree-folded"],
  ];
  if (mistake === "visitedFlag") keys.push([symbol({ kind: "visited" }), "page-tree-visited"]);
  return keys;
}
