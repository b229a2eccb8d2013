"""The odds commands. They print to the terminal, or make a page."""

from typing import Any

import click
from msgspec.structs import replace

from printkit.api import questions
from printkit.api.options import checked
from printkit.api.printable import Printable, from_settings, offered
from printkit.cli import terminal
from printkit.cli.commands import JSON, Command, command, own
from printkit.cli.deliver import deliver, output_options, output_settings
from printkit.declare.parameters import Form, Values, field_of, read_all
from printkit.errors import refusal
from printkit.games.d6.field import FieldOdds
from printkit.games.d6.pool import Pool
from printkit.games.d6.riders import Rider
from printkit.games.d6.track import Track, TrackOdds
from printkit.games.d6.vehicles import WRITTEN
from printkit.games.dice import signed
from printkit.games.odds import Odds
from printkit.inputs.track import DEFAULT, read_track
from printkit.printables import registry
from printkit.printables.d6.field_table import percent_above_zero
from printkit.printables.d6.overview import overview, pools_overview
from printkit.printables.d6.settings import Pools
from printkit.printables.declaration import Declaration
from printkit.printables.odds_page import advice_rows, chance_rows
from printkit.words import ENGLISH

_RALLY = Form(questions.rally_odds)
_ROLL = Form(questions.roll_odds)
_TRACK = Form(questions.track_odds)
_FIELD = Form(questions.field_odds)
_FIELD_SETTINGS = _FIELD.settings | {"riders": replace(_FIELD.settings["riders"], required=True)}
_TRACK_SETTINGS = _TRACK.settings | {"pools": replace(field_of("pools", Pools), required=True)}


def _wants_page(values: Values) -> bool:
    page = bool(values.keys() & {"path", "format", "open"})
    if page and values.get("json"):
        raise refusal(
            "{json:true} prints to the terminal and {path} makes a page.",
            "Use one of them.",
            field="json",
        )
    if not page:
        for name in checked(output_options(values), "png" if "dpi" in values else "pdf"):
            raise refusal(f"{{{name}}} is for a printed page.", "Add {path:odds.pdf}.", field=name)
    return page


def _show_odds(form: Form[Any], values: Values) -> None:
    with terminal.progress():
        found: Odds = form.answer(own(form, values))
        level = found.level
    if values.get("json"):
        terminal.as_json(
            {"best": found.best, "always": found.always, "over": found.over, "exactly": level}
        )
        return
    terminal.say(f"{found.title}: {found.about}\n")
    heads, rows = chance_rows(ENGLISH, found)
    terminal.table([heads, *rows])
    terminal.say("\nWhich action, when, by running total:\n")
    heads, rows = advice_rows(ENGLISH, found)
    terminal.table([heads, *rows])


def _game_odds(name: str, page: Declaration[Any]) -> Command:
    question = page.form.makers["chances"]

    def run(values: Values) -> None:
        if _wants_page(values):
            deliver(lambda: from_settings(page, own(question, values)), values)
        else:
            _show_odds(question, values)

    settings = [*question.settings.values(), JSON, *output_settings()]
    return Command(name, question.summary, settings, run)


@command("rally", _RALLY.summary, *_RALLY.settings.values(), JSON)
def _rally(values: Values) -> None:
    found = _RALLY.answer(own(_RALLY, values))
    if values.get("json"):
        terminal.as_json(found._asdict() | {"rival": found.rival._asdict()})
        return
    terminal.say(f"The rival is {found.rival.name}, on {signed(found.rival.score)}.\n")
    ways = {"Best play": found.best, "Best next step only": found.next_step}
    ways |= {f"Keep to the {id} lane": chance for id, chance in found.always.items()}
    rows = ((way, ENGLISH.percent(chance, 1)) for way, chance in ways.items())
    terminal.table([("Play", f"Above {signed(found.over)}"), *rows])
    still_open = ENGLISH.percent(found.still_open, 1)
    terminal.say(f"\nUnder best play, {still_open} of races are still open with two turns left.")


