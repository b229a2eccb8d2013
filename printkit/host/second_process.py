"""Runs one function in a second Python.

multiprocessing would run the caller's script again, unless the script guards against that.
"""

import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import TypeVar

from printkit.errors import PrintkitError
from printkit.garbage_collector import collect_as_a_kit, leave_garbage_at_exit

R = TypeVar("R")

_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


@contextmanager
def work_aside(work: Callable[[], R]) -> Iterator[Callable[[], R]]:
    command = [sys.executable, "-c", _PROGRAM, *map(str, sys.path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        answers = process.stdout

        def result() -> R:
            answer = answers.read()
            if process.wait():
                raise PrintkitError(
                    "A second process stopped before its part of the job was done.",
                    "Check that there is enough memory, and try again.",
                )
            outcome: R | PrintkitError = pickle.loads(answer)
            if isinstance(outcome, PrintkitError):
                raise outcome
            return outcome

        try:
            with process.stdin as requests:
                pickle.dump(work, requests)
            yield result
        finally:
            process.kill()


def serve() -> None:
    """Answers the pickled function on standard input with its pickled result, or its refusal."""
    # Ctrl-C reaches both processes, and the first one ends this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_as_a_kit()
    leave_garbage_at_exit()
    try:
        with redirect_stdout(sys.stderr):
            outcome = pickle.load(sys.stdin.buffer)()
    except PrintkitError as error:
        outcome = error
    # Under PYTHONUNBUFFERED, standard output would drop the rest of a write that Ctrl-Z cuts short.
    with open(sys.stdout.fileno(), "wb", closefd=False) as answers:
        pickle.dump(outcome, answers)
