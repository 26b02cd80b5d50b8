## Before anything runs.

class-no-sandbox = nothing was run, because other people's code needs a sandbox, and { $reason }. To run it anyway, with your own rights and files, add --no-sandbox.
class-save = --save is for one program. For a class, use --reports DIR, or --json for each failing input.
class-empty = there is nothing to judge: expected files that end in .c, .cpp, .rs, .py, .java, .js or .go
class-cannot-split = cannot tell where the students are: { $name } holds { $count } whole programs. If it is one student's, add --depth 1, and each student's best program counts. If it is a group of students, add --depth 2.
class-passed-over = { $path } is not taken for a student's work

## What a student handed in.

class-no-program = { $count ->
        [0] Nothing was handed in, apart from any hidden files and build folders.
       *[other] No program was found in { $files }. Ask for its source, in C, C++, Java, Python, Rust, Go or JavaScript.
    }
class-unreadable = { $path } could not be read: { $cause }.
class-archive = { $path } was not opened, since only zips are, up to { $nested } deep. Unpack it, and mark again.
class-large-zip = { $path } was not opened, since it goes past the limit of { $mib } MiB or { $files } files of code and zips. Unpack the sources, and mark again.
class-large-source = { $path } was not read, since a source may hold at most { $mib } MiB.
class-link = { $path } is a symbolic link, and was not followed.
class-chosen = Of { $count } programs, { $file } was marked, since none did better. Also judged: { $others }.
class-unfinished = Marking was interrupted before this student's work had been judged.

## The titles of columns.

class-student = Student
class-program = Program
class-verdict = Verdict
class-tests = Tests
class-boards = Boards
class-mistake = Mistake
class-line = Line
class-time = Time
class-memory = Memory
class-tests-passed = Tests passed
class-tests-total = Tests in all
class-percent = Boards right (%)
class-seconds = Time (s)
class-mib = Memory (MiB)
class-remark = Remark

## Progress and the summary.

class-progress = judged { $done } of { $count }
class-total = Accepted: { $accepted } of { $count }.
class-commonest = Commonest mistakes
class-incomplete = the marks are incomplete: { $left } of { $count } students were not judged before the interruption
class-none-judged = no program could be judged
