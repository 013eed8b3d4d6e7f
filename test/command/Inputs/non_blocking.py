"""non_blocking.py OCLCC: preprocesses more than a pipe holds, between non-blocking pipes."""

import os
import select
import subprocess
import sys

COUNT = 100000


def main() -> None:
    source_out, source_in = os.pipe()
    text_out, text_in = os.pipe()
    os.set_blocking(source_out, False)
    os.set_blocking(text_in, False)
    child = subprocess.Popen([sys.argv[1], "-E", "-P", "-"], stdin=source_out, stdout=text_in)
    os.close(source_out)
    with open(source_in, "wb") as source:
        source.write(b"word\n" * COUNT)
    # Nothing is read until the pipe is full.
    while child.poll() is None and select.select([], [text_in], [], 0)[1]:
        os.sched_yield()
    os.close(text_in)
    with open(text_out, "rb") as text:
        assert text.read().count(b"word") == COUNT
    assert child.wait() == 0


if __name__ == "__main__":
    main()
