## The rules of the game.

rule-size-order = Each board begins with its width and then its height, but they are read here the other way round.
rule-terminator = `0 0` ends the input and is not a board. Stop as soon as it has been read.
rule-throw-limit = A route of exactly { $limit } throws counts, and a longer one does not. Check whether your count includes the throw that is being made.
rule-missing-limit = Nothing stops the search at { $limit } throws, so it follows routes that are too long to count.
rule-cut-off = A route that is already as long as the best one cannot improve on it, so the search can stop there.
rule-touching-block = The stone cannot be thrown at a block that touches it. It must slide at least one square before it breaks a block.
rule-stop-at-block = A block ends the slide, so the loop must not go on to the squares behind it.
rule-goal-on-the-way = The stone wins as soon as it enters the goal, even in the middle of a slide.
rule-start-is-ice = Once the stone has left it, the start is ice like any other square. A test for 0 alone takes the 2 for an obstacle.
rule-edge = A stone that leaves the board is lost. Test that a square is on the board before you read it or go on from it.
rule-break-block = The block that stops the stone vanishes, and stays away for the rest of that route.
rule-wrong-square = This is the wrong square. The stone rests on the square just before the block, and it is the block's own square that is cleared and put back.
rule-wrong-cell = This is the wrong kind of square. In the input, 0 is ice, 1 a block, 2 the start and 3 the goal.
rule-direction-table = The table must hold each of the four directions exactly once.

## The search.

rule-put-back = What is changed before searching on must be changed back afterwards. Otherwise the other routes see it too.
rule-visited-mark = Having been on a square before is no reason to skip it: the blocks may be different this time, and the shortest route may need to come back.
rule-keep-least = The search finds routes in no order of length, so it must keep the smallest count, and not the latest.
rule-first-route = The first route that a depth-first search finds need not be the shortest. Try every direction, and keep the smallest count.
rule-no-route-value = The value that stands for "no route" must lose to every real count, and must be printed as -1.
rule-reset = This variable still holds what the last board, round or direction left in it. Give it its first value again each time.
rule-queue-order = Breadth-first search finds the shortest route only if positions leave the queue in the order in which they entered it.
rule-missing-step = A variable that should follow the stone is not updated here.
rule-array-size = The array is too small for the largest input. An index past its end overwrites other data, or stops the program.

## Slips of the pen.

rule-off-by-one = This is off by one. Check the first and the last value that it must allow.
rule-wrong-number = This number is not the one that the rest of the program expects.
rule-wrong-operator = This operator does not do what is needed here.
rule-wrong-variable = This names the wrong variable, as easily happens with a row and a column, or in a copied line.
rule-swapped-pair = Two values are exchanged. The row goes with the height and the column with the width, in the same order everywhere.
rule-reversed-test = This says the opposite of what is needed.
rule-and-or = "And" needs both parts to hold, and "or" needs only one. This condition has the wrong one.
rule-grouping = The operators do not bind in the order that was meant, so parentheses are needed.
rule-extra-test = This test rules out something that the game allows.
rule-extra-statement = This statement changes something that must stay as it is.
rule-misplaced = This code runs at the wrong time.
rule-wrong-jump = This skips the wrong amount of work. `continue` ends one turn of the innermost loop, `break` ends that loop, and `return` ends the whole call, with every direction that it has not yet tried.
rule-missing-jump = Once this case has been dealt with, the program must not run on into the code or the turns that follow.
rule-if-or-while = `if` runs its body at most once, and `while` repeats it for as long as the test holds.

## Traps of the languages.

rule-test-order = A condition is worked out from left to right, so this one reads the square before it tests that the square is on the board.
rule-old-value = `n++` gives the old value of `n`, and then changes `n` for the code that follows as well. `n + 1` does neither.
rule-changed-in-passing = `++n` changes `n` itself, so the code that follows sees the new value too. `n + 1` leaves it as it is.
rule-assign-compare = `=` stores a value, and `==` only compares two.
rule-chained-test = Each comparison needs both of its sides. `a < b < c` and `a == 1 || 2` do not mean what they do in mathematics.
rule-stray-semicolon = This `;` is the whole body of the `if` or the loop, so the code after it always runs, once.
rule-missing-braces = Without braces, only one statement belongs to an `if` or a loop, however the lines are laid out.
rule-hidden-variable = This declares a new variable that hides the outer one of the same name, so the outer one never gets the value.
rule-set-from-itself = In `int x = x + 1`, the `x` on the right is already the new variable, which has no value yet. Give the new one another name.
rule-shared-variable = Every call shares this variable, so a deeper call overwrites it. Each call needs its own.
rule-missing-global = In Python, assigning to a name inside a function makes a new local variable, unless the name is declared `global` or `nonlocal`.
rule-negative-index = In Python, index -1 is no error: it wraps round to the last row or column. So the top and left edges need a test of their own.
rule-shared-rows = This copies only the list of rows. The rows themselves are shared, so a block that is broken in the copy is broken in the original too.
rule-repeated-row = `[row] * h` is the same row `h` times over, so a change to one changes them all.
rule-shared-board = Assigning or passing a board does not copy it. Both names then mean one board, which all routes change.
rule-reference = A reference is another name for the same object, so it sees every change to that object. A copy is needed here.
rule-by-value = This parameter is a copy, so the caller never sees it change.
rule-same-object = This asks whether the two are the same object, and not whether their values are equal.
rule-remove-by-index = `remove` with an `int` takes out the element at that index, and not the one with that value.
rule-text-or-number = The character '1' is not the number 1. The squares are stored as one, and compared with the other.
rule-map-is-no-list = `map` gives its values once, and cannot be indexed. Make a list of them.
rule-overflow = The result is too large for an `int`, so it wraps round.
rule-wrong-size = The last argument counts bytes, and must cover the whole array. `sizeof` of a parameter is only the size of a pointer.
rule-scanf-address = `scanf` needs the address of a variable, which `&` gives.
rule-scanf-format = The format must match the input and the variable. `%c` reads spaces and line ends too, unless a space comes before it.
rule-flush = A writer keeps its text until it is flushed or closed, so the answers never come out.
rule-missing-return = This function can reach its end without returning a value, and its caller then gets no proper result.
rule-exit-status = A judge takes any exit status but 0 for a crash, so `main` must return 0.
