## What every subcommand may say.

command-error = error
command-warning = warning
