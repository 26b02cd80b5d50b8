"""`start.py STACK FILE` runs FILE, on a thread with STACK bytes of stack unless that is 0."""

import os
import sys
import types

stack = int(sys.argv[1])
del sys.argv[:2]
sys.path[0] = os.path.dirname(sys.argv[0])
starter = sys.modules["__main__"]
main = sys.modules["__main__"] = types.ModuleType("__main__")
main.__file__ = sys.argv[0]
with open(sys.argv[0], "rb") as file:
    code = compile(file.read(), sys.argv[0], "exec")
endings = []  # type: list[BaseException]


def run():
    # type: () -> None
    try:
        exec(code, vars(main))  # noqa: S102
    except SystemExit as ending:
        endings.append(ending)
    except BaseException:  # noqa: BLE001
        import traceback

        kind, error, frames = sys.exc_info()
        traceback.print_exception(kind, error, frames.tb_next if frames else None)
        endings.append(SystemExit(1))


if stack:
    import threading

    threading.stack_size(stack)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
else:
    run()
if endings:
    raise endings[0]
