## Progress.

repair-locating = looking for the line
repair-trying = trying small edits of a copy: { $count } to go
repair-verifying = testing an edit in full

## An edit. $side is "before" or "after".

repair-finding = { $change } { $outcome }
repair-replace = Change `{ $old }` to `{ $new }`.
repair-remove = Remove `{ $old }`.
repair-side = { $side }
repair-add = A statement is missing: add `{ $new }` { $side } this line.
repair-undo = A change is not taken back after searching on: add `{ $new }` { $side } this line.
repair-reset = A variable still holds its old value here: add `{ $new }` { $side } this line.
repair-guard = A test is missing: add `{ $new }` { $side } this line.
repair-localize = What is declared here is shared by every call, so one call overwrites another's. Give each its own: add `{ $new }` before line { $line }.
repair-move = `{ $code }` is in the wrong place: move it to just { $side } line { $line }.

## How it turned out.

repair-works = A copy with that edit passed every test.
repair-two-work = This mends a part. A copy with both edits passed every test.
repair-mends-part = In a copy, that mended { $mended } of { $wrong } wrong answers on small boards and spoiled none, but something else is still wrong.

## When there is no edit.

repair-look-here = Where to look: the rule that `{ $name }` breaks is handled here. The line itself may be right.
repair-too-long = No edits were tried, because the source is longer than { $size } KiB.
repair-no-diff = There is no diff, because a line to change is not saved as UTF-8.

## Behind a slip of input or output.

repair-nothing-behind = With that set aside, a copy passed every test.
repair-still-fails = With that set aside, a copy still fails.
repair-behind = Behind it is the mistake `{ $name }`. { $explanation }
