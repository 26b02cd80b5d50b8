## The place, around the cause.

reader-at = line { $line }, column { $column }: { $cause }
reader-at-board = line { $line }, column { $column }, board { $board }: { $cause }

## Causes.

reader-io = cannot read the input: { $error }
reader-binary = this is a binary file, or UTF-16 without its byte-order mark; save it as UTF-8 text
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
reader-text-after-end = text after `0 0` is ignored
reader-board-after-end = there is another board after `0 0`, which ends a file; remove the `0 0` above it
reader-column-on-one-line = this is read as a single column; if it is a row, its size should be `{ $cells } 1`
reader-garbled = this seems to be a row of full-width characters in an old encoding; save the file as UTF-8, or choose the file's language (--lang zh or --lang ja)
reader-other-symbols = this may be a board in other symbols; write a board with . (ice), # (block), S (start) and G (goal), and a title in words

## The page's labels for a report, which are the command's.

reader-error = error
reader-warning = warning

## The strict reader.

reader-repeated = { $cause } (and { $more } more like it)
reader-a-size = the width and the height, or `0 0`
reader-a-row = a row of the board
reader-number-count = expected { $count } { $count ->
    [one] number
    *[other] numbers
    } ({ $what }), found { $found }
reader-ends-too-soon = the file ends too soon: expected { $what }
reader-too-many-boards = a file holds at most { $max } boards
reader-after-end = nothing may follow `0 0`, not even a blank line
reader-width-range = the width must be from { $min } to { $max }
reader-height-range = the height must be from { $min } to { $max }
reader-square-values = a square is 0, 1, 2 or 3
reader-one-start = a board has exactly one start (2)
reader-one-goal = a board has exactly one goal (3)
reader-leading-zero = a number may not have a leading zero
reader-blank-line = a line may not be blank
reader-leading-space = a line may not begin with a space
reader-trailing-space = a line may not end with a space
reader-carriage-return = a carriage return: lines end with LF alone
reader-byte-order-mark = a byte-order mark is not allowed
reader-one-space = numbers are separated by one ordinary space
reader-not-ascii = this is not ASCII text
reader-not-a-digit = expected a digit, found { $found }
reader-last-newline = the last line must end with a newline
