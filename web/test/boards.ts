// Boards for the tests, as a link writes them.

/** The 6 x 6 board of the contest's sample. Its one shortest route is DLUR. */
export const SAMPLE = "6x6-100210-110000-000003-000000-100001-011111";

/** Three boards: won by RR, with no route, and won by LL. */
export const PACK = ["4x1-2013", "3x1-213", "4x1-3102"];

/** Won by RD. After RL it is lost, and the stone can still be thrown left three more times. */
export const TRAP = "7x2-1110201-0000030";

/** 40 x 40, and so larger than the screen when it is magnified. The stone is at the top left. */
export const WIDE = ["40x40", "23".padEnd(40, "0"), ...Array<string>(39).fill("0".repeat(40))].join(
  "-",
);
