"""A race night: which printables go into the GM's folder, and which into the players'."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec.structs import replace

from printkit.declare.parameters import Ask
from printkit.document.jobs import Job
from printkit.errors import PrintkitError, refusal
from printkit.games.d6.dealt_riders import MOST_DEALT, USUAL_COUNT, deal_riders, dice_for
from printkit.games.d6.riders import Rider
from printkit.games.d6.vehicles import WRITTEN
from printkit.games.stream import clean_seed, new_seed
from printkit.inputs.track import DEFAULT, read_track
from printkit.printables.d6 import night_plan, settings
from printkit.printables.d6.cards import cards
from printkit.printables.d6.night_plan import NightPlan
from printkit.printables.d6.overview import overview
from printkit.printables.d6.racelog import racelog
from printkit.printables.d6.riders import disc_tokens, racers_of
from printkit.printables.d6.riders import riders as rider_sheets
from printkit.printables.d6.settings import GM, PLAYERS, AnyTrack, Riders, Scoring, VehicleId
from printkit.printables.declaration import Kit, Sample, Shelf, printable
from printkit.printables.rules import rules
from printkit.words import Phrase

_MOST_ROLLS = 20_000
"""Riders times segments. The log in HTML has formulas for each, which fill the memory."""

NightSeed = Annotated[
    str | None,
    Ask(
        "For the NPCs' rolls, and the field if there is no riders file. Only the GM sees it.",
        "TEXT",
        parse=clean_seed,
        usual="a new one",
        common=True,
    ),
]


class Token(NamedTuple):
    """A rider's round token, and the folder of whoever may see it."""

    folder: str
    number: int
    name: str
    job: Job


class NightJob(Job, frozen=True):
    """Its own page is the GM's first. The rest of the night comes with it."""

    sheets_by_path: tuple[tuple[str, Job], ...] = ()
    tokens: tuple[Token, ...] = ()


def _tokens(field: Sequence[Rider]) -> tuple[Token, ...]:
    return tuple(
        Token(GM if rider.surprise else PLAYERS, racer.number, rider.name, disc_tokens([racer]))
        for rider, racer in zip(field, racers_of(field), strict=True)
    )


def _no_samples(kit: Kit) -> list[Sample]:
    """The kit has each of a night's sheets already."""
    return []


@printable(
    Shelf.D6,
    samples=_no_samples,
    command="pack",
    in_zines=False,
    is_pack=True,
    title="A whole race night",
)
def race_night(
    track: AnyTrack = DEFAULT,
    *,
    riders: Riders = (),
    seed: NightSeed = None,
    count: Annotated[
        int | None,
        Ask(
            "How many riders to supply, if there is no riders file.",
            limits=(1, MOST_DEALT),
            usual=USUAL_COUNT,
            label="Riders to supply",
        ),
    ] = None,
    vehicle: VehicleId = None,
    scoring: Scoring = WRITTEN,
    teams: Annotated[bool, Ask("The log has a row for each team.")] = False,
) -> Job:
    """A D6 race night: a folder for the GM, and one for the players that is safe to share."""
    found, field = read_track(track, vehicle=vehicle), settings.each_rider(riders)
    if field and count:
        cause = "{count} sizes a supplied field, and {riders} gives your own."
        raise refusal(cause, "Leave out one of the two.", field="count")
    needs_seed = not field or any(rider.npc for rider in field)
    drawn = seed or new_seed()
    field = field or deal_riders(drawn, count or USUAL_COUNT, dice_for(found))
    if (rolls := len(field) * len(found.segments)) > _MOST_ROLLS:
        raise PrintkitError(
            f"{len(field)} riders on {len(found.segments)} segments make {rolls:,} rolls, and a "
            f"pack's limit is {_MOST_ROLLS:,}.",
            "Race in heats, or split the track.",
        )
    rolled_by = drawn if any(rider.npc for rider in field) else None
    # The players' sheets are never given a surprise rider, or the seed.
    known = settings.each_rider(field, PLAYERS)
    log = racelog(found, riders=field, seed=rolled_by, scoring=scoring, teams=teams)
    guide, style = overview(found, audience=PLAYERS), settings.own_style(found)
    sheets = {
        night_plan.OVERVIEW: overview(found, riders=field, scoring=scoring),
        night_plan.CARDS: cards(found, riders=field, scoring=scoring),
        night_plan.LOG: log,
        night_plan.LOG_ON_SCREEN: log,
        night_plan.RIDERS: rider_sheets(field, track=found),
        night_plan.GUIDE: guide,
        night_plan.GUIDE_ON_SCREEN: guide,
        night_plan.PLAYERS_CARDS: cards(found, riders=known, scoring=scoring, audience=PLAYERS),
        night_plan.PLAYERS_RIDERS: rider_sheets(known, track=found, audience=PLAYERS),
        night_plan.RULES: replace(rules("d6"), style=style),
    }
    sources: list[Path] = [each for job in sheets.values() for each in job.sources]
    kept_seed = drawn if needs_seed else None
    return NightJob(
        Phrase("{track}: race night", track=Phrase.content(found.name)),
        f"race night {settings.file_name(found)}",
        NightPlan(found, field, scoring, kept_seed).pages,
        seed=kept_seed,
        seed_is_new=needs_seed and not seed,
        sources=tuple(dict.fromkeys(sources)),
        style=style,
        sheets_by_path=tuple(sheets.items()),
        tokens=_tokens(field),
    )
