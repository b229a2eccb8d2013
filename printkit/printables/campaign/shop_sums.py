"""The formulas of a garage in the campaign: its credits, repairs and purchases."""

from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.campaign.races import PAINT, PARTS, RULES, Heat
from printkit.games.scrib_doon.campaign.story import story
from printkit.play.formulas import (
    Expression,
    Term,
    above,
    count,
    every,
    first,
    joined,
    known,
    largest,
    sentence,
    some,
    total,
    unless,
    when,
)
from printkit.play.sums import Sums
from printkit.printables.campaign import pieces
from printkit.printables.campaign.race_sums import (
    MOVED_ON,
    NOT_YET,
    Finish,
    Standing,
    kept,
    next_has_started,
    purchases,
    token_key,
)


def _repairs(sums: Sums, heat: Heat, finish: Finish, closed: Term) -> Expression:
    """What it costs to repair every token that is not kept for the next race."""
    before, after = kept(sums, heat.number), kept(sums, heat.number + 1)
    new = scoring.tokens(scoring.damage(finish.score))
    placed = count(every(after[id], unless(before[id])) for id in after)
    has_shopped = when(some(*purchases(sums, heat).values()), sums.words(MOVED_ON))
    for id in after:
        is_free = some(after[id], before[id], above(new, placed))
        lacking = when(is_free, None, sums.words("You have no token to keep here."))
        sums.lock(token_key(heat.number + 1, id), first(closed, has_shopped, lacking))
    return (new + count(before.values()) - count(after.values())) * RULES.repair.price


def _count_credits(garage: Sums, saved: Term, finish: Finish, purse: Term, repairs: Term) -> Term:
    money = garage.within("money/sum")
    incomes = (
        money.fill("saved", saved),
        money.fill("prize", scoring.credits(finish.score, 1, finish.found)),
        money.through("purse", purse),
    )
    return money.fill("credits", largest(total(incomes) - money.fill("repairs", repairs), 0))


def _painted(garage: Sums, friends: dict[str, Term], has_paint: Term) -> dict[str, Term]:
    """The friends after any Paint, which wins over the last enemy in the cast's order."""
    after: dict[str, Term] = {}
    later_enemies: list[Term] = []
    for racer in reversed(story().racers):
        if racer.id in friends:
            is_friend = friends[racer.id]
            is_fooled = every(has_paint, unless(some(*later_enemies)))
            after[racer.id] = garage.fill(f"~friends/{racer.id}", when(is_fooled, True, is_friend))
            later_enemies.append(unless(is_friend))
    return after


def shop(sums: Sums, heat: Heat, start: Standing, finish: Finish) -> Standing:
    """Declares a garage, and gives what the player leaves it with."""
    garage, words = sums.within(pieces.garage_section(heat.number)), sums.words
    is_over = known(finish.score)
    has_left = when(next_has_started(sums, heat), words(MOVED_ON))
    closed = garage.fill("~closed", when(is_over, has_left, words(NOT_YET)))
    purse = heat.purse(when(is_over, count([finish.won])), finish.wagered)
    credits = purse
    if not heat.in_pocket:
        repairs = _repairs(sums, heat, finish, closed)
        credits = _count_credits(garage, start.saved, finish, purse, repairs)
    bought = purchases(sums, heat)
    spent = total(count([is_bought]) * item.price for item, is_bought in bought.items())
    left = garage.fill("~left", credits - spent)
    for item, is_bought in bought.items():
        if item is PAINT:
            useless = when(every(*start.friends.values()), words("You have no enemy to fool."))
        else:
            useless = when(start.owned[item.id], words("You have this already."))
        lacking = scoring.shortfall(item.price, left)
        dear = when(lacking > 0, sentence(words.pieces("You are {count} short.", count=lacking)))
        refusal = first(closed, when(is_bought, None, first(useless, dear)))
        garage.lock(f"shop/{item.id}/bought", refusal)

    owned: dict[str, Term] = {
        part.id: garage.fill(f"~owned/{part.id}", some(start.owned[part.id], bought.get(part)))
        for part in PARTS
    }
    names = joined((when(owned[part.id], sums.printed(part.name)) for part in PARTS), ", ")
    balance = sentence(words.pieces("Credits left: {count}.", count=left))
    fitted = when(names, sentence(words.pieces("Fitted: {parts}.", parts=names)))
    garage.reword("closing", when(is_over, joined((balance, fitted), " "), words(NOT_YET)))
    return Standing(is_over, left, owned, _painted(garage, start.friends, bought.get(PAINT)))
