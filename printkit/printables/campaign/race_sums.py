"""The formulas of one race of the campaign: its road, its rival, its meeting and its outcome."""

from typing import NamedTuple

from printkit.games.scrib_doon.campaign.races import PARTS, RULES, Heat
from printkit.games.scrib_doon.ruleset import Item
from printkit.play.formulas import (
    Expression,
    Term,
    count,
    equal,
    every,
    known,
    sentence,
    signed,
    some,
    total,
    unless,
    when,
)
from printkit.play.sums import Sums
from printkit.printables.campaign import pieces
from printkit.printables.campaign.garage_pages import for_sale
from printkit.printables.rally import rally_sums
from printkit.printables.scrib_doon.race_sums import countdown
from printkit.words import Phrase

NOT_YET = Phrase("Finish the race first.")
_NOT_THIS_TIME = Phrase("Not this time.")
_EARLIER_RACE = Phrase("Finish the race before this one first.")
MOVED_ON = Phrase("You have moved on. Undo takes you back.")


class Standing(NamedTuple):
    """What a player takes to a start line."""

    is_due: Term
    """The race before is over."""
    saved: Term
    owned: dict[str, Term]
    friends: dict[str, Term]
    """For each racer met so far, whether they are a friend."""


class Finish(NamedTuple):
    """A race's result. All of it is unknown until the flag."""

    score: Expression
    won: Expression
    found: Term
    wagered: Term


def _race(sums: Sums, heat: Heat) -> Sums:
    return sums.within(pieces.race_section(heat))


def token_key(number: int, action: str) -> str:
    return f"{pieces.WORKSHOP}/kept/{number}/{action}/token"


def kept(sums: Sums, number: int) -> dict[str, Term]:
    """Whether each lane starts this race with a token."""
    keys = {action.id: token_key(number, action.id) for action in RULES.actions}
    return {id: sums[key] if sums.has(key) else False for id, key in keys.items()}


def purchases(sums: Sums, heat: Heat) -> dict[Item, Expression]:
    """Whether each item was bought after this race."""
    garage = sums.within(pieces.garage_section(heat.number))
    return {item: garage[f"shop/{item.id}/bought"] for item in for_sale(heat)}


def next_has_started(sums: Sums, heat: Heat) -> Expression:
    return _race(sums, heat.numbered(heat.number + 1))["~has-started"]


def reveal(sums: Sums, key: str, text: str, is_over: Term, applies: Term) -> None:
    """Keeps a piece of the story back until it is the player's."""
    told = sums.printed(text).replace("**", "")
    hidden = when(is_over, sums.words(_NOT_THIS_TIME), sums.words(NOT_YET))
    sums.reword(key, when(applies, told, hidden))


def tell_outcome(sums: Sums, heat: Heat, finish: Finish) -> None:
    is_over = known(finish.score)
    reveal(sums, "win", heat.chapter.win, is_over, finish.won)
    reveal(sums, "loss", heat.chapter.loss, is_over, every(is_over, unless(finish.won)))


def drive(sums: Sums, heat: Heat, start: Standing) -> tuple[Finish, Term]:
    """Declares a race. It gives the finish, and the result at the meeting."""
    race, words = _race(sums, heat), sums.words
    is_past: Term = False
    if not heat.is_finale:
        is_past = some(next_has_started(sums, heat), *purchases(sums, heat).values())
    lock = race.fill(
        "~closed", when(start.is_due, when(is_past, words(MOVED_ON)), words(_EARLIER_RACE))
    )
    wagered = count([race["wager"]]) if heat.stakes.wager else 0
    helping = [start.friends[heat.meddler.id]] if heat.meddler else start.friends.values()
    to_beat = race.fill("~rival", heat.to_beat(count(helping), wagered))

    rally, fitted = heat.rally, None
    if heat.allows_parts:
        by_lane = {part.upgrades: start.owned[part.id] for part in PARTS}
        tokens = [count([has_one]) for has_one in kept(sums, heat.number).values()]
        fitted = rally_sums.Fitted([by_lane[action.id] for action in RULES.actions], tokens)
    line = rally_sums.declare_road(race, rally.rows, rally.course.negatives, fitted, lock)
    countdown(race, rally.course, line.losses)
    started = race.fill("~has-started", known(line.results[0]))
    if heat.stakes.wager:
        race.lock("wager", when(started, words("Sign before the first turn, or not at all.")))
    name = words.content(heat.rival.name)
    aim = sentence(words.pieces("Beat {name}: {score}", name=name, score=signed(to_beat)))
    race.reword("target", when(start.is_due, aim, words("Beat {name}", name=name)))

    return Finish(line.score, line.won, line.found, wagered), line.results[heat.meeting_turn - 1]


def meet(sums: Sums, heat: Heat, result: Term) -> Expression:
    """Whether the meeting made a friend, which its heading then says."""
    assert heat.meets
    words, race = sums.words, _race(sums, heat)
    is_friend = race.fill("~made-friend", equal(total([result]) % 2, 0))
    places = {"turn": heat.meeting_turn, "name": words.content(heat.meets.name)}
    side = when(
        is_friend,
        words("Turn {turn}: {name} is a friend", **places),
        words("Turn {turn}: {name} is an enemy", **places),
    )
    heading = when(known(is_friend), side, words("Turn {turn}: {name}", **places))
    for section in (race, sums.within(pieces.garage_section(heat.number))):
        section.reword("met", heading)
    return is_friend
