## The progress line.

solve-board = board { $board }
solve-searching = board { $board }: at least { $lower } throws, searching for { $seconds } s
solve-searching-with-route = board { $board }: at least { $lower } throws, at most { $upper }, searching for { $seconds } s
solve-counting = board { $board }: { $lower } throws, counting the routes after { $seconds } s

## Time-outs.

solve-gave-up = board { $board }: gave up at the time-out; a route needs at least { $lower } throws
solve-gave-up-with-route = board { $board }: gave up at the time-out; a route needs at least { $lower } throws, and the best one found has { $upper } (--json prints it)
solve-gave-up-counting = board { $board }: gave up counting at the time-out; it is proved that the shortest routes have { $throws } throws

## Values of options.

solve-expected-throws = expected a number of throws, or `none`
solve-expected-positive = expected a whole number, 1 or more
solve-expected-seconds = expected a number of seconds, such as 5 or 0.5
