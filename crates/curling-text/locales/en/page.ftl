# The web page. web/build.js packs this file into it.

## Every mode

page-play = Play
page-edit = Edit
page-watch = Watch
page-language = Language
page-theme = Switch between light and dark
page-share = Share
page-close = Close
page-zoom = Magnify the board
page-board = Board
page-credit = Curling 2.0 is problem D of ICPC Japan Domestic 2006: POJ 3009, AOJ 1144, Baekjoon 4983.
page-unsupported = This browser cannot run the game. It needs WebAssembly, in a browser from late 2023 or after.
page-copied = Copied.
page-link-copied = Link copied, without your throws.
page-copy-by-hand = Copy this text:
page-link-damaged = This link is damaged or cut short, so its board could not be opened.
page-link-version = This link is for another version of the page, so its board could not be opened.
page-link-moves = Some throws in this link cannot be played. The game stops before the first of them.
page-summary = { $width } wide and { $height } high. The stone is at { $stone }. The goal is at { $goal }.
page-blocks-in-row = Blocks in row { $row }: column { $columns }.
page-check = Check
page-sentences = { $first } { $second }
page-square = row { $row }, column { $column }
page-up = up
page-down = down
page-left = left
page-right = right
page-link-copied-with-throws = Link copied, with the board and your throws so far.
page-share-why = This page is a file on your own device, so a link to it would open for nobody else. Share it this way instead.
page-share-file = Download a copy to send
page-share-file-how = It is one file, which opens in a browser at what you are sharing. It holds none of your other things.
page-share-code = Copy a code
page-share-code-how = Someone who has the page already pastes the code under “Paste boards”.
page-share-message = Open the Curling page, and paste this under “Paste boards”: { $code }

## Searches

page-searching = Searching…
page-looking = Looking for the shortest route.
page-generating = Making a puzzle…
page-cancel = Cancel
page-cancelled = Search cancelled.
page-counting = Counting all the nodes…
page-count-cancelled = Nodes not counted.
page-failed = The search failed.
page-retry = Try again
page-optimum = Optimum
page-none = None
page-no-route = No route reaches the goal on this board.
page-at-least = Any route needs at least { $count } { $count ->
        [one] throw
       *[other] throws
    }.
page-best-unproved = The best route so far has { $count } { $count ->
        [one] throw
       *[other] throws
    }, and is not proved shortest.
page-not-proved = Not proved shortest
page-unfinished = The optimum is not known, because the search did not finish.

## Play

page-throws = Throws
page-undo = Undo
page-redo = Redo
page-restart = Restart
page-hint = Hint
page-rules = Rules
page-rule-goal = Reach the goal in the fewest throws.
page-rule-block = Only a block stops you, and it breaks.
page-rule-edge = Don’t fall off or aim at a block you touch.
page-play-keys = Arrow keys, WASD, swipe or tap. Z undo, Y redo, R restart, H hint.
page-free-play = Free play
page-your-throw = Your throw. Use the arrow keys, swipe or tap.
page-stopped = Slid { $way } to { $stone }. The block broke.
page-refused = The stone cannot go { $way }: it is touching a block there.
page-fell-off = Splash! The stone slid { $way } and fell off the edge.
page-took-back = Back to throw { $made }. The stone is at { $stone }.
page-won = Goal in { $count } { $count ->
        [one] throw
       *[other] throws
    }!
page-can-be-done-in = It can be done in { $count }.
page-won-perfectly = Perfect! Goal in { $count } { $count ->
        [one] throw
       *[other] throws
    }, the fewest possible.
page-hint-throw = Hint: go { $way }. The goal is { $left } { $left ->
        [one] throw
       *[other] throws
    } away.
page-hint-lost = This game can no longer be won. Take back { $count } { $count ->
        [one] throw
       *[other] throws
    } and it can.
page-throw-up = Slide up
page-throw-down = Slide down
page-throw-left = Slide left
page-throw-right = Slide right
page-took-all-back = Back at the start. The stone is at { $stone }.
page-hint-unproved = Hint: go { $way }. That starts a route of { $left } { $left ->
        [one] throw
       *[other] throws
    }, not proved shortest.
page-take-back = Take back { $count }
page-resume = Saved game ({ $count })

## Levels

