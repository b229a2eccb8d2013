"""--watch: prints again whenever a file that the job reads is saved."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import cast

import click
from msgspec.structs import replace

from printkit.api.options import Options
from printkit.api.printable import Printable, style_files
from printkit.cli import terminal
from printkit.cli.spelling import in_options
from printkit.declare.parameters import Values
from printkit.errors import PrintkitError

_POLL_MILLISECONDS = 200


def under_one_name(make: Callable[[], Printable]) -> Callable[[], Printable]:
    """Keeps the first printable's name, since a zine with no seed gets a new one each time."""
    first = None

    def again() -> Printable:
        nonlocal first
        printable = make()
        first = first or printable
        return Printable(replace(printable.job, name=first.job.name), first.identity)

    return again


def print_on_save(write: Callable[[], Printable], values: Values, files: Sequence[Path]) -> None:
    """Calls `write` now, and whenever one of `files`, or another that the job reads, is saved."""
    from watchfiles import watch

    read: list[Path] = []
    problem = ""

    def attempt() -> None:
        nonlocal read, problem
        try:
            printable = write()
            read, problem = [path.resolve() for path in printable.job.sources], ""
            values["open"] = False
        except PrintkitError as error:
            problem = str(in_options(error))
            terminal.tell(f"Error: {problem}")
        click.echo(f"Watching {files[0]}. Press Ctrl-C to stop.")

    def followed() -> list[Path]:
        """The files to watch now. A zine or a theme may come to name others."""
        return [path.resolve() for path in (*files, *style_files(cast(Options, values)), *read)]

    def folders() -> set[Path]:
        holders = {path if path.is_dir() else path.parent for path in followed()}
        return {folder for folder in holders if folder.is_dir()}

    def matters(path: Path) -> bool:
        # After a bad save, the fix may be in a file that the message names.
        return (path.is_file() and path.name in problem) or any(
            path.is_relative_to(each) for each in followed()
        )

    # Folders are watched, not files, because editors save by replacing the file. The first, empty
    # round comes once the watch is in place, so no save can slip by.
    while True:
        watched = folders()
        rounds = watch(
            *watched,
            watch_filter=None,
            recursive=False,
            rust_timeout=_POLL_MILLISECONDS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        for number, changes in enumerate(rounds):
            if not number or any(matters(Path(path)) for _, path in changes):
                if folders() != watched:
                    break
                attempt()
        else:
            return
