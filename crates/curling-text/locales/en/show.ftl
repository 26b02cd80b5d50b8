## The request.

show-no-such-board = there is no board { $wanted }: the input has { $count }
show-more-boards = There are more boards: choose one with --board N.
show-svg-only = --svg writes SVG, whatever the file's name. Programs may not open { $path } until it is renamed { $better }

## The board and its throws. A heading is shown in bold.

show-board = Board { $number }
show-size = { $heading }, { $width } x { $height }
show-legend-stone = stone
show-legend-goal = goal
show-legend-block = block
show-legend-path = path
show-legend-broken = block just broken
show-throw = Throw { $number }, { $direction }:
show-rests = { $heading } rests at { $at }; breaks the block at { $broke }.
show-enters-goal = { $heading } enters the goal at { $at }.
show-leaves-board = { $heading } meets no block, and leaves the board at { $at }.
show-not-allowed = { $heading } not allowed, since a block (X) touches the stone at { $at }.

## The answer.

show-throws = { $count } { $count ->
        [1] throw
       *[other] throws
    }
show-answer = The answer is { $length }. A shortest route is { $route }.
show-no-route = The answer is -1: no route exists, of any length.
show-over-limit = The answer is -1: the shortest route needs { $throws }, and that is over the limit of { $limit }.
show-route = The route is { $route }.
show-undecided = The answer is -1: nothing wins within the limit of { $limit }. A brief search could not tell whether a longer route does; it would need at least { $bound }. Try --max-throws none.
show-longer-route = The answer is -1: nothing wins within the limit of { $limit }, but a longer route does. Any route needs at least { $bound }. Try --max-throws none to find the shortest.
show-timed-out = The answer is unknown: the search was stopped early. Any route needs at least { $bound }.
show-best-so-far = The best route so far takes { $throws }, and is not proved shortest: { $route }.
show-not-proved = Best route so far: { $throws }, not proved shortest (at least { $bound }).
show-rating = Difficulty: { $difficulty }, with a score of { $score } from { $decisions } real { $decisions ->
        [1] decision.
       *[other] decisions.
    }
show-unrated = The difficulty cannot be rated without a shortest route.

## The user's own route.

show-no-throws = Your route fails: it has no throws.
show-fails = Your route fails at throw { $number }: { $cause }.
show-cause-already-won = the game was already won by throw { $number }
show-cause-blocked = it cannot go { $direction }, as a block touches the stone
show-cause-fell-off = thrown { $direction } from { $at }, the stone leaves the board
show-cause-short = it ends at { $at }, without reaching the goal
show-cause-limit = the limit is { $limit } (see --max-throws)
show-wins = Your route wins in { $throws }. { $then }
show-would-win = It would win in { $throws }. { $then }
show-optimal = That is optimal: no route is shorter.
show-longer-than-best = That is { $extra } more than the best, { $route }, which takes { $length }.
show-best-unknown = The best is unknown, but takes at least { $bound }.
show-longer-than-so-far = The best is unknown, but takes at least { $bound }. The best so far, { $route }, takes { $length }, and is not proved shortest.
