## Squares and directions.

board-square = row { $row }, column { $column }
board-up = up
board-down = down
board-left = left
board-right = right

## What can be wrong with a board or a route.

board-size = a board has at least 2 squares and at most { $max } on a side
board-cell-count = the number of cells is not width times height
board-outside = { $square } is not on the board
board-occupied = { $square } cannot hold two things
board-no-start = the board has no start (2 or S)
board-no-goal = the board has no goal (3 or G)
board-two-starts = the board has two starts; the first is at { $square }
board-two-goals = the board has two goals; the first is at { $square }
board-not-a-route = character { $position } of the route is { $found }; a route is made of U, D, L and R

## The title of a picture, after "Curling 2.0".

board-picture = board, { $width } x { $height }.
board-picture-route = Route { $route }.
