"""Prints what a terminal's window shows after bash has run some commands in a pseudo-terminal.

The arguments come in pairs: a command, and a file to paste into it once it runs ("" for none).
"""

import os
import pty
import re
import select
import sys
import termios

PROMPT = "learner@lab:~$ "


def exchange(terminal: int, typed: bytes, until: bytes) -> bytes:
    """Types as fast as the terminal takes it, and reads until `until` has been shown."""
    shown = b""
    while typed or until not in shown:
        readable, writable, _ = select.select([terminal], [terminal] if typed else [], [])
        if readable:
            shown += os.read(terminal, 1 << 16)
        elif writable:
            typed = typed[os.write(terminal, typed[:1024]) :]
    return shown


def main() -> None:
    child, terminal = pty.fork()
    if child == 0:
        os.environ.update(PS1=PROMPT, TERM="dumb", HISTFILE="")
        os.execvp("bash", ["bash", "--norc", "--noprofile"])
    os.set_blocking(terminal, False)
    termios.tcsetwinsize(terminal, (50, 500))
    prompt = PROMPT.encode()
    shown = exchange(terminal, b"", prompt)
    for command, name in zip(sys.argv[1::2], sys.argv[2::2], strict=True):
        shown += exchange(terminal, f"{command}\r".encode(), b"\n" if name else prompt)
        if name:
            while os.tcgetpgrp(terminal) == child:
                select.select([], [], [], 0.01)
            with open(name, "rb") as file:
                shown += exchange(terminal, file.read().replace(b"\n", b"\r"), prompt)
            # After a crash, the shell must first get through the rest of the paste.
            shown += exchange(terminal, b"echo d''one\r", b"done\r\n" + prompt)
    os.close(terminal)
    sys.stdout.write(re.sub("\r+", "", shown.decode()))


main()
