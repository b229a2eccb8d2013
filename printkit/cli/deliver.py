"""Writing a command's result where the options say, once or on every save."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import cast

import click
from msgspec.structs import replace

from printkit.api.options import FORMAT, SETTINGS, Options, settings_for
from printkit.api.printable import Printable, style_files
from printkit.cli import process, terminal
from printkit.cli.spelling import in_options
from printkit.declare.input_field import InputField
from printkit.declare.parameters import Values
from printkit.errors import PrintkitError, refusal

_LISTED = 6
_POLL_MILLISECONDS = 200

PATH = InputField(
    "path",
    kind="file",
    help="The file; its suffix picks the format. - is standard output.",
    placeholder="PATH",
    usual="a name under out/",
    option="output",
)
OPEN = InputField("open", kind="switch", help="Open the result.")
WATCH = InputField(
    "watch", kind="switch", help="Print again whenever a file that is read is saved."
)


def output_settings(own_layout: bool = False) -> list[InputField]:
    """Where and how to write."""
    return [PATH, FORMAT, OPEN, *settings_for(own_layout)]


def output_options(values: Values) -> Options:
    return cast(Options, {name: values[name] for name in SETTINGS if name in values})


def _report(paths: Sequence[Path]) -> None:
    more = [f"{len(paths) - 1} more beside it"] if len(paths) > _LISTED else paths[1:]
    for path in (paths[0], *more):
        click.echo(f"Wrote {path}")


def _once(make: Callable[[], Printable], values: Values) -> Printable:
    piped = values.get("path") == "-"
    with terminal.progress() as tick:
        printable = make()
        options = output_options(values)
        options["progress"] = tick
        if piped:
            click.echo(printable.render(values.get("format"), **options), nl=False)
        else:
            paths = printable.save(values.get("path"), format=values.get("format"), **options)
    if printable.seed:
        show = terminal.tell if piped else click.echo
        show(f"Seed: {printable.seed}")
    if not piped:
        _report(paths)
        if values.get("open"):
            terminal.open_in_viewer(paths[0])
    return printable


def _check_piping(values: Values) -> None:
    if values.get("open") or values.get("watch"):
        raise refusal(
            "{open:true} and {watch:true} need a file, not standard output.",
            "Give {path} a name.",
            field="path",
        )
    if sys.stdout is None:
        raise refusal("Standard output is closed.", "Give {path} a name.", field="path")


def deliver(make: Callable[[], Printable], values: Values, files: Sequence[Path] = ()) -> None:
    """`files` are the user's own that were named, for --watch to follow."""
    process.put_off_pillow()
    if values.get("path") == "-":
        _check_piping(values)
    if not values.get("watch"):
        _once(make, values)
        return
    if not files or not files[0].is_file():
        raise refusal(
            "{watch:true} follows a file of your own.",
            "Give one; printkit new makes a starter.",
            field="watch",
        )
    _watch(_under_one_name(make), values, files)


def _under_one_name(make: Callable[[], Printable]) -> Callable[[], Printable]:
    """A zine with no seed gets a new one each time, yet the viewer must find the same file."""
    first = None

    def again() -> Printable:
        nonlocal first
        printable = make()
        first = first or printable
        return Printable(replace(printable.job, name=first.job.name), first.identity)

    return again


def _watch(make: Callable[[], Printable], values: Values, files: Sequence[Path]) -> None:
    from watchfiles import watch

    read: list[Path] = []
    problem = ""

    def attempt() -> None:
        nonlocal read, problem
        try:
            printable = _once(make, values)
            read, problem = [path.resolve() for path in printable.job.sources], ""
            values["open"] = False
        except PrintkitError as error:
            problem = str(in_options(error))
            terminal.tell(f"Error: {problem}")
        click.echo(f"Watching {files[0]}. Press Ctrl-C to stop.")

    def followed() -> list[Path]:
        """Asked anew each time, since a zine or a theme may come to name other files."""
        return [path.resolve() for path in (*files, *style_files(output_options(values)), *read)]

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
