## What a program did on the failing input. $code is in its own names.

trace-called = { $code } is called
trace-stored = { $code }
trace-returned = returns { $value }
trace-ran = `{ $code }` runs
trace-jumped = `{ $code }` is true, so `{ $jump }`
trace-no-turns = this loop runs 0 times
trace-never-ran = this line never ran
trace-printed = prints "{ $text }"
trace-strayed = uses index { $index }, which is outside its array
trace-reopened = switches a standard stream to a file
trace-raised = stops with { $name }
trace-crashed = crashes, and this is the last line that it began
trace-status = ends with a status other than 0
trace-endless = is still running after { $steps } steps
trace-later = later: { $what }
trace-differs = The trace is of a copy built without optimisation, and that copy printed something else. So the result depends on something that the program does not control, such as a variable with no value or a square outside an array.
