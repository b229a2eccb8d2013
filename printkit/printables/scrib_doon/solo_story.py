"""The people and the story of a solo race: its rival, its sparks and its report."""

from functools import lru_cache

from printkit import art
from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Align,
    Blank,
    Block,
    Row,
    Stack,
    Text,
    Width,
)
from printkit.document.pages import THIS_PAGE
from printkit.document.sizes import Frame
from printkit.document.theme import BRIEF, BRIEF_HEAD, BRIEF_STORY, LABEL, SMALL
from printkit.games.dice import signed
from printkit.games.scrib_doon.cast import GAINS, LOSSES, Deed, name_in
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.solo import Race
from printkit.printables import parts
from printkit.printables.scrib_doon import house_marks, race_parts
from printkit.words import Phrase, Words

PORTRAIT = 48
SMALL_PORTRAIT = 38
SIDEBAR_PORTRAIT = 32
_MINI_PORTRAIT = 23
_FEWEST_PROMPTS = 2
_REPORT_PROMPTS = {
    "report": Phrase("The moment that decided it"),
    "friend": Phrase("Who do you owe, and what?"),
    "enemy": Phrase("Who wants revenge, and why?"),
}
_GAIN = Phrase.in_context("story sparks for a gain", "Gain")
_LOSS = Phrase.in_context("story sparks for a loss", "Loss")
_FRIEND, _ENEMY = Phrase("Even: a friend"), Phrase("Odd: an enemy")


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


def bounty_note(words: Words, credits: int) -> list[str]:
    """A sentence for the bounty, if there is one."""
    if not credits:
        return []
    adds = words.plural("A win adds {count} credit.", "A win adds {count} credits.", credits)
    return [adds + house_marks.MARK]


@lru_cache(maxsize=16)
def _stakes(words: Words, bounty: int) -> Text:
    """What a tie and a win give."""
    return Text(
        " ".join((words("Score more to win. A tie loses."), *bounty_note(words, bounty))), BRIEF
    )


def rival(frame: Frame, race: Race, *, upright: bool = False) -> Block:
    """Who to beat. An `upright` one is for a narrow column."""
    words, score = frame.words, signed(race.rival.score)
    stakes = _stakes(words, race.rules.bounty)
    label = Text(words("Rival to beat"), LABEL)
    named = Text(name_in(words, race.rival.name), theme.PERSON)
    if upright:
        lines = Stack((label, named, Text(score, theme.BADGE)), 0)
        return Stack((_with_portrait(frame, race, lines, PORTRAIT), stakes), 2, keep=True)
    top = Row((Stack((label, named), 0), Text(score, theme.TAG)), (NATURAL, SHARE), 7, align=1)
    return _with_portrait(frame, race, Stack((top, stakes), 1), SMALL_PORTRAIT)


def short_rival(frame: Frame, race: Race) -> Block:
    """Who to beat, for a narrow page."""
    words = frame.words
    named = Text(f"{name_in(words, race.rival.name)}, {signed(race.rival.score)}", theme.FIGURE)
    stakes = [Text(sentence, SMALL) for sentence in bounty_note(words, race.rules.bounty)]
    lines = Stack((Text(words("Rival to beat · a tie loses"), LABEL), named, *stakes), 0)
    return _with_portrait(frame, race, lines, _MINI_PORTRAIT)


@lru_cache(maxsize=64)
def _places(words: Words, course: Course) -> Block:
    items = (Text(words.content(spark), BRIEF_STORY, marker="•") for spark in course.sparks)
    return Stack((Text(words("Story sparks"), theme.HEADING), Stack(tuple(items), 0)), 1, keep=True)


@lru_cache(maxsize=512)
def _events(words: Words, gain: str, loss: str) -> Block:
    lines = (
        race_parts.labelled(words, words(label), words.content(prompt), BRIEF)
        for label, prompt in ((_GAIN, gain), (_LOSS, loss))
    )
    return Stack(tuple(lines), 0)


@lru_cache(maxsize=1024)
def _name(words: Words, person: str, align: Align = "left") -> Text:
    return Text(name_in(words, person), BRIEF, align)


@lru_cache(maxsize=1024)
def _face(words: Words, person: str, size: float) -> Block:
    """A portrait over its name."""
    return Stack((helmet(words, person, size), _name(words, person, "center")), 1)


@lru_cache(maxsize=64)
def _around_names(words: Words, head: Phrase, deed: Deed) -> tuple[Text, Text]:
    return Text(words(head), BRIEF_HEAD), Text(words.content(deed.under_names), BRIEF_STORY)


def _camp(words: Words, head: Phrase, cast: list[str], deed: Deed, portrait: float) -> Block:
    """The friends or the enemies and what they do, with faces of the size of `portrait`."""
    if portrait:
        faces = Row(tuple(_face(words, person, portrait) for person in cast), gap=2)
        return Stack((Text(words.content(deed.heading), BRIEF_HEAD), faces), 2)
    over, under = _around_names(words, head, deed)
    return Stack((over, *[_name(words, person) for person in cast], under), 0)


def _next_in(prompts: list[str], drawn: str, steps: int) -> str:
    """The prompt so many after the one that the seed drew, so that each leg has its own."""
    return prompts[(prompts.index(drawn) + steps) % len(prompts)]


def _camps(words: Words, race: Race, portrait: float) -> tuple[Block, Block]:
    cast = race.cast
    return (
        _camp(words, _FRIEND, cast.friends, cast.favor, portrait),
        _camp(words, _ENEMY, cast.enemies, cast.grudge, portrait),
    )


def people(words: Words, race: Race) -> Block:
    """The friends' names beside the enemies'."""
    return Row(_camps(words, race, 0), gap=2)


def sparks(
    words: Words, race: Race, leg: range, portrait: float = 0, *, across: bool = False
) -> Block:
    """Prompts for the story, down a sidebar or `across` a half sheet."""
    cast = race.cast
    places = _places(words, race.course)
    later = sum(each.start < leg.start for each in race.legs)
    gain, loss = _next_in(GAINS, cast.gains[0], later), _next_in(LOSSES, cast.losses[0], later)
    events = _events(words, gain, loss)
    camps = _camps(words, race, portrait)
    if across and portrait:
        return Stack((Row((places, events), align=1), Row(camps, gap=8)), 6, keep=True)
    if across:
        return Row((Stack((places, events), 0), *camps), (Width(share=2), SHARE, SHARE), 4, align=1)
    named = camps if portrait else (people(words, race),)
    return Stack((places, events, *named), 4, keep=True)


def sparks_in_brief(words: Words, race: Race) -> Block:
    """Names and prompts for the story in a few lines, for a page that is nearly full."""
    cast = race.cast
    lines = [
        (label, words.any_of(name_in(words, person) for person in people))
        for label, people in ((words("Friend"), cast.friends), (words("Enemy"), cast.enemies))
    ]
    lines += [
        (words(label), words.content(prompts[0]))
        for label, prompts in ((_GAIN, cast.gains), (_LOSS, cast.losses))
    ]
    return Stack(tuple(race_parts.labelled(words, *line, theme.BODY) for line in lines), 0)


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
