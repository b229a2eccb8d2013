"""The zine command's --release."""

from pathlib import Path

import click

from printkit.api.options import RELEASE
from printkit.api.printable import Printable
from printkit.cli import terminal
from printkit.cli.deliver import output_options
from printkit.declare.parameters import Values
from printkit.errors import PrintkitError, refusal

_FOR_ONE_FILE = ("path", "format", "watch")


def deliver_release(zine: Printable, values: Values) -> None:
    from printkit.api.release import release

    for name in _FOR_ONE_FILE:
        if values.get(name):
            cause = f"{{release}} writes several files once, so it takes no {{{name}}}."
            raise refusal(cause, "Leave out one of the two.", field=name)
    folder = Path(values[RELEASE.name])
    with terminal.progress() as tick:
        try:
            paths = release(zine, folder, **output_options(values, tick))
        except PrintkitError as error:
            # Here it is not -o that chooses another place.
            problems = [each.spelled(lambda *_: "--release", ["path"]) for each in error.problems]
            raise PrintkitError.of(problems, error.file) from None
    click.echo(f"Seed: {zine.seed}")
    for run in zine.job.page_runs():
        click.echo(str(run))
    for path in paths:
        click.echo(f"Wrote {path}")
    if values.get("open"):
        terminal.open_in_viewer(folder)
