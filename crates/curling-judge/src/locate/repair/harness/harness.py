"""Runs edited copies of a program in one interpreter. See mod.rs.

It must run under Python 2 as well, so its types are in comments.
"""

import importlib
import os
import re
import sys
import threading
import time

threads = importlib.import_module("_thread" if sys.version_info[0] > 2 else "thread")
cpu_time = getattr(time, "process_time" if sys.version_info[0] > 2 else "clock")
NEVER = float("inf")
deadline = [NEVER]


def watch():
    # type: () -> None
    """Interrupts a copy that is out of time, again and again in case it catches that."""
    while True:
        time.sleep(0.005)
        if cpu_time() > deadline[0] + 0.5:
            os._exit(1)
        elif cpu_time() > deadline[0]:
            threads.interrupt_main()


def run(source, limit):
    # type: (str, float) -> bool
    others = set(threading.enumerate())
    try:
        try:
            code = compile(re.sub("coding[:=]", "coding ", source), "copy", "exec")
            deadline[0] = cpu_time() + limit
            exec(code, {"__name__": "__main__"})  # noqa: S102
            for thread in set(threading.enumerate()) - others:
                thread.join()
        finally:
            deadline[0] = NEVER
    except SystemExit as leaving:
        return not leaving.code
    except BaseException:  # noqa: BLE001
        return False
    return True


def main():
    # type: () -> None
    with open(os.environ["CURLING_COPIES"], "rb") as file:
        copies = file.read().decode("utf-8").split("\0")
    orders = [int(word) for word in os.environ["CURLING_EDITS"].split()]
    standard_input, standard_output = os.dup(0), os.dup(1)
    threads.start_new_thread(watch, ())
    # A copy may close its streams, so each gets its own.
    for edit in orders[1:]:
        os.dup2(standard_input, 0)
        os.dup2(standard_output, 1)
        os.lseek(0, 0, os.SEEK_SET)
        streams = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
        sys.stdin, sys.stdout = streams
        began = cpu_time()
        is_fine = run(copies[edit], orders[0] / 1000.0)
        used = int((cpu_time() - began) * 1000) if is_fine else -1
        for stream in streams:
            stream.close()
        os.write(standard_output, ("\2" + str(edit) + " " + str(used) + "\3").encode())
    os._exit(0)


main()
