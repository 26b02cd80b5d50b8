## The place, around the cause.

reader-at = line { $line }, column { $column }: { $cause }
reader-at-board = line { $line }, column { $column }, board { $board }: { $cause }

## Causes.

reader-io = cannot read the input: { $error }
reader-binary = this is a binary file, not text
reader-no-boards = there are no boards; expected `width height` and rows of 0-3, or rows of `.#SG`
reader-second-board = expected one board, but there is another
reader-not-a-size = expected a board's width and height, found { $found }
reader-half-a-size = expected a board's width and height, found only one number
reader-row-without-size = expected a board's width and height before its rows
reader-extra-row = expected a board's width and height, found another row: is the height above too small?
reader-too-large = the size { $width } x { $height } is over the limit of { $max } x { $max }
reader-too-small = the size { $width } x { $height } is too small: a board needs a start and a goal
reader-grid-too-large = the grid is over the limit of { $max } x { $max }
reader-not-a-value = the value { $found } is outside 0-3 (0 ice, 1 block, 2 start, 3 goal)
reader-not-a-grid-cell = { $found } is not a square of a grid (. ice, # block, S start, G goal)
reader-short-row = this row is too short: the width is { $needed }, but it has { $found }
reader-long-row = this row is too long: the width is { $needed }, but it has { $found }
reader-long-line = this line is too long: the board needs { $needed } cells, but it has { $found }
reader-not-one-cell = this line is too long: the lines above have one cell each, but it has { $found }
reader-cut-off = the board is cut off after { $found } of its { $needed } cells
reader-swapped = width and height are the wrong way round: the rows below are { $height } wide and { $width } high, so write `{ $height } { $width }`
reader-text-after-end = text after `0 0` is ignored; if it holds more boards, remove the `0 0` before it
reader-column-on-one-line = this is read as a single column; if it is a row, its size should be `{ $cells } 1`
