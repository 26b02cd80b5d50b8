## What every subcommand may say.

command-error = error
command-warning = warning
command-cannot-write = cannot write { $path }: { $cause }
command-cannot-print = cannot write the output: { $cause }
command-output-is-input = writing { $path } would overwrite an input: choose another file
command-output-exists = { $path } already exists, and is not an unchanged earlier output of this kind: choose another name, or add --force to overwrite it
command-cause-not-found = no such file or folder
command-cause-denied = permission denied
command-cause-is-folder = is a directory
command-cause-not-folder = not a directory
command-cause-full = the disk is full
command-cause-read-only = the disk is read-only
command-cause-bad-name = the name is too long or not allowed
command-expected-language = expected en, zh or ja
command-expected-size = expected a width and a height, such as 30x30

## The command line.

command-stray-subcommand = there is no file "{ $word }". If it is meant as a subcommand, it must come first; `curling --help` lists them.
command-misspelt-subcommand = there is no file or subcommand "{ $word }". Did you mean `curling { $name }`?
command-is-program = { $path } is a program, not a file of boards. To test it, run: { $command }
command-usage-unknown = unexpected argument '{ $argument }'
command-usage-missing = an argument is missing: { $argument }
command-usage-no-value = '{ $argument }' needs a value
command-usage-bad-value = invalid value '{ $value }' for '{ $argument }'
command-usage-twice = '{ $argument }' can be given only once
command-usage-conflict = '{ $argument }' cannot be used with '{ $other }'
command-usage-other = the command line cannot be understood
command-usage-reason = Reason: { $text }
command-usage-choices = Possible values: { $text }
command-usage-whole-number = expected a whole number that is neither negative nor too large
command-usage-similar = Did you mean '{ $text }'?
command-usage-help = For more information, try '--help'.

## `curling package`

command-blank-name = a name cannot be blank
command-public-domain-owner = a problem in the public domain cannot have a --rights-owner
command-folder-not-empty = the folder { $path } is not empty, and what it holds is not an unchanged package: choose another, or add --force to write into it
command-package-written = Wrote { $tests } tests to { $path }
command-package-name = Kattis takes only lower-case letters and digits in a package's name: rename it
command-package-seed = seed: { $seed } (keep it secret: `--seed` rebuilds the tests from it)
command-package-zip-name = DOMjudge could not import { $path }, since it takes the problem's id from the ASCII letters and digits in the name: choose a name such as curling.zip
command-package-fps-in-zip = Hydro could not import { $path }, since it finds no FPS file inside a zip: choose a name that ends in .xml
