"""The people and the story of a solo race: its rival, its sparks and its report."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from printkit import art
from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    ROOMY,
    SHARE,
    Blank,
    Block,
    Row,
    Stack,
    Text,
    Width,
)
from printkit.document.pages import THIS_PAGE
from printkit.document.sizes import Frame
from printkit.document.theme import HEAD, LABEL, SMALL
from printkit.games.dice import signed
from printkit.games.scrib_doon.cast import FAVORS, GAINS, GRUDGES, LOSSES, Deed, name_in
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.solo import Race
from printkit.printables import parts
from printkit.printables.parts import bold
from printkit.printables.scrib_doon import house_marks, race_parts
from printkit.words import Phrase, Words

T = TypeVar("T")

PORTRAIT = 48
SMALL_PORTRAIT = 38
SIDEBAR_PORTRAIT = 30
_MINI_PORTRAIT = 23
_FEWEST_PROMPTS = 2
_REPORT_PROMPTS = {
    "report": Phrase("The moment that decided it"),
    "friend": Phrase("Who do you owe, and what?"),
    "enemy": Phrase("Who wants revenge, and why?"),
}
_FRIEND, _ENEMY = Phrase("Even: a friend"), Phrase("Odd: an enemy")
_PLACES, _GAINS, _LOSSES = Phrase("On this course"), Phrase("A gain"), Phrase("A loss")
_OUR_PLACES = frozenset(spark for course in SCRIB_DOON.courses for spark in course.sparks)


class Camp(NamedTuple):
    """The friends or the enemies on a leg's page, and what they do."""

    head: Phrase
    people: list[str]
    deed: Deed


class Sparks(NamedTuple):
    """The prompts on one leg's page."""

    places: tuple[str, ...]
    gains: tuple[str, ...]
    losses: tuple[str, ...]
    camps: tuple[Camp, Camp]


def _for_leg(drawn: list[T], among: Sequence[T], leg_number: int) -> tuple[T, ...]:
    """What the seed drew for the first leg, and for each later leg as many of the others."""
    if not leg_number:
        return tuple(drawn)
    order = drawn + [each for each in among if each not in drawn]
    first = leg_number * len(drawn)
    return tuple(order[(first + step) % len(order)] for step in range(len(drawn)))


def sparks_of(race: Race, leg: range) -> Sparks:
    cast, number = race.cast, race.legs.index(leg)
    (favor,) = _for_leg([cast.favor], FAVORS, number)
    (grudge,) = _for_leg([cast.grudge], GRUDGES, number)
    friends, enemies = cast.friends, cast.enemies
    if number:
        # The first leg brings on the whole cast, and each later one follows two of them.
        friends, enemies = ([side[(number - 1) % len(side)]] for side in (friends, enemies))
    return Sparks(
        race.course.sparks[number :: len(race.legs)],
        _for_leg(cast.gains, GAINS, number),
        _for_leg(cast.losses, LOSSES, number),
        (Camp(_FRIEND, friends, favor), Camp(_ENEMY, enemies, grudge)),
    )


@lru_cache(maxsize=1024)
def helmet(words: Words, person: str, size: float) -> Block:
    """The portrait of a person of the cast."""
    return art.illustration(art.helmet(person, name_in(words, person)), size)


def _beside_portrait(words: Words, person: str, block: Block, size: float) -> Block:
    return Row((helmet(words, person, size), block), (Width(size), SHARE), 5, align=0.5)


def _with_portrait(frame: Frame, race: Race, block: Block, size: float) -> Block:
    """The block beside the rival's face, in a theme that has pictures."""
    if not frame.theme.scenes:
        return block
    return _beside_portrait(frame.words, race.rival.name, block, size)


def odds_against_rival(words: Words, chance: float, is_for_stock: bool) -> str:
    share = words.percent(chance)
    if is_for_stock:
        return words(
            "The best choice on every turn wins {share} of races in a stock podracer.", share=share
        )
    return words("The best choice on every turn wins {share} of races.", share=share)


