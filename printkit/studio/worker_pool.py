"""Processes that lay pages out, so that a slow or crashing job can be ended and harms nothing."""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Condition, Thread
from typing import Any, TypeVar, cast

from printkit.studio import worker_process as worker
from printkit.studio.problems import RefusedError
from printkit.studio.task_running import Listener, UnwantedError

T = TypeVar("T")

_KEPT_READY = 2
_MOST = 6
_SECONDS_BETWEEN_LOOKS = 0.02
_SECONDS_BEFORE_ANOTHER = 0.5
"""A task that has waited so long for a free worker has one started for it."""
_SECONDS_TO_STOP = 1.0
"""An unwanted task that runs on for so long is killed. A new worker takes about as long."""
_GONE = "gone"
_CLOSED = "The studio was stopped before these pages were done."
_CRASHED = (
    "printkit stopped while it made these pages. One of your files may be damaged, or too large "
    "for this computer. Undo your last change, or try again."
)


class _Worker:
    def __init__(self, folder: Path) -> None:
        # With -P, a Python file in the user's folder is never imported. In a session or group of
        # its own, the worker does not get the terminal's Ctrl-C.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {worker.__name__} as worker; worker.serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=folder,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(_import_paths())},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.messages: SimpleQueue[tuple[str, Any]] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as answers, suppress(EOFError, pickle.UnpicklingError):
            while True:
                self.messages.put(pickle.load(answers))
        self.messages.put((_GONE, None))

    def send(self, task: worker.Task | None) -> None:
        assert self.process.stdin
        # If it is gone, its messages say so.
        with suppress(OSError, ValueError):
            self.process.stdin.write(pickle.dumps(task))
            self.process.stdin.flush()

    def comes_to_rest(self, seconds: float | None) -> bool:
        """Whether its task ends in time and leaves it alive. The outcome is dropped."""
        deadline = None if seconds is None else time.monotonic() + seconds
        kind = worker.EVENT
        with suppress(Empty):
            while kind == worker.EVENT:
                left = None if deadline is None else max(deadline - time.monotonic(), 0)
                kind, _ = self.messages.get(timeout=left)
        return kind not in (worker.EVENT, _GONE)

    def end(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            self.process.stdin.close()


def _import_paths() -> list[str]:
    """This process's import paths, so that a worker runs the same printkit."""
    return [str(Path(each).absolute()) for each in sys.path]


class WorkerPool:
    """The runner on a computer. An unwanted task frees its caller at once."""

    def __init__(self, folder: Path, warm_up: Callable[[], None]) -> None:
        self._folder, self._warm_up = folder, warm_up
        self._changed = Condition()
        self._all: set[_Worker] = set()
        self._free: list[_Worker] = []
        self._is_closed = False
        self._top_up()

    @property
    def process_ids(self) -> list[int]:
        with self._changed:
            return [each.process.pid for each in self._all]

    def run(
        self,
        function: Callable[..., T],
        *arguments: object,
        is_wanted: Callable[[], bool] = lambda: True,
        on_event: Listener = lambda event: None,
    ) -> T:
        taken = self._take(is_wanted)
        kind, value = worker.EVENT, None
        try:
            taken.send((function, arguments))
            while kind == worker.EVENT:
                if not is_wanted():
                    raise UnwantedError
                with suppress(Empty):
                    kind, value = taken.messages.get(timeout=_SECONDS_BETWEEN_LOOKS)
                    if kind == worker.EVENT:
                        on_event(value)
        finally:
            if kind == worker.EVENT:
                taken.send(worker.STOP)
                self._release_at_rest(taken, _SECONDS_TO_STOP)
            else:
                self._release(taken, is_sound=kind != _GONE)
        if kind == _GONE:
            raise RefusedError.saying(_CLOSED if self._is_closed else _CRASHED)
        if kind == worker.REFUSED:
            raise RefusedError(cast(Any, value))
        return cast(T, value)

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            ending, self._all, self._free = self._all, set(), []
        for each in ending:
            each.end()

    def _take(self, is_wanted: Callable[[], bool]) -> _Worker:
        another_at = time.monotonic() + _SECONDS_BEFORE_ANOTHER
        has_asked = False
        with self._changed:
            while is_wanted() and not self._is_closed:
                if self._free:
                    found = self._free.pop()
                    if found.process.poll() is None:
                        return found
                    self._release(found, is_sound=False)
                elif not self._all and has_asked:
                    raise RefusedError.saying(_CRASHED)
                elif not has_asked and time.monotonic() > another_at and len(self._all) < _MOST:
                    has_asked = True
                    self._start()
                else:
                    self._changed.wait(_SECONDS_BETWEEN_LOOKS)
        raise UnwantedError

    def _start(self) -> None:
        try:
            started = _Worker(self._folder)
        except OSError as error:
            text = f"The studio cannot work in {self._folder}: {error.strerror}. Start it again."
            raise RefusedError.saying(text) from None
        self._all.add(started)
        started.send((self._warm_up, ()))
        self._release_at_rest(started, None)

    def _top_up(self) -> None:
        with self._changed, suppress(RefusedError):
            while not self._is_closed and len(self._all) < _KEPT_READY:
                self._start()

    def _release_at_rest(self, busy: _Worker, seconds: float | None) -> None:
        def wait() -> None:
            # One that cannot even start is not replaced, or there would be no end to it.
            self._release(busy, busy.comes_to_rest(seconds), replaces=seconds is not None)

        Thread(target=wait, daemon=True).start()

    def _release(self, done: _Worker, is_sound: bool, replaces: bool = True) -> None:
        with self._changed:
            if is_sound and done in self._all and len(self._free) < _KEPT_READY:
                self._free.append(done)
                self._changed.notify()
                return
            self._all.discard(done)
        done.end()
        if replaces:
            self._top_up()
