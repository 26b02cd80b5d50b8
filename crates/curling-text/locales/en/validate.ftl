## Opening the input, for every subcommand.

validate-waiting = Waiting for boards: type `width height` and the rows (0 ice, 1 block, 2 start, 3 goal),
    or rows of `.#SG` and a blank line. End with `0 0`. See also `curling --help`.
validate-cannot-open = cannot open { $name }: { $cause }
validate-cannot-read = cannot read { $name }: { $cause }

## Checking and fixing.

validate-valid = valid, { $boards } { $boards ->
    [one] board
    *[other] boards
    }
validate-too-large = too large for a contest file, so not read to its end
validate-try-fix = this is a link; `curling validate --fix` writes its boards as a contest file
validate-left-out = line { $line } is left out: { $text }
validate-beyond-limits = the format is now clean, but the boards break the contest's limits

## The summary.

validate-total = { $boards } { $boards ->
    [one] board
    *[other] boards
    } ({ $distinct } distinct) in { $files } { $files ->
    [one] file
    *[other] files
    }
validate-sizes = Sizes, by the longer side
validate-band = { $from } to { $to }
validate-shapes = Shapes
validate-wide = wide
validate-square = square
validate-tall = tall
validate-answers = Answers
validate-limits = Limits reached
validate-reached = yes
validate-not-reached = NO
validate-width = width { $width }
validate-height = height { $height }
validate-full-file = { $boards } boards in a file
validate-route-of = a shortest route of { $throws } { $throws ->
    [one] throw
    *[other] throws
    }
validate-all-caught = Every known mistake is caught.
validate-not-caught = Known mistakes that are not caught, in at least one form
