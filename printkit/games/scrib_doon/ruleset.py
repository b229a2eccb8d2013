"""Scrib Doon's rules as a value: the courses, the three actions and the shop."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from printkit.errors import PrintkitError, quoted, unknown
from printkit.games.dice import DiceFormula, signed
from printkit.games.scrib_doon.courses import Course, slug
from printkit.words import ENGLISH, Words

MAX_PLAYERS = 99
DAMAGE_PER_TOKEN = 10
TOKEN = signed(-1)
ACTION_LETTERS = {"track": "T", "offroad": "O", "break": "B"}
"""There are always these three actions. Files, options and lines of choices name them so."""


@dataclass(frozen=True)
class Action:
    """One of the three things that a pilot may do on a turn."""

    id: str
    name: str
    short: str
    """One word, for a narrow column."""
    stock: DiceFormula
    upgraded: DiceFormula

    @property
    def letter(self) -> str:
        return ACTION_LETTERS[self.id]


@dataclass(frozen=True)
class Item:
    """Something in the shop. Its fields say what it does; an `effect` is left to the players."""

    id: str
    name: str
    price: int
    effect: str = ""
    upgrades: str = ""
    """The id of the action that then rolls its upgraded dice."""
    prize_factor: int = 1
    repairs: bool = False
    paints: bool = False
    removes: tuple[str, ...] = ()
    """The ids of the items that it can take out."""

    @property
    def is_owned(self) -> bool:
        """Whether it stays in the garage, unlike a service."""
        return not (self.repairs or self.paints or self.removes)


def plain_name(name: str) -> str:
    """A name as people shorten it, so that "rule book" finds rulebook."""
    return slug(name).removeprefix("the-").replace("-", "")


@dataclass(frozen=True, repr=False)
class Ruleset:
    """Scrib Doon's rules, as written or as house rules change them."""

    name: str
    """Empty for house rules that give none."""
    actions: tuple[Action, ...]
    shop: tuple[Item, ...]
    courses: tuple[Course, ...]
    purse: int = 0
    """The credits that a new garage starts with."""
    bounty: int = 0
    """Paid for beating a rival. No item multiplies it."""
    is_extra: bool = False
    """These are printkit's house rules, and not a table's own."""

    def __repr__(self) -> str:
        return f"<Ruleset {self.name!r}>"

    def __hash__(self) -> int:
        # Every garage holds its rules, and print runs look garages up for each page.
        return hash(self.name)

    @cached_property
    def upgrades(self) -> dict[str, Item]:
        """What a garage can own, by id."""
        return {item.id: item for item in self.shop if item.is_owned}

    @property
    def repair(self) -> Item:
        return next(item for item in self.shop if item.repairs)

    @property
    def standard_courses(self) -> tuple[Course, ...]:
        return tuple(course for course in self.courses if not course.specialty)

    def effect(self, words: Words, item: Item, shown: Callable[[str], str] = str) -> str:
        """A line that says what an item does. An action's name in it goes through `shown`."""
        built_in = ""
        if item.upgrades:
            action = self.find_action(item.upgrades)
            name = shown(words.content(action.name))
            built_in = words.in_context(
                "what an upgrade does",
                "{action} rolls {dice}",
                action=name,
                dice=words.dice(action.upgraded),
            )
        elif item.repairs:
            built_in = words.in_context(
                "what a repair does", "take off one {token} token", token=TOKEN
            )
        return "; ".join(filter(None, (built_in, words.content(item.effect))))

    def find_course(self, name: str | Course) -> Course:
        """The course with this id or name, or the only one that starts so."""
        if isinstance(name, Course):
            return name
        start = slug(name)
        found = (
            [course for course in self.courses if course.id == start]
            or [course for course in self.courses if slug(course.name) == start]
            or [course for course in self.courses if _starts_with(course, start)]
        )
        if not start or not found:
            raise unknown("course", name, [course.id for course in self.courses])
        if len(found) > 1:
            either = ENGLISH.any_of(course.id for course in found)
            raise PrintkitError(f"{quoted(name)} could be {either}.", "Type more of it.")
        return found[0]

    def find_action(self, word: str) -> Action:
        """The action with this id, letter or name."""
        typed = slug(word)
        for action in self.actions:
            if typed in (action.id, action.letter.casefold(), slug(action.name)):
                return action
        raise unknown("action", word, ACTION_LETTERS)

    def find_item(self, word: str) -> Item:
        """The shop's item with this id or name."""
        return _find("item", word, {item.id: item for item in self.shop})

    def find_upgrade(self, word: str) -> Item:
        """The item with this id or name, among those that a garage can own."""
        return _find("upgrade", word, self.upgrades)


def _starts_with(course: Course, start: str) -> bool:
    return course.id.startswith(start) or slug(course.name).startswith(start)


def _find(what: str, word: str, items: dict[str, Item]) -> Item:
    if word in items:
        return items[word]
    for item in items.values():
        if plain_name(word) in (plain_name(item.id), plain_name(item.name)):
            return item
    raise unknown(what, word, items)


def result_weights(formula: DiceFormula, tokens: int = 0) -> dict[int, int]:
    """How often each result is recorded: tokens come off first, then a 0 is rolled again."""
    return {roll - tokens: weight for roll, weight in formula.weights.items() if roll != tokens}


def mean_result(formula: DiceFormula) -> Fraction:
    """What these dice record on average, with no tokens."""
    weights = result_weights(formula)
    return Fraction(sum(each * weight for each, weight in weights.items()), sum(weights.values()))


def losses_and_results(formula: DiceFormula) -> tuple[int, int]:
    """How many throws with no tokens are recorded as negative, and how many are recorded."""
    weights = result_weights(formula)
    losses = sum(weight for result, weight in weights.items() if result < 0)
    return losses, sum(weights.values())


def is_friend(result: int) -> bool:
    """Whether a result's story is about a friend (even) or an enemy (odd)."""
    return result % 2 == 0
