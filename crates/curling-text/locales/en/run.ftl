## Progress.

run-test = test { $number } of { $count }: { $name }
run-shrinking = shrinking test { $number }: { $name }
run-diagnosing = looking for the mistake

## How far a program got. $test is one of the first two.

run-whole-test = the test "{ $name }"
run-shrunk-test = the test "{ $name }", shrunk to the input below
run-failed = Failed { $test }.
run-timed-out = Took more than { $limit } s on { $test }.
run-stalled = Slept or waited without finishing on { $test }.
run-out-of-memory = Used more than { $mib } MiB of memory on { $test }.
run-accepted = Right on all { $boards } boards of { $tests } tests. The slowest test took { $slowest } s of the { $limit } s allowed.
run-not-built = The program could not be built, so no test was run.

## How a crash ended.

run-signal = The program crashed with signal: { $signal }.
run-exit-status = The program ended with exit status: { $status }. A judge takes anything but 0 for a crash.
run-exception = Windows ended the program with the error { $code }.
run-access-violation = The program crashed with an access violation ({ $code }): it used memory that is not its own.
run-stack-overflow = The program crashed with a stack overflow ({ $code }): its calls and local variables outgrew the stack.
run-division-by-zero = The program crashed with a division by zero ({ $code }).
run-illegal-instruction = The program crashed with an illegal instruction ({ $code }).
run-heap-corruption = The program crashed with a corrupted heap ({ $code }): it wrote outside memory that it had allocated, or freed some twice.
run-failed-check = The program was stopped by a check in its runtime library ({ $code }).
run-missing-dll = Windows could not start the program, because a DLL that it needs is missing ({ $code }). Add the compiler's bin folder to the PATH, or link with -static.
run-wrong-dll = Windows could not start the program, because a DLL that it needs is of the wrong version ({ $code }). Put the compiler's bin folder first on the PATH, or link with -static.
run-blocked = The program was stopped by the sandbox, which refused it a file outside its own folder, the network or the like. Run it with --no-sandbox if you trust it.
run-with-hint = { $fact } { $hint }
run-hint-index = Look for an index outside an array.
run-hint-index-or-stack = Look for an index outside an array, or recursion that never ends.
run-hint-stack = Look for recursion that never ends, or a very large array inside a function.
run-hint-abort = Look for a failed assertion or an uncaught exception.
run-hint-division = Look for a / or a % whose right side can be zero.
run-hint-return = Look for a function that does not return a value.

## Why there is no sandbox.

run-sandbox-not-linux = there is one only on Linux
run-sandbox-missing = this system does not allow one ({ $reason }): it needs Linux 5.13 or later, with Landlock on
