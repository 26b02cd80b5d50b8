## What every page has. An option is `help-SUBCOMMAND-FIELD`.

help-usage = Usage
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-class = Marking a class
help-default = [default: { $value }]
help-choices = [one of: { $values }]
help-value-command = COMMAND
help-value-dir = DIR
help-value-file = FILE
help-value-format = FORMAT
help-value-grade = GRADE
help-value-lang = LANG
help-value-license = LICENSE
help-value-millions = MILLIONS
help-value-name = NAME
help-value-route = ROUTE
help-value-seconds = SECONDS
help-value-shell = SHELL
help-value-source = SOURCE
help-value-standard = STANDARD
help-value-target = TARGET
help-any-help = Print help: -h shows the common options, and --help all of them
help-any-version = Print the version
help-any-lang = The language: en, zh or ja [default: the system's]
help-help = Print the help of a subcommand
help-curling = Curling 2.0 (POJ 3009): the fewest throws that slide a stone to the goal.
    With no subcommand, it is `curling solve`.
help-curling-examples =
    Examples:
      curling judge main.cpp               find out why a solution is wrong
      curling < contest.in                 answer as the contest expects
      curling --max-throws none big.in     the true optimum, however deep
      curling show contest.in --board 2    draw a route, throw by throw
      curling generate --difficulty hard   make a puzzle

    Exit status: 0 done, 1 the thing examined is at fault, 2 bad input or usage, 3 gave up.

## `curling solve`

help-solve = Print the fewest throws for each board, one answer a line
help-solve-files = Files of boards, or links; `-` or none is standard input
help-solve-route = Add a shortest route, in the letters U, D, L and R
help-solve-count = Add how many shortest routes there are
help-solve-rate = Add the difficulty and its score
help-solve-json = Print one JSON object a line
help-solve-max-throws = Answer -1 past N throws; `none` finds the true optimum [default: 10]
help-solve-timeout = Give up on a board after this long, and exit with status 3 at the end
help-solve-max-memory = Cap each thread's search tables; at the cap the search goes on, more slowly [default: 512]
help-solve-threads = Use this many threads; answers stay in input order [default: the machine's cores]
help-solve-examples =
    Examples:
      curling solve contest.in                              4
      curling solve --route --count contest.in              4 DLUR 1
      curling solve --max-throws none --timeout 5 deep.in   57, or unknown

## `curling show`

help-show = Draw a board and its route, throw by throw or as an SVG picture
help-show-file = A file of boards, or a link; `-` is standard input
help-show-board = Which board of the file to show [default: 1]
help-show-route = Replay these throws (U, D, L, R) instead; exit 1 if they fail
help-show-no-route = Draw the board alone, and give nothing away
help-show-rate = { help-solve-rate }
help-show-svg = Draw into this SVG file; `-` or no name is standard output
help-show-animate = Make the SVG picture play the route in a loop
help-show-force = Replace a file even if it is not an unchanged earlier output
help-show-max-throws = { help-solve-max-throws }
help-show-timeout = { help-solve-timeout }
help-show-max-memory = { help-solve-max-memory }
help-show-examples =
    Examples:
      curling show contest.in --board 2 --route DLUR       check a route of your own
      curling show puzzle.txt --svg route.svg --animate    a picture that plays the route
      curling show puzzle.txt --svg board.svg --no-route   the board, unsolved

## `curling generate`

help-generate = Make random boards, or puzzles of a chosen difficulty
help-generate-size = Width and height, up to 256x256
help-generate-boards = How many boards to make [default: 1, or one of each grade]
help-generate-seed = The same seed gives the same boards [default: random, and printed]
help-generate-format = The contest's format, rows of `.#SG`, or a link for the page
help-generate-density = The chance that a square of a random board holds a block
help-generate-throws = Make puzzles whose optimum is exactly N
help-generate-difficulty = Make puzzles of this grade; several, with commas, make a rising pack
help-generate-longest = Search for the longest optimum that the size allows
help-generate-unique = Require exactly one shortest route
help-generate-minimal = Remove every block that can go without changing the optimum (or its uniqueness)
help-generate-effort = Millions of positions to look at for each board [default: 60; 300 with --longest; 12 or more with --difficulty]
help-generate-examples =
    Examples:
      curling generate --boards 100 --seed 1 > random.in   a contest file
      curling generate --size 8x8 --throws 25 --unique     a long puzzle with one solution
      curling generate --difficulty easy,medium,hard --boards 12 --format link

## `curling judge`

help-judge = Test your own solution and find out why it is wrong, or mark a class
help-judge-sources = A source file: .c, .cpp, .rs, .py, .java, .js or .go. Several programs, a folder or a zip are a class
help-judge-command = A command to run instead, with your own rights
help-judge-time-limit = CPU time for one run [default: 2; Java 4; interpreted languages 15]
help-judge-memory-limit = Memory for one run [default: 2048, or half of what is free]
help-judge-std = Build with this standard, such as c++98 or c99, and try nothing else
help-judge-no-repair = Do not search for an edit that mends the program
help-judge-seed = Chooses the random boards
help-judge-max-throws = A variant of the problem, which allows N throws [default: 10]
help-judge-max-size = A variant of the problem, with boards up to this size [default: 20x20]
help-judge-save = Write the failing input to this file
help-judge-force = { help-show-force }
help-judge-json = Print one JSON object for each program or student instead
help-judge-csv = Write the marks as a spreadsheet
help-judge-reports = Write each student's own report into this folder
help-judge-depth = Where the students are: 1 for each thing in the folder, 2 for each in its subfolders, 0 for one student
help-judge-repair = Search for repairs too, which takes much longer
help-judge-jobs = Judge this many programs at once [default: one for each processor]
help-judge-no-sandbox = Run the programs with your own rights, unconfined
help-judge-examples =
    Examples:
      curling judge main.cpp           test it, and show the faulty line
      curling judge -- ruby solve.rb   any command that reads standard input
      curling judge homework/ --csv marks.csv --reports feedback/

    Exit status: 0 all accepted, 1 not accepted, 2 it could not be run.

## `curling validate`

help-validate = Check that files keep to the contest's format and limits
help-validate-files = Files to check; `-` is standard input
help-validate-fix = Print the boards of all the files as one clean file
help-validate-format = { help-generate-format }
help-validate-output = Write that file here. Unlike `>`, this never empties an input
help-validate-force = Let --output replace a file that is not empty
help-validate-summary = Show what the files cover, and the mistakes that they miss
help-validate-max-throws = { help-judge-max-throws }
help-validate-max-size = { help-judge-max-size }
help-validate-examples =
    Examples:
      curling validate data/*.in
      curling validate --fix pasted.txt -o clean.in
      curling validate --fix --format link puzzles.txt

    Exit status: 0 valid, 1 not valid, 2 a file could not be read.

## `curling package`

help-package = Write a problem package for Kattis, DOMjudge, Hydro, HUSTOJ, QDUOJ or oj
help-package-target = A folder, or a file ending in .zip or .xml
help-package-format = What to write [default: kattis, or fps for .xml]
help-package-seed = Chooses the secret tests [default: one that cannot be guessed, and is printed]
help-package-max-throws = { help-judge-max-throws }
help-package-max-size = { help-judge-max-size }
help-package-author = Who is setting the problem
help-package-rights-owner = Who holds the rights to the package [default: the author]
help-package-license = The terms on which others may use it
help-package-force = { help-show-force }
help-package-examples =
    Examples:
      curling package week3 --max-throws 12   a folder for Kattis
      curling package week3.zip               for DOMjudge or Hydro
      curling package week3.xml --lang zh     for HUSTOJ, QDUOJ or Hydro
      curling package test --format flat      only the tests, for `oj test`

    The statement is in English unless --lang is given.

## `curling completions` and `curling man`

help-completions = Print a completion script for a shell
help-completions-shell = The shell to write the script for
help-completions-examples =
    Examples:
      source <(curling completions bash)
help-man = Print the man page
help-man-dir = Write this page and one for each subcommand into a folder instead
help-man-force = { help-show-force }
help-man-examples =
    Examples:
      curling man | man -l -
      curling man --dir ~/.local/share/man/man1
