## What running a program shows about its lines.

evidence-checking = running with the sanitizers

## Arrays and memory. $array is one of the first three.

evidence-declared-array = `{ $name }` (declared on line { $line })
evidence-named-array = `{ $name }`
evidence-some-array = an array
evidence-negative-index = Index { $index } is before the start of { $array }. Test that the square is on the board before you use it. A larger array would not help.
evidence-index-past = Index { $index } is past the end of { $array }, whose length is { $length }.
evidence-index = Index { $index } is past the end of { $array }.
evidence-too-small = `{ $name }` has length { $length }, but on a board of this size line { $line } stores at index { $index }. Make it large enough for the largest board, with its border if you use one.
evidence-reads-outside = The program reads outside { $array }.
evidence-writes-outside = The program writes outside { $array }.
evidence-freed = The program uses a value that no longer exists, through a reference or a pointer.
evidence-freed-on = The program uses a value that line { $line } has already destroyed. Keep a copy of it, and not a reference.
evidence-bad-pointer = The program uses a null or stray pointer.
evidence-empty = The program takes an element from a container that is empty.

## Other things that stop a program.

evidence-missing-return = This function should return a value, but reaches its end on line { $end } with no `return`. With optimisation, as on a judge, that can crash or hang. Return a value there, or declare the function `void`.
evidence-recursion = This call repeats until the stack overflows. The recursion needs a test that ends it, such as the limit on throws, and each call must come closer to that.
evidence-huge-locals = This function's local variables are too large for the stack. Make the large arrays global.
evidence-division = The program divides by zero.
evidence-no-more-input = The program reads past the end of the input here ({ $words }). It must read exactly each board's numbers, and stop at `0 0`.
evidence-exception = The program stops here with: { $words }
evidence-other = The sanitizers report: { $words }

## $what is one of the above.

evidence-habit = { $what } This also happens on boards that it answers rightly, so it may not be the cause.
evidence-by-luck = { $what } The answers were right here, but with another compiler they may not be.
evidence-somewhere = This compiler's checks found a fault, but cannot give its line. { $what }
evidence-right-unoptimised = Built without optimisation (-O0), the program is right on this input. Judges optimise (-O2), and the difference shows that it does something undefined.
evidence-unstable = Built without optimisation (-O0), the program gives another result on this input, so it does something undefined.

## Warnings.

evidence-warning = The compiler warns: { $words }
evidence-scanf-address = `scanf` needs the address of a variable, so a `&` is missing. The compiler warns: { $words }
evidence-assignment = This condition assigns with `=`. To compare, write `==`.
evidence-comparison = This statement compares with `==` and does nothing. To assign, write `=`.
evidence-chained-comparison = `a < b < c` compares the truth of `a < b` with `c`. Write `a < b && b < c`.
evidence-empty-if = The `;` straight after this `if` ends it, so what follows always runs.
evidence-uninitialized = A variable may be read here before it has a value. The compiler warns: { $words }

## Slips of input and output.

evidence-reads-file = This opens a file to read, but a judge gives the boards on standard input. Read them from there.
evidence-writes-file = This sends the output to a file, but a judge reads only standard output. Print the answers there.
evidence-one-board = The size is read only once, so only the first board is answered. Read and answer boards in a loop, until the size is `0 0`.
evidence-debug = This prints "{ $text }", which is not an answer. The output must hold only the answers: remove it, or print it to standard error.
evidence-blank = This prints white space that does not belong in the output. Print one answer on each line, and nothing else.
evidence-prompt = This prints the prompt "{ $text }", which a judge takes for part of the answer. Read the input without asking for it.
evidence-label = This prints "{ $text }". Print the number alone.
evidence-words = This prints "{ $text }" where there is no route. Print -1.
evidence-no-newline = This prints "{ $text }" with no end of line after it. Print each answer on a line of its own.

## A slow search.

evidence-no-limit = The search goes on past { $limit } throws, where no route counts. Stop it when the count reaches { $limit }.
evidence-no-cut-off = The search goes on with routes that are already as long as the best one found. Stop as soon as the count reaches the best so far.
evidence-copies = This copies a whole board for each throw. Keep one board: break the block, search on, and put the block back.
evidence-hottest = `{ $code }` runs more often than any other statement.
evidence-work = On the board below, the program searches on { $calls } times, and a plain search at most { $needed } times. Its busiest line, { $line }, runs { $times } times.
evidence-work-at-least = On the board below, the program searches on more than { $calls } times, and a plain search at most { $needed } times. By then its busiest line, { $line }, has run { $times } times.
