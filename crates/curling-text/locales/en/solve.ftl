## The progress line.

solve-board = board { $board }
solve-searching = board { $board }: at least { $lower } throws, searching for { $seconds } s
solve-searching-with-route = board { $board }: at least { $lower } throws, at most { $upper }, searching for { $seconds } s
solve-counting = board { $board }: { $lower } throws, counting the routes after { $seconds } s

## After a time-out or Ctrl-C.

solve-gave-up = board { $board }: gave up before the search was finished; a route needs at least { $lower } throws
solve-gave-up-with-route = board { $board }: gave up before the search was finished; a route needs at least { $lower } throws, and the best one found has { $upper }: { $route }
solve-gave-up-counting = board { $board }: gave up before the routes were counted; it is proved that the shortest have { $throws } throws
solve-lacked-memory = board { $board }: memory ran out. With --max-memory set to half of what is free, in MiB, the search may get further

## Values of options.

solve-expected-throws = expected a number of throws, or `none`
solve-expected-positive = expected a whole number, 1 or more
solve-expected-seconds = expected a number of seconds, such as 5 or 0.5
