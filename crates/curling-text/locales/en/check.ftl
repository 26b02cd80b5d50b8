# The page's Check: its requests, refusals and results.

check-ask-opening = Run your program on these { $boards } small boards. It can be in any language.
check-ask-large = The small boards were right. Now try { $boards } larger ones, of up to 20 x 20. The last few take the longest search.
check-ask-follow-up = These boards ({ $boards }) may show the cause. Run the same program on them, without changing it.
check-ask-height-first = To test how your program reads, these { $boards } boards give the height first, on purpose. Run the same program on them, without changing it.
check-ask-past-the-end = To test where your program stops, this input goes on after the `0 0` that ends its { $boards } boards. Run the same program on it, without changing it.
check-is-input = That is the input. Run your program on it, and paste what the program prints.
check-broken-echo = Line { $line } is neither an answer nor the input's next line. If your program printed it, remove that. If not, the console's text is cut, mixed up or from another input: send the output to a file with >, and open that.
check-earlier-input = That has as many answers as input { $round }, not this one. Run the new input, or start again if you have changed your program.
check-is-over = No more output is needed.
check-right = All { $boards } answers are right.
check-right-but = All { $boards } answers are right, but there is more to the output.
check-wrong = Wrong on { $wrong } of { $boards } boards.
check-count = The input has { $boards } boards, but the count of answers is { $printed }.
check-stops = The output stops before the answer to board { $board }. If the program crashed or hung, look there first.
check-astray = Before that, the answer to board { $board } is wrong or was left out.
check-buffered = A crash can lose answers that were on their way to a file, so it may have come at a later board. To be sure, leave out the > and copy from the console.
check-hint-large = If it crashed, look for an array that is too small. If it did not end, look for a search that goes on past { $limit } throws.
check-run-together = The answers are not one to a line. End each with a newline, the -1 too.
check-error = Line { $line } of the output says that the program ended in an error.
check-around = Lines of text before or after the answers ({ $lines }) were taken to be the console's. If your program prints them, or pauses, remove that before you submit.
check-untested = This page cannot test time and memory, nor the exit status or stray spaces and blank lines. `curling judge` does.