def bounty_note(words: Words, credits: int) -> list[str]:
    """A sentence for the bounty, if there is one."""
    if not credits:
        return []
    adds = words.plural("A win adds {count} credit.", "A win adds {count} credits.", credits)
    return [adds + house_marks.MARK]


@lru_cache(maxsize=256)
def _stakes(words: Words, bounty: int, chance: float, is_for_stock: bool) -> Text:
    """What a tie and a win give, and how often the rival is beaten."""
    stakes = " ".join((words("A tie loses."), *bounty_note(words, bounty)))
    return Text((bold(f"{stakes} "), odds_against_rival(words, chance, is_for_stock)), SMALL)


def rival(frame: Frame, race: Race, any_garage: bool, *, upright: bool = False) -> Block:
    """Who to beat, and how hard that is. An `upright` one is for a narrow column."""
    words, score = frame.words, signed(race.rival.score)
    is_stock = race.garage.dice == race.garage.stock.dice
    is_for_stock = race.in_league or (any_garage and is_stock)
    odds = _stakes(words, race.rules.bounty, race.rival.chance, is_for_stock)
    label = Text(words("Rival to beat"), LABEL)
    named = Text(name_in(words, race.rival.name), theme.PERSON)
    if upright:
        lines = Stack((label, named, Text(score, theme.BADGE)), 0)
        return Stack((_with_portrait(frame, race, lines, PORTRAIT), odds), 2, keep=True)
    top = Row((Stack((label, named), 0), Text(score, theme.TAG)), (NATURAL, SHARE), 7, align=1)
    return _with_portrait(frame, race, Stack((top, odds), 1), SMALL_PORTRAIT)


def short_rival(frame: Frame, race: Race) -> Block:
    """Who to beat, without the odds, for a narrow page."""
    words = frame.words
    named = Text(f"{name_in(words, race.rival.name)}, {signed(race.rival.score)}", theme.FIGURE)
    stakes = [Text(sentence, SMALL) for sentence in bounty_note(words, race.rules.bounty)]
    lines = Stack((Text(words("Rival to beat · a tie loses"), LABEL), named, *stakes), 0)
    return _with_portrait(frame, race, lines, _MINI_PORTRAIT)


@lru_cache(maxsize=256)
def _prompts(words: Words, head: Phrase, lines: tuple[str, ...]) -> Stack:
    items = (Text(words.content(line), SMALL, marker="•") for line in lines)
    return Stack((Text(words(head), HEAD), Stack(tuple(items), 0)), 0, keep=True)


def _events(words: Words, sparks: Sparks) -> list[Block]:
    lists = ((_PLACES, sparks.places), (_GAINS, sparks.gains), (_LOSSES, sparks.losses))
    return [_prompts(words, head, lines) for head, lines in lists if lines]


@lru_cache(maxsize=64)
def _around_names(words: Words, head: Phrase, deed: Deed) -> tuple[Text, Text]:
    """The lines over and under a camp's names."""
    return Text(words(head), HEAD), Text(words.content(deed.under_names), theme.DEED)


def _named(words: Words, camp: Camp, style: theme.Style = SMALL) -> Block:
    over, under = _around_names(words, camp.head, camp.deed)
    names = [Text(name_in(words, person), style) for person in camp.people]
    return Stack((over, *names, under), 0)


@lru_cache(maxsize=1024)
def _face(words: Words, person: str, size: float) -> Block:
    """A portrait over its name."""
    return Stack((helmet(words, person, size), Text(name_in(words, person), SMALL, "center")), 1)


def _pictured(words: Words, camp: Camp, size: float) -> Block:
    if len(camp.people) == 1:
        return _beside_portrait(words, camp.people[0], _named(words, camp, theme.PERSON), size)
    faces = [_face(words, person, size) for person in camp.people]
    return Stack((Text(words.content(camp.deed.heading), HEAD), Row(tuple(faces), gap=4)), 2)


