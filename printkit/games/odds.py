"""The exact chances of a race or a chase."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.words import ENGLISH, Words

if TYPE_CHECKING:
    from printkit.games.strategy import Strategy

MAX_TARGET = 100_000


class Odds:
    """The chances of a total above `over`: with `best` play, and for `always` one action."""

    def __init__(
        self,
        strategy: "Strategy",
        over: int,
        title: str,
        describe: Callable[[Words], str],
        course: Course | None = None,
        rules: Ruleset | None = None,
    ) -> None:
        self.strategy = strategy
        self.over = over
        self.title = title
        self.describe = describe
        """Words what is played, such as "6 turns; stock podracer"."""
        self.about = describe(ENGLISH)
        self.is_chase = course is None
        self.course = course
        self.rules = rules
        self.best = strategy.chance(over)
        self.alone = {option: strategy.only(option) for option in strategy.options(strategy.stages)}
        self.always = {option.id: alone.chance(over) for option, alone in self.alone.items()}

    def __repr__(self) -> str:
        return f"<Odds of {self.title} ({self.about}) above {self.over}>"

    @cached_property
    def scores(self) -> dict[int, float]:
        """The chance of each final total under best play."""
        return self.strategy.scores(self.over)

    @property
    def level(self) -> dict[str, float]:
        """The chance of ending exactly on `over`, which in a chase is a dead heat."""
        chances = {"best": self.scores.get(self.over, 0.0)}
        for option, alone in self.alone.items():
            chances[option.id] = alone.chance(self.over - 1) - alone.chance(self.over)
        return chances
