"""Goes before `start.py`, and refuses a copy whatever could reach outside its current folder."""

import os
import sys
from typing import Any

# How the names begin of the events that stay inside the interpreter.
HARMLESS = (
    *("import", "exec", "compile", "builtins.", "sys.", "object.", "code.", "function."),
    *("marshal.", "cpython.", "os.listdir", "os.scandir", "time.", "_thread.", "array."),
    *("gc.", "pickle.", "resource."),
)
# These start processes or write files, and raise no event.
SILENT = ("multiprocessing", "_tkinter", "_dbm", "_gdbm", "readline")
WRITES = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | getattr(os, "O_TEMPORARY", 0)
HERE = os.path.realpath(".")


def audit(event: str, arguments: "tuple[Any, ...]") -> None:
    if event == "open":
        path, _, flags = arguments
        is_new = not isinstance(path, int) and flags & WRITES
        if not is_new or os.path.dirname(os.path.realpath(path)) == HERE:
            return
    elif event.startswith(HARMLESS) and not (event == "import" and arguments[0] in SILENT):
        return
    raise PermissionError("curling: blocked " + event)


sys.addaudithook(audit)
