// Boards for the tests, as a link writes them.

/** The 6 x 6 board of the contest's sample. Its one shortest route is DLUR. */
export const SAMPLE = "6x6-100210-110000-000003-000000-100001-011111";

/**
 * A board that keeps even a fast solver busy. The way to the goal needs one block to stop the stone
 * twice, so there is no route. Lower bounds that let a block be used again don't notice, and the
 * field of 320 blocks before it has far too many positions to try them all.
 */
export const HOPELESS = hopeless();

function hopeless(): string {
  const side = 40;
  const field = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => {
      if (row === 20 && column === 22) return "2";
      return (column + 2 * row) % 5 === 0 ? "1" : "0";
    }).join(""),
  );
  const trap = [
    "00000000",
    "00000000",
    "00010000",
    "00000100",
    "00000000",
    "00000003",
    "00001000", // Needed twice: first from the left, then from above.
  ];
  const rows = [
    ...field.map((row) => row.padEnd(side + 8, "0")),
    ...trap.map((row) => row.padStart(side + 8, "0")),
    "1".repeat(side).padEnd(side + 8, "0"),
  ];
  return [`${side + 8}x${rows.length}`, ...rows].join("-");
}
