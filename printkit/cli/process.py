"""The command as a process: its signals, and standard streams that may be full or gone."""

import importlib.util
import io
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# SIGHUP is a closed terminal, and SIGBREAK is Ctrl-Break on Windows.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_SECONDS_TO_CLEAN_UP = 2


class _Stop(KeyboardInterrupt):
    """A request to stop. A plain KeyboardInterrupt in an import would end Python by the signal."""


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """Makes every request to stop a KeyboardInterrupt, so that temporary files are removed."""
    deaf_until = 0.0

    def stop(number: int, frame: object) -> None:
        nonlocal deaf_until
        # A closing terminal and its shell each send a signal. The second must not cut in.
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + _SECONDS_TO_CLEAN_UP
            raise _Stop

    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    # A signal that is ignored, as under nohup, stays ignored.
    heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
    earlier = {number: signal.signal(number, stop) for number in heeded}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            # After a stop the process is on its way out, and its exit status should stand.
            signal.signal(number, signal.SIG_IGN if deaf_until else handler)


def prepare_streams() -> None:
    stdout = sys.stdout
    if isinstance(stdout, io.TextIOWrapper) and isinstance(stdout.buffer, io.RawIOBase):
        # An unbuffered stream writes what fits and drops the rest without an error.
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(stdout.buffer), stdout.encoding)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks a character gets a stand-in.
            stream.reconfigure(errors="backslashreplace")


def put_off_pillow() -> None:
    """Has PIL.Image load on first use. ReportLab imports it, but few jobs need it.

    Two threads must not race to that use, so it is for a command and not for the library.
    """
    import PIL

    spec = importlib.util.find_spec("PIL.Image")
    if not spec or not spec.loader or spec.name in sys.modules:
        return
    spec.loader = importlib.util.LazyLoader(spec.loader)
    module = importlib.util.module_from_spec(spec)
    sys.modules[spec.name] = vars(PIL)["Image"] = module
    spec.loader.exec_module(module)


def drop_unwritten() -> None:
    """Drops output that cannot be written, or Python's retry would change the exit status."""
    for stream in (sys.stdout, sys.stderr):
        try:
            if stream:
                stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
