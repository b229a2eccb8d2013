"""Keeps Python's search for garbage cycles out of the way while pages are made."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

# Layout makes millions of short-lived tuples and hardly a cycle. Looking for cycles this seldom
# saves a sixth of the time.
_OBJECTS_BETWEEN_COLLECTIONS = 500_000
# A search takes a fifth of a second by then, and half of a kit is made before one is due.
_OBJECTS_IN_A_KIT = 1_500_000


def collect_seldom() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def collect_as_a_kit() -> None:
    """For a process that makes a kit and then ends."""
    gc.set_threshold(_OBJECTS_IN_A_KIT)


def leave_garbage_at_exit() -> None:
    """On its way out Python would search all objects for cycles, for a tenth of a short run."""
    atexit.register(gc.freeze)


def collect_at_exit() -> None:
    """For garbage that has files to remove. Called later, it runs before the garbage is left."""
    atexit.register(gc.collect)


@contextmanager
def seldom_collected() -> Iterator[None]:
    """The setting is the whole process's, so only the caller that changed it puts it back."""
    before = gc.get_threshold()
    # With a threshold of 0 the program has turned collection off.
    if not 0 < before[0] < _OBJECTS_BETWEEN_COLLECTIONS:
        yield
        return
    collect_seldom()
    try:
        yield
    finally:
        gc.set_threshold(*before)
