## Before anything runs.

class-no-sandbox = nothing was run, because other people's code needs a sandbox, and { $reason }. To run it anyway, with your own rights and files, add --no-sandbox.
class-save = --save is for one program. For a class, use --reports DIR, or --json for each failing input.
class-empty = there is no source file to judge: expected .c, .cpp, .rs, .py, .java, .js or .go
class-skipped-file = { $path } is not a source file, and is not judged
class-skipped-folder = { $path } holds no source file
class-skipped-unreadable = { $path } cannot be read, and is not judged
class-skipped-archive = { $path } is an archive: unpack it to have it judged
class-skipped-link = { $path } is a symbolic link, and is not followed

## The titles of columns.

class-program = Program
class-verdict = Verdict
class-tests = Tests
class-mistake = Mistake
class-line = Line
class-time = Time
class-memory = Memory
class-tests-passed = Tests passed
class-tests-total = Tests in all
class-seconds = Time (s)
class-mib = Memory (MiB)
class-remark = Remark

## Progress and the summary.

class-progress = judged { $done } of { $count }
class-total = Accepted: { $accepted } of { $count }.
class-commonest = Commonest mistakes
class-not-judged = { $name } was not judged: { $reason }
class-none-judged = no program could be judged