@command("roll", _ROLL.summary, *_ROLL.settings.values(), JSON)
def _roll(values: Values) -> None:
    given = read_all(_ROLL.settings, own(_ROLL, values))
    chance = _ROLL.call(given)
    if values.get("json"):
        terminal.as_json({"chance": chance})
    else:
        percent = ENGLISH.percent(chance, 2)
        terminal.say(
            f"{given['pool']} meets {given['difficulty']} with a chance of {percent}, "
            "Wild Die included."
        )


def _track_data(track: Track, found: TrackOdds) -> dict[str, object]:
    segments = zip(track.segments, found.segments, strict=True)
    return {
        "segments": [{"name": segment.name, "chances": chances} for segment, chances in segments],
        "all": found.all,
    }


def _track_table(track: Track, pool: Pool, found: TrackOdds) -> None:
    vehicle = track.vehicle.name.lower()
    terminal.say(f"{track.name}, {vehicle}, {pool}: no maneuvers, complications aside\n")
    names = [*(segment.name for segment in track.segments), "Every segment"]
    rows = (
        (name, *(ENGLISH.percent(chance, 1) for chance in chances.values()))
        for name, chances in zip(names, [*found.segments, found.all], strict=True)
    )
    terminal.table([("Segment", *found.all), *rows])


@command("track", _TRACK.summary, *_TRACK_SETTINGS.values(), JSON, *output_settings())
def _track(values: Values) -> None:
    given = read_all(_TRACK_SETTINGS, values)
    arguments = _TRACK.arguments(given)
    track = read_track(arguments["track"], vehicle=given.get("vehicle"))
    found = {pool: _TRACK.call({**arguments, "pool": pool}) for pool in given["pools"]}
    if _wants_page(values):
        riders = [Rider("With", pool, wrong_skill="wrong_skill" in given) for pool in found]
        deliver(lambda: offered(pools_overview)(track, riders=riders), values)
    elif values.get("json") and len(given["pools"]) == 1:
        terminal.as_json(_track_data(track, *found.values()))
    elif values.get("json"):
        each = [{"pool": str(pool), **_track_data(track, found[pool])} for pool in found]
        terminal.as_json({"pools": each})
    else:
        for at, (pool, chances) in enumerate(found.items()):
            if at:
                terminal.say()
            _track_table(track, pool, chances)


def _field_table(track: Track, scoring: str, found: FieldOdds) -> None:
    terminal.say(f"{track.name}, {scoring} scoring: no maneuvers, complications aside\n")
    rows = [
        (
            rider.name,
            rider.speed,
            percent_above_zero(ENGLISH, rider.finish, 1),
            percent_above_zero(ENGLISH, rider.win, 1),
        )
        for rider in found.riders
    ]
    if len(rows) > 1:
        rows.append(("Tie on the total", "", "", percent_above_zero(ENGLISH, found.tie, 1)))
    rows.append(("Nobody finishes", "", "", ENGLISH.percent(found.nobody, 1)))
    terminal.table([("Rider", "Speed", "Finishes", "Wins"), *rows])


def _field_page(typed: Values) -> Printable:
    # The question refuses a field that an overview would only leave out.
    _FIELD.answer(typed)
    return from_settings(overview, typed)


@command("field", _FIELD.summary, *_FIELD_SETTINGS.values(), JSON, *output_settings())
def _field(values: Values) -> None:
    if _wants_page(values):
        deliver(lambda: _field_page(own(_FIELD, values)), values)
        return
    arguments = _FIELD.arguments(read_all(_FIELD_SETTINGS, own(_FIELD, values)))
    found = _FIELD.call(arguments)
    if values.get("json"):
        riders = [
            {"name": each.name, "finish": each.finish, "win": each.win} for each in found.riders
        ]
        terminal.as_json({"riders": riders, "tie": found.tie, "nobody": found.nobody})
    else:
        track = read_track(arguments.get("track", DEFAULT))
        _field_table(track, arguments.get("scoring", WRITTEN), found)


odds = click.Group(
    "odds",
    [
        _game_odds("race", registry.declared("race-odds")),
        _game_odds("chase", registry.declared("chase-odds")),
        _rally,
        _roll,
        _track,
        _field,
    ],
    help="Exact chances for a race, a rally, a chase, a roll, a track or a field of riders.",
)
