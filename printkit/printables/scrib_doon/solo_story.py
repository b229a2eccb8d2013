"""The people and the story of a solo race: its rival, its sparks and its report."""

from functools import lru_cache
from typing import NamedTuple

from printkit import art
from printkit.document import theme
from printkit.document.layout.blocks import NATURAL, SHARE, Blank, Block, Row, Stack, Text, Width
from printkit.document.pages import THIS_PAGE
from printkit.document.sizes import Frame
from printkit.document.theme import HEAD, LABEL, SMALL
from printkit.games.dice import signed
from printkit.games.odds import percent
from printkit.games.scrib_doon.cast import FAVORS, GAINS, GRUDGES, LOSSES
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.solo import Race
from printkit.printables import parts
from printkit.printables.parts import bold
from printkit.printables.scrib_doon import house_marks

PORTRAIT = 48
SMALL_PORTRAIT = 38
SIDEBAR_PORTRAIT = 30
_MINI_PORTRAIT = 23
_FEWEST_PROMPTS = 2
_REPORT_PROMPTS = {
    "report": "The moment that decided it",
    "friend": "Who do you owe, and what?",
    "enemy": "Who wants revenge, and why?",
}
_OUR_PLACES = frozenset(spark for course in SCRIB_DOON.courses for spark in course.sparks)
_TITLE = Text("Story sparks", theme.HEADING)
_SIGNED_TITLE = Row((_TITLE, Text("by printkit", LABEL, "right")), (NATURAL, SHARE), align=0.7)


class Sparks(NamedTuple):
    """The prompts on one leg's page."""

    places: tuple[str, ...]
    gains: tuple[str, ...]
    losses: tuple[str, ...]
    friends: list[str]
    favor: str
    enemies: list[str]
    grudge: str


def _unused(drawn: list[str], among: tuple[str, ...], leg_number: int) -> tuple[str, ...]:
    """What the seed drew for the first leg, and for each later leg as many of the others."""
    order = drawn + [each for each in among if each not in drawn]
    first = leg_number * len(drawn)
    return tuple(order[(first + step) % len(order)] for step in range(len(drawn)))


def sparks_of(race: Race, leg: range) -> Sparks:
    cast, number = race.cast, race.legs.index(leg)
    (favor,) = _unused([cast.favor], FAVORS, number)
    (grudge,) = _unused([cast.grudge], GRUDGES, number)
    friends, enemies = cast.friends, cast.enemies
    if number:
        # The first leg brings on the whole cast, and each later one follows two of them.
        followed = (number - 1) % len(friends)
        friends, enemies = [friends[followed]], [enemies[followed]]
    return Sparks(
        race.course.sparks[number :: len(race.legs)],
        _unused(cast.gains, GAINS, number),
        _unused(cast.losses, LOSSES, number),
        friends,
        favor,
        enemies,
        grudge,
    )


def _beside_portrait(name: str, words: Block, size: float) -> Block:
    portrait = art.illustration(art.helmet(name), size)
    return Row((portrait, words), (Width(size), SHARE), 5, align=0.5)


def _with_portrait(frame: Frame, name: str, words: Block, size: float) -> Block:
    return _beside_portrait(name, words, size) if frame.theme.scenes else words


def odds_against_rival(race: Race, any_garage: bool) -> str:
    is_stock = race.garage.dice == race.garage.stock.dice
    is_set_for_stock = race.in_league or (any_garage and is_stock)
    whose = " in a stock podracer" if is_set_for_stock else ""
    return f"The best choice on every turn wins {percent(race.rival.chance)} of races{whose}."


def _bounty(race: Race) -> str:
    return (
        f"A win adds {race.rules.bounty:,} credits.{house_marks.MARK}" if race.rules.bounty else ""
    )


def rival(frame: Frame, race: Race, any_garage: bool, *, upright: bool = False) -> Block:
    """Who to beat, and how hard that is. An `upright` one is for a narrow column."""
    name, score = race.rival.name, signed(race.rival.score)
    stakes = " ".join(filter(None, ("A tie loses.", _bounty(race))))
    odds = Text((bold(f"{stakes} "), odds_against_rival(race, any_garage)), SMALL)
    label, named = Text("Rival to beat", LABEL), Text(name, theme.PERSON)
    if upright:
        words = Stack((label, named, Text(score, theme.BADGE)), 0)
        return Stack((_with_portrait(frame, name, words, PORTRAIT), odds), 2, keep=True)
    top = Row((Stack((label, named), 0), Text(score, theme.TAG)), (NATURAL, SHARE), 7, align=1)
    return _with_portrait(frame, name, Stack((top, odds), 1), SMALL_PORTRAIT)


