## Mistakes: what the program does, and what to look for in its code.

diagnosis-mistake-swapped-size = The program reads the height before the width, which goes unnoticed on square boards. The first number is the width (columns) and the second the height (rows): look at the line that reads them, and at the loops that read the board.
diagnosis-mistake-adjacent-throw = The program throws the stone at a block that touches it, which is not allowed. Before sliding, skip the direction if the very next square holds a block.
diagnosis-mistake-blocks-stay = The program's blocks never break. A block that stops the stone vanishes: turn it to ice before searching on, and put it back afterwards.
diagnosis-mistake-stops-on-block = The program lets the stone rest on the square of the block that it broke. It rests on the square before: step back by one when the sliding loop ends.
diagnosis-mistake-goal-needs-stop = The program slides the stone over the goal, and wins only if it stops there. Entering the goal is enough: test for it on every square inside the sliding loop.
diagnosis-mistake-edge-is-wall = The program stops the stone at the edge of the board. There is no wall: a stone that reaches the edge falls off, so do not search on from that throw.
diagnosis-mistake-start-is-solid = The program cannot slide the stone over the start square, which is ordinary ice. Look for a loop that slides only over 0s, and set the 2 to 0 after reading it.
diagnosis-mistake-limit-too-low = The program gives up too early: a route of exactly { $limit } throws counts. Check the number in the depth test, in the first value of the best answer, and in the test that prints -1.
diagnosis-mistake-limit-too-high = The program accepts routes of more than { $limit } throws, for which the answer is -1. Look for a depth test that is missing or off by one, and check that the winning throw is counted in it.
diagnosis-mistake-must-turn = The program never throws the same way twice running. That is allowed, and useful once the block is gone: remove the test against the last direction.
diagnosis-mistake-no-reverse = The program never throws the stone back the way it came. That is allowed, and the stone may go further than where it began: remove the test against the last direction.
diagnosis-mistake-answers-terminator = The program also prints a line for the final `0 0`, which is not a board. Stop straight after reading it.
diagnosis-mistake-stale-state = The program is right on a board alone, but wrong after another. Something survives from one board to the next: reset the best answer, the whole grid, and any queue, list or visited set each time.
diagnosis-mistake-order-dependent = The program slides the stone by the rules, but its search does not compare all the routes as they really are.
diagnosis-together = No one mistake explains the answers, but these together give them all.
diagnosis-one-of-several = { $name }: { $text }
diagnosis-title-swapped-size = width and height exchanged
diagnosis-title-adjacent-throw = a throw at a touching block
diagnosis-title-blocks-stay = blocks never break
diagnosis-title-stops-on-block = the stone rests on the block’s square
diagnosis-title-goal-needs-stop = the stone slides over the goal
diagnosis-title-edge-is-wall = the edge stops the stone
diagnosis-title-start-is-solid = the start square is not ice
diagnosis-title-limit-too-low = too few throws allowed
diagnosis-title-limit-too-high = too many throws allowed
diagnosis-title-must-turn = never the same way twice
diagnosis-title-no-reverse = never back the way it came
diagnosis-title-answers-terminator = an answer to the final 0 0
diagnosis-title-stale-state = something is left from the board before
diagnosis-title-order-dependent = a fault in the search

## What spoils a search.

diagnosis-search = Its answers are exactly those of a search that { $cause }.
diagnosis-search-either = Its answers are exactly those of a search that { $one }. They are also those of one that { $other }.
diagnosis-cause-not-put-back = never puts a broken block back
diagnosis-cause-visited = keeps a visited flag for each square (the same square with other blocks broken is another position)
diagnosis-cause-visited-per-direction = keeps a visited flag for each square and direction (the blocks broken on the way matter too)
diagnosis-cause-best-depth = keeps the fewest throws to each square (a longer way there may have broken the block that matters)
diagnosis-cause-best-depth-per-direction = keeps the fewest throws for each square and direction (a longer way there may have broken the block that matters)
diagnosis-cause-shared-board = shares one board among all the positions in its queue
diagnosis-cause-first-route = keeps the first route that it finds, or the last (by overwriting the best answer without comparing)
diagnosis-cause-no-second-rest = never rests twice on a square in one route (which is allowed, since other blocks are broken by then)
diagnosis-lopsided = It is right on some of those once they are mirrored or turned.
diagnosis-stops-at = The program stops at { $throws } throws, but the limit is { $limit }.

## What was seen.

