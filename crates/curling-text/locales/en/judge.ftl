## Why there is no verdict.

judge-unknown-language = cannot tell the language of { $path }: expected .c, .cpp, .rs, .py, .java, .js or .go{ "\u000A" }To judge any other program: curling judge -- COMMAND
judge-or = or
judge-cannot-read = cannot read { $path }: { $cause }
judge-cannot-run = cannot run { $path }: { $cause }
judge-no-scratch = cannot use the temporary folder: { $cause }
judge-expected-seconds = expected a number of seconds above 0

## The report.

judge-patch = With this change, a copy of the program passed every test
judge-mistake = Mistake: { $name }
judge-needs-boards = The failure needs { $count ->
        [2] both
       *[other] all { $count }
    } boards in one input.
judge-board = Board ({ $width } wide, { $height } high; S start, G goal, # block)
judge-board-of = Board { $number } ({ $width } wide, { $height } high; S start, G goal, # block)
judge-route = Correct route: { $route }
judge-rests = breaks a block and rests at { $square }
judge-enters-goal = enters the goal
judge-route-too-long = The shortest route, { $route }, has { $throws } throws: over the limit of { $limit }.
judge-no-route = No route reaches the goal.
judge-no-route-within = No route reaches the goal within { $limit } throws.
judge-input = Input
judge-input-offered = The input has { $lines } lines. To get it, add --save FILE.
judge-input-saved = The input has { $lines } lines, and is saved as { $path }.
judge-expected = Expected output
judge-actual = Actual output
judge-from-line = { $title }, from line { $line }
judge-nothing = (nothing)
judge-compiler-messages = The compiler's first messages
judge-standard-error = The end of its standard error (not judged)
judge-usage = CPU time { $seconds } s, peak memory { $mib } MiB.
judge-also-on = Also on lines: { $lines }
judge-shown-on = The smallest input that shows this fault:
judge-without-edit = Expected: { $expected }. Without this edit, a copy prints: { $actual }
judge-fails-after = Expected: { $expected }. Without this edit, a copy prints that, but does not then end properly.
judge-still-fails = With those mended, a copy still fails on this input:
judge-still-prints = Expected: { $expected }. It prints: { $actual }
judge-trace = What the program did
judge-remark = Line { $line }: { $text }
judge-interrupted = The judging was interrupted, so this report is incomplete.
