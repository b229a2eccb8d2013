"""A garage: a pilot and their podracer between races, under one set of rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import prod
from typing import Any, NamedTuple, Protocol, runtime_checkable

from printkit.declare.type_checks import check_type
from printkit.errors import PrintkitError, quoted, refusal, short, within
from printkit.games.dice import DiceFormula, signed
from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.rules_file import MAX_CREDITS, SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Action, Item, Ruleset
from printkit.words import ENGLISH, Words
from printkit.words.language import language_tag

MAX_TOKENS = 999

Tokens = Mapping[str, int] | Iterable[tuple[str, int]] | Iterable[int]
"""Counts by action, or one count for each action in order."""


@runtime_checkable
class Result(Protocol):
    """How a race ended, as a replay or a league knows it."""

    @property
    def score(self) -> int: ...

    @property
    def won(self) -> bool: ...

    @property
    def found(self) -> int:
        """The credits that a rally's spaces paid."""


class Placing(NamedTuple):
    """An action that gets new tokens, and how many if that was said."""

    action: str
    number: int | None = None


class Payout(NamedTuple):
    """What a race's score earns or costs."""

    score: int
    credits: int
    """The prize, any bounty, and what a rally's spaces paid."""
    damage: int
    tokens: int


def _count_tokens(tokens: Tokens, rules: Ruleset) -> tuple[int, ...]:
    """The count on each of the rules' actions."""
    counts: dict[str, int] = {}
    given: Iterable[Any] = tokens.items() if isinstance(tokens, Mapping) else tokens
    for place, entry in enumerate(given):
        if isinstance(entry, str):
            raise PrintkitError(
                f"{quoted(tokens)} does not count tokens.", "Give counts such as {'track': 1}."
            )
        if not isinstance(entry, int):
            word, count = entry
            action = rules.find_action(word)
        elif place < len(rules.actions):
            action, count = rules.actions[place], entry
        else:
            raise PrintkitError("There are more counts than actions.", "Give one for each.")
        if action.id in counts:
            raise PrintkitError(
                f"Tokens are given twice for {action.id}.", "Give their total once."
            )
        counts[action.id] = within(f"Tokens on {action.id}", count, 0, MAX_TOKENS)
    return tuple(counts.get(action.id, 0) for action in rules.actions)