@lru_cache(maxsize=64)
def _heading(words: Words, places: tuple[str, ...]) -> Block:
    """The title of the sparks, which credits printkit only if it wrote all of them."""
    title = Text(words("Story sparks"), theme.HEADING)
    if words.has_colophon or not _OUR_PLACES.issuperset(places):
        return title
    return Row((title, Text(words("by printkit"), LABEL, "right")), (NATURAL, SHARE), align=0.7)


def story(words: Words, race: Race, leg: range) -> Block:
    """Prompts for a leg's story, run together for a narrow page."""
    sparks = sparks_of(race, leg)

    def run_together(prompts: tuple[str, ...]) -> str:
        return " ".join(
            words.in_context("a story spark as a sentence", "{prompt}.", prompt=words.content(each))
            for each in prompts
        )

    def deed(camp: Camp) -> str:
        names = words.any_of(name_in(words, person) for person in camp.people)
        return words.content(camp.deed.sentence, names=names)

    friends, enemies = sparks.camps
    lines = (
        (words.in_context("story sparks for this course", "Here"), run_together(sparks.places)),
        (words.in_context("story sparks for a gain", "Gain"), run_together(sparks.gains)),
        (words.in_context("story sparks for a loss", "Loss"), run_together(sparks.losses)),
        (words("Friend"), deed(friends)),
        (words("Enemy"), deed(enemies)),
    )
    texts = [race_parts.labelled(words, label, text) for label, text in lines if text]
    return Stack((_heading(words, sparks.places), *texts), 1, keep=True)


def story_down(words: Words, race: Race, leg: range, portrait: float) -> Block:
    """The same prompts as lists, for a sidebar, with faces of the size of `portrait` if not 0."""
    sparks = sparks_of(race, leg)
    top = _heading(words, sparks.places), *_events(words, sparks)
    if portrait:
        faces = [_pictured(words, camp, portrait) for camp in sparks.camps]
        return Stack((*top, *faces), 4, keep=True)
    people = Row(tuple(_named(words, camp) for camp in sparks.camps), gap=2)
    return Stack((*top, people), 3, keep=True)


def story_across(words: Words, race: Race, leg: range, portrait: float) -> Block:
    """The same prompts across a half sheet, with faces of the size of `portrait` if not 0."""
    sparks = sparks_of(race, leg)
    heading, events = _heading(words, sparks.places), tuple(_events(words, sparks))
    if portrait:
        people = Row(tuple(_pictured(words, camp, portrait) for camp in sparks.camps), gap=8)
        return Stack((heading, Row(events, (ROOMY,) * len(events)), people), 6, keep=True)
    *places, gains, losses = events
    columns = (*places, Stack((gains, losses), 0), *(_named(words, camp) for camp in sparks.camps))
    return Stack((heading, Row(columns, (ROOMY,) * len(columns), 4)), 2, keep=True)


@lru_cache(maxsize=8)
def reports(words: Words) -> list[Block]:
    """Questions about the race beside room to draw it: with all of them, and then with fewer."""
    questions = []
    for key, phrase in _REPORT_PROMPTS.items():
        prompt = words(phrase)
        answer = Blank(prompt, shape="ruled", grow=1, key=key)
        questions.append(Stack((Text(prompt, LABEL), answer), 0, grow=1))
    title = Text(words("Race report"), theme.HEADING)
    drawn = parts.doodle(words("Draw the photo finish"), 0)
    found: list[Block] = []
    for count in range(len(questions), _FEWEST_PROMPTS - 1, -1):
        written = Stack((title, *questions[:count]), 4, grow=1, key=THIS_PAGE)
        found.append(Row((written, drawn), (Width(0, 1.3), SHARE), 10, grow=1))
    return found
