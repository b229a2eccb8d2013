"""The commands that span the games: kit, list and new."""

import click

from printkit.api import gallery, starters
from printkit.api.options import SETTINGS
from printkit.cli import terminal
from printkit.cli.commands import command, own
from printkit.cli.deliver import OPEN, output_options
from printkit.declare.parameters import Form, Values, field_of, read_all
from printkit.document.sizes import CARDS, PAPERS
from printkit.garbage_collector import collect_as_a_kit
from printkit.inputs.house_rules import read_rules
from printkit.inputs.pictures.segment_picture import SCENES
from printkit.inputs.track import BUILT_IN, read_track
from printkit.printables.rules import GAMES
from printkit.printables.scrib_doon.parameters import HouseRules
from printkit.words import ENGLISH

_KIT = Form(gallery.kit)
_NEW = Form(starters.new)
_HOUSE_RULES = field_of("house_rules", HouseRules)
# The kit has both PDF and HTML, and these suit only some of its files.
_NOT_FOR_THE_KIT = ("copies", "up", "split", "fillable", "tagged", "dpi")


@command(
    "kit",
    "Everything ready-made, as PDF and HTML, with a gallery.",
    *_KIT.settings.values(),
    OPEN,
    *(setting for name, setting in SETTINGS.items() if name not in _NOT_FOR_THE_KIT),
)
def kit(values: Values) -> None:
    collect_as_a_kit()
    arguments = _KIT.arguments(read_all(_KIT.settings, own(_KIT, values)))
    with terminal.progress() as tick:
        *files, index = _KIT.call({**arguments, **output_options(values, tick)})
    click.echo(f"Seed: {arguments.get('seed', gallery.SEED)}")
    click.echo(f"Wrote {len(files)} files. Open {index} to see them.")
    if values.get("open"):
        terminal.open_in_viewer(index)


def _track_row(id: str) -> tuple[str, ...]:
    track = read_track(id)
    return id, track.name, f"{len(track.segments)} segments, {track.vehicle.id}", track.credit


@command("list", "The courses, upgrades, tracks, scenes, papers and card sizes.", _HOUSE_RULES)
def list_(values: Values) -> None:
    rules = read_rules(values.get(_HOUSE_RULES.name))
    groups: dict[str, list[tuple[object, ...]]] = {
        "Courses": [(course.id, course.name, course.length) for course in rules.courses],
        "Upgrades": [
            (id, item.name, rules.effect(ENGLISH, item)) for id, item in rules.upgrades.items()
        ],
        "Tracks": [_track_row(id) for id in BUILT_IN],
        "Scenes for a segment's picture": [
            (f"for {suited}", ", ".join(ids)) for suited, ids in SCENES.items()
        ],
        "Rules": list(GAMES.items()),
        "Papers": list(PAPERS.items()),
        "Card sizes": list(CARDS.items()),
    }
    for heading, rows in groups.items():
        terminal.say(heading)
        terminal.table(rows)


@command("new", _NEW.summary, *_NEW.settings.values())
def new(values: Values) -> None:
    path = _NEW.answer(values)
    kind = _NEW.settings["kind"].read(values["kind"])
    for each in (path, *starters.companions(path, kind).values()):
        click.echo(f"Wrote {each}")
