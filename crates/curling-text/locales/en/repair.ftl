## Progress.

repair-locating = looking for the line
repair-trying = trying { $count } small edits of a copy
repair-verifying = testing the edits in full

## An edit. $side is "before" or "after".

repair-and = { $first }{ "\u000A" }{ $rest }
repair-side = { $side }
repair-replace = On line { $line }, change `{ $old }` to `{ $new }`.
repair-remove = On line { $line }, remove `{ $code }`.
repair-add = Add `{ $code }` { $side } line { $line }.
repair-move = Move `{ $code }` to just { $side } line { $line }.

## What was, and was not, tried.

repair-too-long = No edits were tried, because the source is longer than { $size } KiB.
repair-no-diff = A copy with these edits passed every test. There is no diff, because a line to change is not saved as UTF-8.
repair-nothing-behind = With that mended, a copy passed every test.
repair-unchecked = The patched copy could not be built with the sanitizers, so they have not checked it.
repair-still-strays = The patched copy still reads outside an array, as the program did. That did no harm here, but may with another compiler.