page-levels = Levels
page-level = Level { $number }
page-next-level = Next level
page-solved = solved
page-perfect = perfect
page-title-slide = First stone
page-lesson-slide = Throw the stone at the block, then at the goal.
page-title-edge = Mind the edge
page-lesson-edge = There are no walls. With no block ahead, the stone falls in the water.
page-title-through = Break through
page-lesson-through = A block breaks when it is hit, so the same way may be open next time.
page-title-runUp = Room to run
page-lesson-runUp = The stone cannot be thrown at a block that it touches. Get some distance.
page-title-back = There and back
page-lesson-back = You may go straight back the way you came. The start is ordinary ice.
page-title-once = Only once
page-lesson-once = Each block stops the stone only once. Save the one that you will need.
page-title-sample = The sample
page-lesson-sample = This is the board from the original problem.
page-title-detour = Detour
page-lesson-detour = The goal is near. The way there is not.
page-title-ten = The limit
page-lesson-ten = Ten throws: the most that the contest allows.
page-title-packIce = Pack ice
page-lesson-packIce = Past the contest's limit. Make yourself some room.
page-title-openWater = Open water
page-lesson-openWater = Work backwards: where must the last throw start?
page-title-glacier = Glacier
page-lesson-glacier = A long way round. Exactly one route is the shortest.
page-begun = in progress

## New puzzles

page-new-puzzle = New puzzle
page-size = Size
page-difficulty = Difficulty
page-easy = Easy
page-medium = Medium
page-hard = Hard
page-expert = Expert
page-generate = Make a puzzle
page-generate-failed = No such puzzle was found. Try again, or choose another size.

## Edit

page-editor = Board editor
page-brush = Brush
page-block = Block
page-ice = Ice
page-erase = Erase
page-start = Start
page-goal = Goal
page-width = Width
page-height = Height
page-clear = Clear
page-show-route = Show the best route
page-edit-keys = Drag to paint, or to move a piece. Keys: arrows move, Space paints, S start, G goal.
page-cursor-at = { $content } at { $square }.
page-bad-size = A board has at least 2 squares, and at most { $max } on a side.
page-unique = Unique
page-yes = Yes
page-no = No
page-solvable = Solvable in { $count } { $count ->
        [one] throw
       *[other] throws
    }.
page-one-route = Only one route is that short.
page-several-routes = More than one route is that short.
page-over-limit = The contest allows { $limit }, so its answer is -1.
page-rating = Difficulty: { $level }. Real decisions: { $decisions }, with a score of { $score } for how long their wrong turns stay plausible. This is a model, not checked against people.

## Files of boards

page-paste = Paste boards
page-open-file = Open a file
page-file-unreadable = That file could not be opened.
page-which-board = Board (1 to { $count })
page-previous-board = Previous board
page-next-board = Next board
page-pasted-text = pasted text
page-open-boards = Open { $count } { $count ->
        [one] board
       *[other] boards
    }
page-open-before-error = Open { $count } { $count ->
        [one] board
       *[other] boards
    } before the error
page-not-read = That could not all be read. The cause is under “Paste boards”.
page-read-with-note = Opened. There is a note about it under “Paste boards”.
page-no-boards = There is no board in that.
page-file-too-large = That file is over { $megabytes } MB, which is too large for the page.
page-pack-full = A pack holds at most { $boards } boards, with { $squares } squares in all. Only the first { $count } fit.

## Export

page-export = Export
page-copy-judge = Copy as 0 1 2 3
page-copy-grid = Copy as .#SG
page-download = Download SVG
page-saved-without-route = Saved without a route, because none has been found.
page-saved-unproved = Saved with the best route so far, marked as not proved shortest.

## Watch

page-depth-first-search = Depth-first search
page-run = Run
page-pause = Pause
page-step = Step
page-speed = Speed
page-watch-keys = Space runs, → steps, ← steps back, B skips to the next backtrack, R restarts.
page-nodes = Nodes
page-best-so-far = Best so far
page-best-route = Best route
page-cut-offs = Cut-offs
page-put-backs = Blocks put back
page-stack = Stack
page-empty-stack = The stack is empty, and every block is standing.
page-blocks-missing = The stack is empty, but { $count } { $count ->
        [one] block is
       *[other] blocks are
    } still broken.
page-nodes-in-all = Nodes in all
page-own-board = Your board
page-contest-board = Contest size
page-limit = Throw limit
page-algorithm = Break, recurse, put back
page-code-search = search(n):
page-code-cut-off = if n > limit or n ≥ best: return
page-code-loop = for each of ↑ → ↓ ←:
page-code-blocked = if a block touches: skip
page-code-fell-off = if it falls off: skip
page-code-goal = if goal: best = n, return
page-code-break = break the block
page-code-recurse = search(n + 1)
page-code-put-back = put the block back
page-search-start = Step or run the search. Watch how each broken block is put back when it returns.
page-tried-blocked = Try { $way }: a block touches the stone. Skip it.
page-tried-fellOff = Try { $way }: the stone would fall off. Skip it.
page-tried-stopped = Try { $way }: break the block at { $block }, and go deeper.
page-tried-goal = Try { $way }: goal! The best so far is { $count } { $count ->
        [one] throw
       *[other] throws
    }.