def short_rival(frame: Frame, race: Race) -> Block:
    """For a narrow page."""
    named = Text(f"{race.rival.name}, {signed(race.rival.score)}", theme.FIGURE)
    stakes = [Text(_bounty(race), SMALL)] if race.rules.bounty else []
    words = Stack((Text("Rival to beat · a tie loses", LABEL), named, *stakes), 0)
    return _with_portrait(frame, race.rival.name, words, _MINI_PORTRAIT)


@lru_cache(maxsize=256)
def _prompts(head: str, lines: tuple[str, ...]) -> Stack:
    items = (Text(line, SMALL, marker="•") for line in lines)
    return Stack((Text(head, HEAD), Stack(tuple(items), 0)), 0, keep=True)


def _events(sparks: Sparks) -> list[Block]:
    lists = {"On this course": sparks.places, "A gain": sparks.gains, "A loss": sparks.losses}
    return [_prompts(head, lines) for head, lines in lists.items() if lines]


def _sides(sparks: Sparks) -> list[tuple[str, list[str], str]]:
    return [
        ("Even: a friend", sparks.friends, sparks.favor),
        ("Odd: an enemy", sparks.enemies, sparks.grudge),
    ]


def _named(head: str, names: list[str], deed: str) -> Block:
    lines = [Text(name, SMALL) for name in names]
    return Stack((Text(head, HEAD), *lines, Text(f"…{deed}", theme.DEED)), 0)


def _pictured(head: str, names: list[str], deed: str, size: float) -> Block:
    if len(names) == 1:
        words = (Text(head, HEAD), Text(names[0], theme.PERSON), Text(f"…{deed}", theme.DEED))
        return _beside_portrait(names[0], Stack(words, 0), size)
    faces = [
        Stack((art.illustration(art.helmet(name), size), Text(name, SMALL, "center")), 1)
        for name in names
    ]
    return Stack((Text(f"{head} {deed}", HEAD), Row(tuple(faces), gap=4)), 2)


def _heading(sparks: Sparks) -> Block:
    """printkit takes no credit where a maker wrote some of the prompts."""
    return _SIGNED_TITLE if _OUR_PLACES.issuperset(sparks.places) else _TITLE


def story(race: Race, leg: range | None = None) -> Block:
    """Prompts for a leg's story, run together for a narrow page. Without a leg, for the first."""
    sparks = sparks_of(race, leg or race.legs[0])
    lines = {
        "Here": ". ".join(sparks.places),
        "Gain": ". ".join(sparks.gains),
        "Loss": ". ".join(sparks.losses),
        "Friend": f"{_one_of(sparks.friends)} {sparks.favor}",
        "Enemy": f"{_one_of(sparks.enemies)} {sparks.grudge}",
    }
    texts = [
        Text((bold(f"{head}: "), f"{words}."), SMALL) for head, words in lines.items() if words
    ]
    return Stack((_heading(sparks), *texts), 1, keep=True)


def _one_of(names: list[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last


def story_down(race: Race, leg: range, portrait: float = 0) -> Block:
    """The same prompts as lists, for a sidebar, with faces of the size of `portrait`."""
    sparks = sparks_of(race, leg)
    if portrait:
        faces = [_pictured(*side, portrait) for side in _sides(sparks)]
        return Stack((_heading(sparks), *_events(sparks), *faces), 4, keep=True)
    people = Row(tuple(_named(*side) for side in _sides(sparks)), gap=2)
    return Stack((_heading(sparks), *_events(sparks), people), 3, keep=True)


def story_across(race: Race, leg: range, portrait: float = 0) -> Block:
    """The same prompts, set across a half sheet, with faces of the size of `portrait`."""
    sparks = sparks_of(race, leg)
    *places, gains, losses = _events(sparks)
    if portrait:
        people = Row(tuple(_pictured(*side, portrait) for side in _sides(sparks)), gap=8)
        events = (*places, gains, losses)
        widths = (Width(share=1, natural=True),) * len(events)
        return Stack((_heading(sparks), Row(events, widths), people), 6, keep=True)
    named = [_named(*side) for side in _sides(sparks)]
    columns = (*places, Stack((gains, losses), 0), *named)
    widths = (Width(share=1, natural=True),) * len(columns)
    return Stack((_heading(sparks), Row(columns, widths, 4)), 2, keep=True)


def report(prompts: int) -> Block:
    """So many questions about the race, beside room to draw it."""
    questions = [
        Stack((Text(prompt, LABEL), Blank(prompt, shape="ruled", grow=1, key=key)), 0, grow=1)
        for key, prompt in list(_REPORT_PROMPTS.items())[:prompts]
    ]
    written = Stack((Text("Race report", theme.HEADING), *questions), 4, grow=1, key=THIS_PAGE)
    drawn = parts.doodle("Draw the photo finish", 0)
    return Row((written, drawn), (Width(0, 1.3), SHARE), 10, grow=1)


def reports() -> list[Block]:
    """From the fullest to the shortest."""
    return [report(prompts) for prompts in range(len(_REPORT_PROMPTS), _FEWEST_PROMPTS - 1, -1)]