@dataclass(frozen=True, init=False)
class Garage:
    """A pilot and their podracer, by default blank and stock. Racing and buying give a new one."""

    pilot: str
    pod: str
    paint: str
    credits: int | None
    """None leaves the credits for the player to write in."""
    upgrades: tuple[str, ...]
    tokens: tuple[int, ...]
    """The tokens on each action, in the rules' order."""
    rules: Ruleset = field(repr=False)
    lang: str = field(repr=False)
    """The language of this pilot's sheets, as a tag. Empty for that of the whole run."""
    large_print: bool = field(repr=False)

    def __init__(
        self,
        pilot: str = "",
        pod: str = "",
        paint: str = "",
        *,
        credits: int | None = None,
        upgrades: Iterable[str] = (),
        tokens: Tokens = (),
        rules: Ruleset = SCRIB_DOON,
        lang: str = "",
        large_print: bool = False,
    ) -> None:
        check_type("large_print", large_print, bool)
        check_type("rules", rules, Ruleset)
        typed = [upgrades] if isinstance(upgrades, str) else upgrades
        owned = {rules.find_upgrade(name).id for name in typed}
        vars(self).update(
            pilot=short("The pilot's name", pilot),
            pod=short("The podracer's name", pod),
            paint=short("The paint", paint),
            credits=None if credits is None else within("Credits", credits, 0, MAX_CREDITS),
            upgrades=tuple(id for id in rules.upgrades if id in owned),
            tokens=_count_tokens(tokens, rules),
            rules=rules,
            lang=language_tag(lang) if lang else "",
            large_print=large_print,
        )

    @property
    def balance(self) -> int:
        """The credits, which for a new garage are the rules' purse."""
        return self.rules.purse if self.credits is None else self.credits

    @property
    def items(self) -> list[Item]:
        return [self.rules.upgrades[id] for id in self.upgrades]

    def is_upgraded(self, action: Action) -> bool:
        return any(item.upgrades == action.id for item in self.items)

    def formula(self, action: Action) -> DiceFormula:
        return action.upgraded if self.is_upgraded(action) else action.stock

    @cached_property
    def dice(self) -> tuple[tuple[DiceFormula, int], ...]:
        """Each action's formula and tokens: all of a garage that changes a roll."""
        return tuple(zip(map(self.formula, self.rules.actions), self.tokens, strict=True))

    @property
    def tokens_by_action(self) -> dict[str, int]:
        ids = (action.id for action in self.rules.actions)
        return dict(zip(ids, self.tokens, strict=True))

    @property
    def prize_factor(self) -> int:
        return prod(item.prize_factor for item in self.items)

    @property
    def is_stock(self) -> bool:
        return not self.upgrades and not any(self.tokens)

    @cached_property
    def stock(self) -> "Garage":
        """A blank garage under the same rules."""
        return Garage(rules=self.rules)

    @cached_property
    def all_upgraded(self) -> "Garage":
        """A blank garage under the same rules, with every action upgraded."""
        fitted = [item.id for item in self.rules.shop if item.upgrades]
        return Garage(upgrades=fitted, rules=self.rules)

    def setup_in(self, words: Words) -> str:
        """Upgrades and tokens by the ids that the options take, so a sheet can be reprinted."""
        upgrades = ", ".join(self.upgrades)
        tokens = ", ".join(f"{id}={count}" for id, count in self.tokens_by_action.items() if count)
        if upgrades and tokens:
            return words("upgrades {upgrades}; tokens {tokens}", upgrades=upgrades, tokens=tokens)
        if upgrades:
            return words("upgrades {upgrades}", upgrades=upgrades)
        return words("tokens {tokens}", tokens=tokens) if tokens else words("stock podracer")

    @property
    def setup(self) -> str:
        """The same in English."""
        return self.setup_in(ENGLISH)

    def data(self) -> dict[str, object]:
        """The garage as plain values, for JSON."""
        return {
            "pilot": self.pilot,
            "pod": self.pod,
            "paint": self.paint,
            "credits": self.credits,
            "upgrades": self.upgrades,
            "tokens": self.tokens_by_action,
        }

    def payout(self, score: int, won: bool = False, found: int = 0) -> Payout:
        credits = scoring.credits(score, self.prize_factor, self.rules.bounty if won else 0)
        damage = scoring.damage(score)
        return Payout(score, credits + found, damage, scoring.tokens(damage))

    def after(self, result: Result | int, tokens: Tokens = ()) -> "Garage":
        """The garage after a race, given its replay or its score, and where new `tokens` go."""
        check_type("result", result, int | Result)
        if isinstance(result, int):
            payout = self.payout(result)
        else:
            payout = self.payout(result.score, result.won, result.found)
        placed = _count_tokens(tokens, self.rules)
        if sum(placed) != payout.tokens:
            raise refusal(
                "New tokens from a score of {score}: {new}. Tokens placed: {placed}.",
                "Say in {tokens} which action gets each new one."
                if payout.tokens
                else "Check the score and its sign, or leave out {tokens}.",
                field="tokens",
                score=signed(payout.score),
                new=payout.tokens,
                placed=sum(placed),
            )
        stacked = tuple(old + new for old, new in zip(self.tokens, placed, strict=True))
        return replace(self, credits=self.balance + payout.credits, tokens=stacked)

    @property
    def damaged(self) -> list[str]:
        """The ids of the actions that have tokens."""
        return [id for id, count in self.tokens_by_action.items() if count]

    def only_choice(self, item: Item) -> str:
        """The one token or item that a repair or a removal can mean here, or else a refusal."""
        if not item.repairs and not item.removes:
            return ""
        fitted = [id for id in self.upgrades if id in item.removes]
        choices = self.damaged if item.repairs else fitted
        if not choices:
            raise PrintkitError(f"{item.name} has nothing to do in this garage.", "Leave it out.")
        if len(choices) > 1:
            raise PrintkitError(
                f"{item.name} could be for {ENGLISH.any_of(choices)}.",
                f"Say which, as in {item.id} {choices[0]}.",
            )
        return choices[0]

    def buy(self, item: str, choice: str = "") -> "Garage":
        """The garage after a purchase.

        A service takes a `choice`: the action to repair, the new color, or the item to take out.
        """
        bought = self.rules.find_item(item)
        if bought.id in self.upgrades:
            raise PrintkitError(f"The garage has {bought.name} already.", "Buy something else.")
        choice = choice or self.only_choice(bought)
        paid = self._pay(bought)
        if bought.repairs:
            return paid._without_token(self.rules.find_action(choice))
        if bought.paints:
            return replace(paid, paint=choice)
        if bought.removes:
            return paid._without_item(self.rules.find_upgrade(choice), bought)
        return replace(paid, upgrades=(*self.upgrades, bought.id))

    def repair(self, action: str) -> "Garage":
        """The garage after paying to take one token off an action."""
        return self.buy(self.rules.repair.id, action)

    def _pay(self, item: Item) -> "Garage":
        credits = self.balance
        if scoring.shortfall(item.price, credits):
            raise PrintkitError(
                f"{item.name} costs {item.price:,} credits, and the garage has {credits:,}.",
                "Save up first: a garage cannot go into debt.",
            )
        return replace(self, credits=credits - item.price)

    def _without_token(self, action: Action) -> "Garage":
        counts = self.tokens_by_action
        if not counts[action.id]:
            raise PrintkitError(f"{action.name} has no token.", "Repair an action that has one.")
        counts[action.id] -= 1
        return replace(self, tokens=tuple(counts.values()))

    def _without_item(self, item: Item, service: Item) -> "Garage":
        if item.id not in service.removes or item.id not in self.upgrades:
            raise PrintkitError(
                f"{service.name} cannot take {item.name} out of this garage.",
                f"Name one that it has, from: {', '.join(service.removes)}.",
            )
        return replace(self, upgrades=tuple(id for id in self.upgrades if id != item.id))


STOCK = Garage()
