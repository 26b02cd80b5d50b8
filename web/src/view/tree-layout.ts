// Places the nodes of a tree, after Reingold and Tilford: each subtree is laid out alone, pushed up
// against its elder siblings, and has its parent centred above.

import type { TreeNode } from "../../bindings/curling_wasm.js";

export interface Placed {
  node: TreeNode;
  children: Placed[];
  /** In columns: at first from its parent, and in the end from the left edge. */
  x: number;
}

export interface Layout {
  nodes: Placed[];
  columns: number;
  rows: number;
}

/** The leftmost and the rightmost column that a subtree takes in each row, from its root down. */
type Outline = [left: number, right: number][];

/** `nodes` lists each node before its descendants. */
export function layOut(nodes: TreeNode[]): Layout {
  const root = nest(nodes);
  const outline = arrange(root);
  const left = Math.min(...outline.map(([left]) => left));
  const right = Math.max(...outline.map(([, right]) => right));
  root.x = -left;
  return { nodes: flatten(root), columns: right - left + 1, rows: outline.length };
}

/** Gives each node its children, and returns the root. */
function nest(nodes: TreeNode[]): Placed {
  const ancestors: Placed[] = [];
  for (const node of nodes) {
    const placed = { node, children: [], x: 0 };
    ancestors[node.depth - 1]?.children.push(placed);
    ancestors[node.depth] = placed;
  }
  if (!ancestors[0]) throw new Error("a search tree has a root");
  return ancestors[0];
}

function arrange(parent: Placed): Outline {
  const below: Outline = parent.node.folded > 0 ? [[0, 0]] : [];
  for (const child of parent.children) {
    const outline = arrange(child);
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

function flatten(parent: Placed): Placed[] {
  for (const child of parent.children) child.x += parent.x;
  return [parent, ...parent.children.flatMap(flatten)];
}
