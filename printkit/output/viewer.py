"""Showing a file in the program that the user's system has for it."""

import sys
from pathlib import Path

import click

_SECONDS_TO_FAIL_TO_OPEN = 2


def launched(path: Path) -> bool:
    """Opens the file, and says whether that worked."""
    if sys.platform in ("darwin", "win32", "cygwin"):
        return click.launch(str(path)) == 0
    import subprocess

    # Here click would not wait to hear of a failure, or would wait until the viewer is closed.
    quiet = subprocess.DEVNULL
    try:
        opener = subprocess.Popen(
            ["xdg-open", path], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
        )
        return opener.wait(_SECONDS_TO_FAIL_TO_OPEN) == 0
    except subprocess.TimeoutExpired:
        return True
    except OSError:
        return False
