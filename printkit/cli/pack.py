"""The pack command."""

from pathlib import Path

import click
from msgspec.structs import replace

from printkit.api.options import NOT_FOR_A_PACK, SETTINGS
from printkit.api.pack import write_pack
from printkit.api.printable import from_settings
from printkit.cli import terminal
from printkit.cli.commands import command, own
from printkit.cli.deliver import OPEN, PATH, output_options
from printkit.declare.parameters import Values
from printkit.output import names
from printkit.printables.d6.race_night import race_night
from printkit.printables.d6.settings import PLAYERS

_FOLDER = replace(PATH, help="The folder for gm/ and players/.", placeholder="DIR")


@command(
    "pack",
    race_night.form.summary,
    *race_night.form.settings.values(),
    _FOLDER,
    OPEN,
    *(setting for name, setting in SETTINGS.items() if name not in NOT_FOR_A_PACK),
)
def pack(values: Values) -> None:
    night = from_settings(race_night, own(race_night.form, values)).job
    folder = Path(values.get(_FOLDER.name) or names.DEFAULT_FOLDER / names.stem(night.name))
    if _FOLDER.name not in values:
        names.DEFAULT_FOLDER.mkdir(exist_ok=True)
    with terminal.progress() as tick:
        paths = write_pack(night, folder, output_options(values, tick))
    if night.seed:
        click.echo(f"Seed: {night.seed}")
    click.echo(f"Wrote {len(paths)} files. Start with {paths[0]}. Share only {folder / PLAYERS}.")
    if values.get("open"):
        terminal.open_in_viewer(paths[0])
