## What every subcommand may say.

command-error = error
command-warning = warning
command-cannot-write = cannot write { $path }: { $cause }
command-cannot-print = cannot write the output: { $cause }
command-output-is-input = writing { $path } would overwrite an input: choose another file
command-output-exists = { $path } already exists, and does not look like an earlier output of this kind: choose another name, or add --force to overwrite it
command-cause-not-found = no such file or folder
command-cause-denied = permission denied
command-cause-is-folder = is a directory
command-cause-not-folder = not a directory
command-cause-full = the disk is full
command-cause-read-only = the disk is read-only
command-cause-bad-name = the name is too long or not allowed
command-expected-language = expected en, zh or ja
command-expected-throws = expected a number of throws, 1 or more
command-expected-size = expected a width and a height, such as 30x30
