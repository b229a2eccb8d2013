"""The campaign's formulas, which carry credits, parts, tokens and friends from race to race."""

from printkit.document.play import Play
from printkit.games.scrib_doon.campaign.races import PARTS, economy, heats
from printkit.games.scrib_doon.campaign.story import story
from printkit.games.scrib_doon.rally.road import VERSION
from printkit.play.formulas import (
    Expression,
    Term,
    count,
    equal,
    every,
    first,
    known,
    some,
    unless,
    when,
)
from printkit.play.sums import Sums
from printkit.printables.campaign import pieces
from printkit.printables.campaign.race_sums import (
    Finish,
    Standing,
    drive,
    meet,
    reveal,
    tell_outcome,
)
from printkit.printables.campaign.shop_sums import shop
from printkit.printables.campaign.story_pages import ENEMY, FRIEND
from printkit.printables.rally import rally_sums
from printkit.words import Phrase

_FILLS_ITSELF = Phrase("Your races fill this in.")


def _tally(sums: Sums, standing: Standing, wins: list[Term]) -> None:
    tally = sums.within(pieces.TALLY)
    marks: dict[str, Term] = {
        id: when(known(is_friend), when(is_friend, FRIEND, ENEMY))
        for id, is_friend in standing.friends.items()
    }
    marks |= {f"races/won/{number}": won for number, won in enumerate(wins, 1)}
    marks |= {f"parts/owned/{id}": is_owned for id, is_owned in standing.owned.items()}
    for key, mark in marks.items():
        tally.fill(key, mark)
        tally.lock(key, sums.words(_FILLS_ITSELF))


def _end(page: Sums, finale: Finish, wins: Expression, friends: Expression) -> None:
    is_over = known(finale.score)
    earlier: list[Term] = []
    for ending in story().endings:
        fits = every(
            is_over,
            finale.won if ending.finale else unless(finale.won),
            wins > ending.wins - 1,
            friends > ending.friends - 1,
        )
        own = page.within(ending.id)
        is_reached = own.fill("reached", every(fits, unless(some(*earlier))))
        own.lock("reached", page.words(_FILLS_ITSELF))
        reveal(own, "text", ending.text, is_over, is_reached)
        earlier.append(is_reached)


def _give_verdict(page: Sums, finale: Finish, wins: Expression) -> None:
    is_over = known(finale.score)
    for number, verdict in enumerate(story().pocket.verdicts):
        reveal(page, f"wins-{number}", verdict, is_over, every(is_over, equal(wins, number)))


def _declare(sums: Sums, seed: str, in_pocket: bool) -> None:
    standing = Standing(True, economy().savings, {part.id: False for part in PARTS}, {})
    wins: list[Term] = []
    for heat in heats(seed, in_pocket):
        finish, at_meeting = drive(sums, heat, standing)
        wins.append(finish.won)
        if heat.meets:
            side = first(meet(sums, heat, at_meeting), standing.friends.get(heat.meets.id))
            standing = standing._replace(friends=standing.friends | {heat.meets.id: side})
        if not heat.is_finale:
            tell_outcome(sums.within(pieces.garage_section(heat.number)), heat, finish)
            standing = shop(sums, heat, standing, finish)
    endings = sums.within(pieces.ENDINGS)
    tell_outcome(endings, heat, finish)
    if in_pocket:
        _give_verdict(endings, finish, count(wins))
    else:
        _end(endings, finish, count(wins), count(standing.friends.values()))
        _tally(sums, standing, wins)


def campaign(seed: str, in_pocket: bool) -> Play:
    """The game of the campaign, or of the pocket rally."""
    given = {
        f"{pieces.race_section(heat)}/{key}": value
        for heat in heats(seed, in_pocket)
        for key, value in rally_sums.given(heat.rally, heat.allows_parts).items()
        if key != "~rival"
    }
    return Play((seed, in_pocket, VERSION), _declare, (seed, in_pocket), given)
