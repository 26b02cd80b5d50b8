// Places the nodes of a tree, after Reingold and Tilford: each subtree is laid out alone, pushed up
// against its elder siblings, and has its parent centred above.

import type { TreeNode } from "../../bindings/curling_wasm.js";

/** More levels than this would be too small to read, so only those near the running call show. */
const MAX_LEVELS = 16;

export interface Placed {
  node: TreeNode;
  children: Placed[];
  /** How many of the node's descendants are not drawn. */
  folded: number;
  /** In columns: at first from its parent, and in the end from the left edge. */
  x: number;
  /** Counted from the top node that shows. */
  row: number;
}

export interface Layout {
  top: Placed;
  nodes: Placed[];
  columns: number;
  rows: number;
}

/** The leftmost and the rightmost column that a subtree takes in each row, from its root down. */
type Outline = [left: number, right: number][];

/** `nodes` lists each node before its descendants. */
export function layOut(nodes: TreeNode[]): Layout {
  const path = nest(nodes);
  // Two levels are kept free under the running call, for the calls that it has made.
  const top = path[Math.max(path.length + 2 - MAX_LEVELS, 0)];
  if (!top) throw new Error("a search tree has a root");
  const outline = arrange(top, 0);
  const left = Math.min(...outline.map(([left]) => left));
  const right = Math.max(...outline.map(([, right]) => right));
  top.x = -left;
  return { top, nodes: flatten(top), columns: right - left + 1, rows: outline.length };
}

/** Gives each node its children, and returns the present path. */
function nest(nodes: TreeNode[]): Placed[] {
  const [ancestors, path]: [Placed[], Placed[]] = [[], []];
  for (const node of nodes) {
    const placed = { node, children: [], folded: node.folded, x: 0, row: 0 };
    ancestors[node.depth - 1]?.children.push(placed);
    ancestors[node.depth] = placed;
    if (node.onPath) path.push(placed);
  }
  return path;
}

function arrange(parent: Placed, row: number): Outline {
  parent.row = row;
  if (row === MAX_LEVELS - 1) {
    parent.folded = descendants(parent);
    parent.children = [];
  }
  const below: Outline = parent.folded > 0 ? [[0, 0]] : [];
  for (const child of parent.children) {
    const outline = arrange(child, row + 1);
    const gaps = outline.map(([left], level) => (below[level]?.[1] ?? -Infinity) + 1 - left);
    child.x = Math.max(0, ...gaps);
    outline.forEach(([left, right], level) => {
      below[level] = [below[level]?.[0] ?? left + child.x, right + child.x];
    });
  }
  const middle = (parent.children.at(-1)?.x ?? 0) / 2;
  for (const child of parent.children) child.x -= middle;
  return [
    [0, 0],
    ...below.map(([left, right]): Outline[number] => [left - middle, right - middle]),
  ];
}

function descendants({ folded, children }: Placed): number {
  const call = ({ node }: Placed): number =>
    node.kind === "call" || node.kind === "cutOff" ? 1 : 0;
  return children.reduce((sum, child) => sum + call(child) + descendants(child), folded);
}

function flatten(parent: Placed): Placed[] {
  for (const child of parent.children) child.x += parent.x;
  return [parent, ...parent.children.flatMap(flatten)];
}
