"""Plays the rally campaign by script, to tune it. For the figures in docs/balance.md, run:

python -m tests.games.campaigns 1000 UNSEEN

The seeds are that word and a number. Tune on another word, so that these stay a fair check.
A third argument takes the place of SLIPS.
"""

import random
import sys
from collections import Counter
from dataclasses import replace
from statistics import mean
from typing import NamedTuple

from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.campaign.races import PAINT, RULES, economy, heats
from printkit.games.scrib_doon.campaign.story import story
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.rally import chances
from printkit.games.scrib_doon.rally.race import Rally
from printkit.games.scrib_doon.rally.replay import play
from printkit.games.scrib_doon.replay import LETTERS
from printkit.games.scrib_doon.ruleset import is_friend

# How often a sensible player takes the space that looks best, with no thought for the road ahead.
SLIPS = 0.2
# What each plan saves for, in order. At the last garage it also buys Paint if it can.
PLANS = {
    "Speed, Handling, then Paint": ("speed", "handling", "paint", "paint", "paint"),
    "Handling, Speed, then Paint": ("handling", "speed", "paint", "paint", "paint"),
    "Speed, Handling, Rule Book": ("speed", "handling", "rulebook"),
    "Handling, Rule Book, Speed": ("handling", "rulebook", "speed"),
    "Speed and Handling only": ("speed", "handling"),
    "Nothing": (),
}


def ending(won_finale, wins, friends):
    """The first ending that fits."""
    return next(
        each
        for each in story().endings
        if each.finale == won_finale and wins >= each.wins and friends >= each.friends
    )


class Run(NamedTuple):
    won: list[bool]
    receipts: list[list[str]]
    """What was bought at each garage."""
    friends: int
    lines: list[str]
    balances: list[int]
    """After each race, before shopping."""

    @property
    def bought(self):
        return [item for receipt in self.receipts for item in receipt]

    @property
    def ending(self):
        return ending(self.won[-1], sum(self.won), self.friends)


def drive(rally, need, dice, slips):
    """A line of choices that sees each code's result only after choosing it."""
    line, lane, losses = "", None, 0
    while not rally.is_over(row := len(line), losses):
        if dice.random() < slips:
            outcomes = rally.chances.outcomes[row]
            lane = max(rally.road[row].lanes_from(lane), key=lambda at: chances.mean(outcomes[at]))
        else:
            lane = rally.chances.best_lane(need, row, lane, losses)
        space = rally.spaces[row][lane]
        line, need, losses = line + LETTERS[lane], need - space.gain, losses + (space.result < 0)
    return line


def _shop(garage, wishes, friends, is_last):
    """Buys down the list while the credits last. `friends` and `wishes` change with it."""
    bought = []
    for wish in [*wishes, *([PAINT.id] if is_last and wishes else [])]:
        enemies = [racer.id for racer in story().racers if friends.get(racer.id) is False]
        is_paint = wish == PAINT.id
        if is_paint and (not enemies or PAINT.id in bought):
            continue
        if RULES.find_item(wish).price > garage.balance:
            if is_last:
                continue
            break
        garage = garage.buy(wish)
        bought.append(wish)
        if wish in wishes:
            wishes.remove(wish)
        if is_paint:
            friends[enemies[-1]] = True
    return garage, bought


def run(races, plan, slips=SLIPS):
    """One campaign. The player repairs every token, and wagers only if a Rule Book hangs on it."""
    dice = random.Random(races[0].seed)
    garage, wishes, friends = Garage(credits=economy().savings), list(plan), {}
    won, receipts, lines, balances = [], [], [], []
    for heat in races:
        helping = friends[heat.meddler.id] if heat.meddler else 0
        short = RULES.find_item("rulebook").price - garage.balance - heat.stakes.won
        wagered = bool(heat.stakes.wager) and "rulebook" in wishes and short > 0
        need = heat.to_beat(sum(friends.values()) if heat.is_finale else helping, wagered)
        rally = Rally(heat.seed, heat.rally.course, garage)
        lines.append(drive(rally, need, dice, slips))
        replay = play(rally, lines[-1])
        won.append(scoring.beats(replay.score, need))
        if heat.is_finale:
            break
        friends[heat.meets.id] = is_friend(replay.results[heat.meeting_turn - 1])
        earned = max(replay.score, 0) + replay.found + heat.purse(won[-1], wagered)
        balances.append(max(garage.balance + earned - replay.tokens * RULES.repair.price, 0))
        garage = replace(garage, credits=balances[-1])
        garage, new = _shop(garage, wishes, friends, heat.number == len(races) - 1)
        receipts.append(new)
    return Run(won, receipts, sum(friends.values()), lines, balances)


def runs(count, word, plans=PLANS, slips=SLIPS):
    """Each plan's campaigns, on the same seeds."""
    found = {name: [] for name in plans}
    for number in range(count):
        races = heats(f"{word}-{number}")
        for name, plan in plans.items():
            found[name].append(run(races, plan, slips))
    return found


def main(count, word, slips=SLIPS):
    races = range(len(story().chapters))
    print("| Plan |", " | ".join(str(race + 1) for race in races), "| Wins | Buys | 3 or more |")
    endings = Counter()
    for name, played in runs(count, word, slips=slips).items():
        rates = " | ".join(f"{100 * mean(each.won[race] for each in played):.0f}" for race in races)
        wins = mean(sum(each.won) for each in played)
        buys = [len(each.bought) for each in played]
        enough = mean(each >= 3 for each in buys)
        print(f"| {name} | {rates} | {wins:.1f} | {mean(buys):.1f} | {enough:.0%} |")
        if len(PLANS[name]) >= 3:
            endings.update(each.ending.name for each in played)
    print(", ".join(f"{name} {n / endings.total():.0%}" for name, n in endings.most_common()))


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2], *map(float, sys.argv[3:]))
