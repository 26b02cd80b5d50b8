// Boards for the tests, as a link writes them.

import { readFileSync } from "node:fs";
import { digits, engine } from "./engine";

/** The 6 x 6 board of the contest's sample. Its one shortest route is DLUR. */
export const SAMPLE = "6x6-100210-110000-000003-000000-100001-011111";

/** Three boards: won by RR, with no route, and won by LL. */
export const PACK = ["4x1-2013", "3x1-213", "4x1-3102"];

/** Won by RD. After RL it is lost, and the stone can still be thrown left three more times. */
export const TRAP = "7x2-1110201-0000030";

/**
 * A board that keeps even a fast solver busy, since it is hard in two ways at once. The stone must
 * dig across a large, dense field, where no position can stand in for another. Beyond it is a tunnel
 * of 40 blocks, and a false shortcut that needs one block to stop the stone twice. Lower bounds fall
 * for the shortcut, which leaves some 40 spare throws to be tried in every order in the field.
 */
export const HOPELESS = hopeless();

function hopeless(): string {
  const side = 200;
  const tunnel = `00000000${"1".repeat(40)}01`;
  const width = side + tunnel.length;
  let seed = 1;
  const random = (): number => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
  const field = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => {
      const fromStart = Math.abs(row - 20) + Math.abs(column - 20);
      if (fromStart === 0) return "2";
      return fromStart > 2 && random() < 0.6 ? "1" : "0";
    }).join(""),
  );
  const [ice, wall] = ["0".repeat(side), "1".repeat(side)];
  const rows = [
    ...field,
    ice,
    ice,
    `${ice}00010`,
    `${ice}000001`,
    ice,
    "30".padStart(width, "0"),
    `${ice}00001`, // Needed twice: first from the left, then from above.
    wall,
    ice + tunnel,
    wall,
  ];
  return [`${width}x${rows.length}`, ...rows.map((row) => row.padEnd(width, "0"))].join("-");
}

/** A route is soon found on this one, and nobody has proved which is shortest. */
export const STUBBORN = digits(
  engine.read(readFileSync(new URL("../../boards/stubborn.txt", import.meta.url)), "", "en")
    .boards[11] ?? "",
);
