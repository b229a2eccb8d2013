"""The loop that a worker process runs, in the studio's folder.

It takes a pickled task on standard input, and answers with pickled messages on standard output.
"""

import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any, BinaryIO

from printkit.garbage_collector import collect_seldom
from printkit.studio.problems import RefusedError
from printkit.studio.task_running import InPlace, UnwantedError

DONE, REFUSED, STOPPED, EVENT = "done", "refused", "stopped", "event"
STOP = None
"""Sent in place of a task: nobody waits for the current one any more."""

Task = tuple[Callable[..., Any], tuple[Any, ...]]

_unwanted = threading.Event()
_answers: BinaryIO


def _send(kind: str, value: object) -> None:
    _answers.write(pickle.dumps((kind, value)))
    _answers.flush()


def _is_wanted() -> bool:
    return not _unwanted.is_set()


def _listen(requests: BinaryIO, tasks: SimpleQueue[Task]) -> None:
    try:
        while True:
            task = pickle.load(requests)
            if task is STOP:
                _unwanted.set()
            else:
                _unwanted.clear()
                tasks.put(task)
    except EOFError:
        # The studio is gone, however it went.
        os._exit(0)
    except Exception:
        traceback.print_exc()
        os._exit(1)


def _perform(task: Task) -> None:
    function, arguments = task
    on_event = partial(_send, EVENT)
    try:
        _send(DONE, InPlace().run(function, *arguments, is_wanted=_is_wanted, on_event=on_event))
    except UnwantedError:
        _send(STOPPED, None)
    except RefusedError as error:
        _send(REFUSED, error.problems)


def serve() -> None:
    global _answers
    # The pipes move out of the way of libraries that print, or that look at standard input.
    requests, _answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(sys.stderr.fileno(), 1)
    collect_seldom()
    tasks: SimpleQueue[Task] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, tasks), daemon=True).start()
    while True:
        _perform(tasks.get())