page-cut-by-best = Cut off: throw { $nth } cannot beat the best of { $best }.
page-cut-by-limit = Cut off: the limit of { $limit } { $limit ->
        [one] throw
       *[other] throws
    } is used up.
page-put-back = Return, and put the block back at { $block }. The next try must find the board as it was.
page-search-done = Done: the answer is { $count }, and every block is back in place.
page-search-failed = Done: no route within { $limit } { $limit ->
        [one] throw
       *[other] throws
    }, so the answer is -1.
page-backtrack = Backtrack
page-step-back = Back
page-this-board = This board
page-bad-number = That must be a whole number from { $min } to { $max }.
page-search-settings = The search
page-mistake = Classic mistake
page-no-mistake = None
page-noPutBack = No putting back
page-visitedFlag = A visited flag
page-code-visited = if visited[square]: skip, or set it
page-mistake-start = Step or run the search, and see what the mistake does to the answer.
page-not-put-back = Return, but leave the block at { $block } broken. The next try is made on the wrong board.
page-tried-visited = Try { $way }: the stone has rested at { $square } before. Skip it, though other blocks may be standing now.
page-mistake-done = Done: with this mistake the answer is { $answer }.
page-mistake-wrong = That is wrong: the right answer is { $answer }.
page-mistake-lucky = On this board that happens to be right.
page-see-it-fail = See it fail
page-tree = Search tree
page-download-tree = Download the tree as SVG
page-tree-path = Present path
page-tree-cut-off = Cut off
page-tree-visited = Skipped as visited
page-tree-folded = Nodes folded away
page-tree-caption = Nodes: { $nodes } · Cut-offs: { $cutOffs } · Throw limit: { $limit } · Best route: { $best }

## The user's own things

page-shelf = Yours
page-own-puzzle = Your puzzle
page-own-game = Game in progress
page-throw-count = { $count } { $count ->
        [one] throw
       *[other] throws
    }
page-boards = { $count } { $count ->
        [one] board
       *[other] boards
    }
page-not-saved = This browser’s storage is full or switched off. What you do now lasts only until the page is closed or reloaded.
page-name-or-delete = Name or delete: { $name }
page-name = Name
page-save = Save
page-delete = Delete

## Packs

page-pack = Pack
page-board-number = Board { $number }
page-board-of = Board { $number } of { $count }
page-pack-progress = { $done } of { $count } done
page-pack-done = That completes the pack.
page-share-pack = Share the pack
page-print = Print
page-sheet-name = Name:
page-sheet-task = Take the stone (with the handle) to the goal (the rings) in as few throws as you can, and write them down as arrows. A stone slides up, down, left or right until it enters the goal or meets a block, which then vanishes. It may not leave the board, or be thrown at a block that it touches. If it cannot be done, write “None”.
page-sheet-answers = Answers
page-sheet-route = { $count } { $count ->
        [one] throw
       *[other] throws
    }: { $route }
page-sheet-waiting = The answers are still being worked out. Printing starts when they are ready.

## Check

page-check-input = Test input { $round } (at most { $most })
page-check-copy = Copy the input
page-check-download = Download { $file }
page-check-how = Start your program, paste the input into its window, and copy that window. Or put the file beside it, run this in cmd or a Unix shell, with your own command for “main”, and copy the window:
page-check-powershell = In PowerShell:
page-check-output = Your program’s output
page-check-messy = Paste the whole window. The echoed input, prompts and earlier runs are left out.
page-check-submit = Check the output
page-check-mistake = Mistake: { $name }
page-check-more = Another input, below, may show the cause.
page-check-take-back = Take back the last output
page-check-again = Start again
page-check-changed = Start again whenever you change your program. The first input is always the same.
page-check-copy-board = Copy the failing input
page-check-where = Input { $round }, board { $number }
page-check-wrong-board = Your program is wrong here
page-check-unanswered = No answer to this board
page-check-printed = Printed
page-check-expected = Right
page-check-route = The right route: { $route }
page-check-too-long = The shortest route has { $count } throws, more than the { $limit } allowed: { $route }
page-check-no-route = No route reaches the goal within { $limit } throws.