diagnosis-longest-route = The longest route that it reported has { $throws } throws.
diagnosis-reads-past-the-end = It then tries to read another board, though the input has ended.
diagnosis-looks-outside = A board that it gets right alone goes wrong after another, but not once ice is added to make the boards one size.
diagnosis-unsteady = The program does not do the same every time on this input.
diagnosis-inconsistent = It gave one board two different answers.
diagnosis-above-size = The program fails only above some size. Boards that it gets right at { $right } fail when ice is added to make them { $wrong }.
diagnosis-no-smaller-board = The failure went away on every smaller board tried.
diagnosis-constant = The program printed { $number } for every one of { $boards } boards, whatever was on them.
diagnosis-unexplained = No known mistake explains the program's answers. It was wrong on { $wrong } of the { $answered } boards that it answered.
diagnosis-long-search = Each of those takes a long search, of more than { $least } positions.
diagnosis-not-minus-one = In each of those it printed something else where -1 was due.
diagnosis-one-row = Each of those had a single row.
diagnosis-not-square = None of those was square.
diagnosis-too-few = Each time it reported fewer throws than are possible.
diagnosis-missed = Each time it missed the best route.
diagnosis-no-output = The program printed no output at all.
diagnosis-line-count = The program should print one line a board, which is { $due } here, but printed { $printed }.
diagnosis-stray-text = Line { $line } of the output is not just a number. Print only the answers: remove prompts, labels and debug text, or send them to standard error.
diagnosis-hidden-text = Line { $line } of the output is not just a number (it holds control characters, which are not shown). Print only the answers: remove prompts, labels and debug text, or send them to standard error.
diagnosis-layout = The numbers are right, but each must be alone on its line, with no space before it and no blank line between.
diagnosis-memory = The program was stopped for using more than { $mib } MiB of memory.
diagnosis-time = The program ran out of time, and again when retried.
diagnosis-time-light = The program ran out of time, and again when retried. This input is not hard: the positions on all its routes come to { $positions }.
diagnosis-time-beyond-limit = The program ran out of time, and again when retried. Within { $limit } throws the positions of this input come to only { $positions }, but there are a great many beyond.
diagnosis-time-heavy = The program was right on every board that it answered, but ran out of time on this one, and again when retried.
diagnosis-flood = The program was stopped after printing more than { $mib } MiB.
diagnosis-after-all-answers = Every answer had been printed by then.

## Guesses at the cause.

diagnosis-hint-no-marks = Remove what is recorded for each square. The limit of { $limit } throws keeps the search small without it.
diagnosis-hint-keep-least = Try all four directions, and keep the least of their answers.
diagnosis-hint-own-board = Give each position in the queue its own copy of the board.
diagnosis-hint-put-back = Put the broken block back when the search returns from that throw.
diagnosis-hint-lopsided = Look for one direction or edge that is treated unlike the others, or for something in one direction that affects those tried after it.
diagnosis-hint-edge = So the program may be reading a square beyond the edge, where the earlier board still lies. Test each square against the width and the height before it is used, or clear the whole array for each board.
diagnosis-hint-undefined = Look for a variable with no first value, or an index out of range.
diagnosis-hint-earlier-board = It may be using what an earlier board left behind, such as squares outside the present one.
diagnosis-hint-index = An index may be leaving its array. First check that none is -1 or past the board's edge, which a larger array would only hide. Then check the array's size: a board can be { $width } x { $height }, and needs more if it is counted from 1 or has a border.
diagnosis-hint-constant = Check that the search is started from the right square, that it can get to the goal, and that what it finds is what is printed.
diagnosis-hint-gives-up = Look for something that cuts a long search short, such as a count of steps or a queue of fixed size.
diagnosis-hint-sides = Look for a width and a height that are mixed up.
diagnosis-hint-file = It may be reading or writing a file (look for freopen, ifstream or open): it must use standard input and standard output.
diagnosis-hint-every-board = Check that it answers every board until `0 0`, and ends each answer with a newline.
diagnosis-hint-extra-lines = Look for a line that is printed for the final `0 0` or after it, for debug output, or for an answer printed twice.
diagnosis-hint-memory = Look at what is kept for each position, and for a queue or list that goes on growing.
diagnosis-hint-stuck = So it is probably stuck, not slow. A loop or a recursion may fail to end, and in C and C++ a function that lacks its `return` can have the same effect.
diagnosis-hint-no-limit = Look for a search that goes on past { $limit } throws.
diagnosis-hint-slow = It may only be slow. Look for a search that goes on past { $limit } throws, or that copies the board where it could break a block and put it back. --time-limit gives it longer.
diagnosis-hint-flood = Look for debug output, or a loop that does not end at `0 0`.
diagnosis-hint-ending = Look at what it does with `0 0`, and at what `main` returns.

## Why a variant is refused.

diagnosis-range-few-throws = a variant must allow at least { $bound } throws, not { $throws }: on shorter routes, some wrong searches cannot be told from right ones
diagnosis-range-many-throws = a variant may allow at most { $bound } throws, not { $throws }: each throw multiplies the work of a plain search, and beyond that the tests are not known to keep it in time
diagnosis-range-small = a variant's width and height must each be at least { $bound }, not { $width } x { $height }: a smaller board has too few routes to catch a search that ignores the limit on throws
diagnosis-range-large = a variant's width and height may each be at most { $bound }, not { $width } x { $height }: on larger boards, reading the input takes more of the time than the search
diagnosis-range-cramped = boards of { $width } x { $height } may allow at most { $bound } throws, not { $throws }: the test of the limit needs a corridor one throw longer, which would not fit
