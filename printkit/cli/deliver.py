"""Writes a command's result where the options say."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import cast

import click

from printkit.api.options import FORMAT, SETTINGS, Options, settings_for
from printkit.api.printable import Printable
from printkit.cli import process, terminal
from printkit.declare.input_field import InputField
from printkit.declare.parameters import Values
from printkit.errors import refusal

_LISTED = 6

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
    """The options that say where and how to write."""
    return [PATH, FORMAT, OPEN, *settings_for(own_layout)]


def output_options(values: Values, progress: Callable[[], None] | None = None) -> Options:
    given = {name: values[name] for name in SETTINGS if name in values}
    return cast(Options, {**given, "progress": progress})


def _report(paths: Sequence[Path]) -> None:
    more = [f"{len(paths) - 1} more beside it"] if len(paths) > _LISTED else paths[1:]
    for path in (paths[0], *more):
        click.echo(f"Wrote {path}")


def _once(make: Callable[[], Printable], values: Values) -> Printable:
    piped = values.get("path") == "-"
    with terminal.progress() as tick:
        printable = make()
        options = output_options(values, tick)
        if piped:
            click.echo(printable.render(values.get("format"), **options), nl=False)
        else:
            paths = printable.save(values.get("path"), format=values.get("format"), **options)
    show = terminal.tell if piped else click.echo
    if printable.seed:
        show(f"Seed: {printable.seed}")
    for run in printable.job.page_runs():
        show(str(run))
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
    """Makes a printable and writes it. `files` are the user's own, for --watch to follow."""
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
    from printkit.cli.watching import print_on_save, under_one_name

    print_on_save(partial(_once, under_one_name(make), values), values, files)
