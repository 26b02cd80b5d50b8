"""Runs many copies of a program in one interpreter.

The orders and the records are described in ../instrumented.rs. It must run under Python 2 as well,
so its types are in comments.
"""

import io
import os
import re
import sys
import threading
import types

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

# Enough of a list to hold a row of the board, after a row of its border.
SHOWN = 200
if __name__ != "__main__":
    with open(sys.argv[0], "rb") as file:
        MAIN = compile(file.read(), "main", "exec")


class Endless(BaseException):
    """Not an Exception, so that a program's own handler lets it pass."""


class Output(io.BytesIO):
    def close(self):
        # type: () -> None
        pass


def as_text(stream):
    # type: (io.BytesIO) -> Any
    if sys.version_info[0] == 2:  # noqa: UP036
        return stream
    return io.TextIOWrapper(stream, encoding="utf-8", newline="\n", write_through=True)


def flattened(value, depth):
    # type: (Any, int) -> list[str]
    if isinstance(value, (list, tuple)) and depth > 0:
        return [word for part in value[:SHOWN] for word in flattened(part, depth - 1)][:SHOWN]
    if isinstance(value, str):
        return [str(ord(character)) for character in value[:SHOWN] if character > " "]
    return [str(value)] if isinstance(value, (int, float)) else []


def start(code, names):
    # type: (Any, dict[str, Any]) -> None
    """If this file stands in for a module of the program, so does the copy, and main runs again."""
    if __name__ != "__main__":
        module = sys.modules[__name__] = types.ModuleType(__name__)
        module.__dict__.update(names, __name__=__name__)
        exec(code, module.__dict__)  # noqa: S102
        code = MAIN
    exec(code, names)  # noqa: S102


def run(code, most_steps, text, is_tracing):
    # type: (Any, int, bytes, bool) -> bytes
    output, steps = Output(), [0]
    streams = [as_text(io.BytesIO(text)), as_text(output)]

    def record(letter, node, value=""):
        # type: (str, int, object) -> None
        if is_tracing:
            output.write(("\1" + letter + str(node) + " " + str(value) + "\2").encode())

    def test(node, holds):
        # type: (int, Any) -> Any
        record("t", node, int(bool(holds)))
        return holds

    def show(node, value):
        # type: (int, Any) -> Any
        if isinstance(value, (int, float)):
            record("v", node, value)
        else:
            record("l", node, " ".join(flattened(value, 2)))
        return value

    def count(frame, event, argument):
        # type: (Any, str, Any) -> Any
        steps[0] += 1
        if steps[0] > most_steps:
            raise Endless
        return count

    def own_open(name, *arguments, **options):
        # type: (Any, Any, Any) -> Any
        if name in (0, 1):
            return streams[name]
        if "w" in "".join(arguments[:1]):
            return as_text(Output())
        raise IOError(name)  # noqa: UP024

    names = {"__name__": "__main__", "open": own_open, "curling_at": lambda node: record("r", node)}
    names.update(curling_test=test, curling_show=show, curling_give=show)
    sys.stdin, sys.stdout = streams
    ending = "f"
    try:
        try:
            sys.settrace(lambda frame, *_: count if frame.f_code.co_filename in ("copy", "main") else None)
            start(code, names)
        finally:
            sys.settrace(None)
    except SystemExit as leaving:
        ending = "s" if leaving.code else "f"
    except Endless:
        ending = "e"
    except BaseException as error:  # noqa: BLE001
        record("e", 0, type(error).__name__)
        ending = "c"
    return output.getvalue() + ("\3" + ending + " 0 " + str(steps[0]) + "\4").encode()


def main():
    # type: () -> None
    orders, records = [getattr(it, "buffer", it) for it in (sys.stdin, sys.stdout)]  # type: Any, Any
    fields = orders.read().split(b"\0")[:-1]
    is_tracing = fields[0].startswith(b"1")
    mutants = 1 + 2 * int(fields[0].split()[1])
    # A thread that is only there for its deep stack runs in line, where its steps are counted.
    setattr(threading.Thread, "start", lambda thread: thread.run())  # noqa: B010
    setattr(threading.Thread, "join", lambda thread: None)  # noqa: B010
    for text in fields[mutants:]:
        text = re.sub(b"coding[:=]", b"coding ", text).replace(b"except:", b"except Exception:")
        try:
            code = compile(b"\xef\xbb\xbf" + text, "copy", "exec")  # type: Any
        except SyntaxError:
            code = None
        for place in range(1, mutants, 2):
            records.write(run(code, int(fields[place]), fields[place + 1], is_tracing))
        records.flush()
    os._exit(0)


main()
