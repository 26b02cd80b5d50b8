## Links.

puzzle-link-damaged = the link is damaged: part of it is missing or has been changed, so copy all of it again
puzzle-link-version = the link is damaged, or was made by a newer version of curling
puzzle-link-too-large = a link holds at most { $boards } boards with { $squares } squares in all, in at most { $length } characters
puzzle-link-inconsistent = the game cannot be put in a link: its board is not in the pack, or its throws cannot be played

## Difficulties.

puzzle-easy = easy
puzzle-medium = medium
puzzle-hard = hard
puzzle-expert = expert

## Why no board was made.

puzzle-impossible = on a board of this size the optimum is at least 1 and at most { $most }
puzzle-not-found = no such board was found in { $effort } positions
puzzle-cancelled = the search was cancelled
puzzle-too-small = a board of this size has too few decisions in it to be rated { $difficulty }

## What `curling generate` says.

puzzle-bad-size = invalid --size: { $cause }
puzzle-expected-density = expected a number from 0 to 1, such as 0.25
puzzle-expected-effort = expected a positive number of millions of positions, such as 500 or 0.5
puzzle-too-many = a link holds at most { $most } boards of this size: ask for fewer --boards
puzzle-progress = board { $number } of { $wanted }: { $longest } throws so far, effort { $done } of { $effort }
puzzle-longest = longest optimum found: { $throws }, with --effort { $effort }
puzzle-over-limit = These boards take up to { $throws } throws, and the contest allows { $limit }: solve them with `--max-throws none`, or the answer is -1.
puzzle-interrupted = interrupted before the search was finished: the output holds the { $made } of { $wanted } boards found so far
puzzle-advice-impossible = gave up: { $cause }. Try fewer --throws or a larger --size.
puzzle-advice-too-small = gave up: { $cause }. Try a larger --size: from 6x6 up, every difficulty fits.
puzzle-advice-difficulty = gave up: found no { $difficulty } puzzle of this size with --effort { $effort }. Try more effort or a larger --size: from 6x6 up, every difficulty fits.
puzzle-advice-too-few = gave up: found only { $made } of the { $wanted } boards with --effort { $effort }. Try more effort or fewer --boards: the size may not allow so many different ones.
puzzle-advice-too-long = gave up: found no such board with --effort { $effort }. Try more effort or fewer --throws (it reached { $longest }).
puzzle-advice-shape = gave up: found no such board whose route turns and ranges widely with --effort { $effort }. Try more effort or a larger --size.
puzzle-advice-no-board = gave up: found no board with --effort { $effort }. Try more effort or a larger --size.
puzzle-advice-density = gave up: found no such board won within { $limit } throws with --effort { $effort }. Try more effort or another --density.
