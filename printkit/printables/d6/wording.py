"""The rules of D6 racing as sentences, which the cards, the log and the rules page share."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from printkit.document import theme
from printkit.document.drawing.marks import with_minus
from printkit.document.layout.blocks import Text
from printkit.document.text.direction import isolated
from printkit.games.d6 import vehicles
from printkit.games.d6.maneuvers import BLOCK, CUT_A_CORNER
from printkit.games.d6.pool import COMPLICATION, SIDES, Pool
from printkit.games.d6.track import Segment, Track
from printkit.games.d6.vehicles import PACE, WRONG_SKILL, Attempt
from printkit.games.dice import signed
from printkit.printables import credits, parts
from printkit.printables.parts import ruled, said
from printkit.words import Phrase, ProductionLabel, Words

GAME = Phrase("D6 racing")
NOTES = Phrase("GM’s notes")
PICK_A_SPEED = Phrase("Pick a speed")
ROLLING = Phrase.in_context("a step of a turn: to roll the dice", "Roll")
TEAMS_HEADING = Phrase("Teams")

PICK = Phrase("Each segment, pick a speed. It sets the **baseline**.")
DIFFICULTY = Phrase(
    "**Difficulty** = baseline + segment + maneuvers + speed maneuvers + carried penalty "
    "+ wrong skill."
)
WRONG = Phrase(
    "**Wrong skill:** flying a swoop or podracer on Repulsorlift Operation adds **{penalty}**.",
    penalty=WRONG_SKILL,
)
CARRIED = Phrase("**Carried penalty:** what a mishap in the segment before adds.†")
# The racing system leaves these to the D6 system, and printkit fills them in from there.
ROLL = Phrase(
    "As in the D6 system, roll skill plus maneuverability; meeting the difficulty succeeds.†"
)
WILD_DIE = Phrase(
    "One die is that system’s **Wild Die**: a {face} is added and rolled again, as often as it "
    "comes.†",
    face=SIDES,
)
NO_OVERAGE = Phrase("A failed roll gets no overage.")
FINAL = Phrase("The GM applies complications before places are final.")
TEAMS = Phrase(
    "A team that races as one makes one roll: with its PC’s skill if it has exactly one PC†, "
    "else with its best. "
    "What would put a lone racer out instead removes one team member at random. The race’s own "
    "rules may change a team’s final place, for instance by requiring a number of finishers."
)

# These rulings have no dagger of their own: `ruled` adds it, and the rules page labels them.
MANEUVERS = (
    Phrase("The GM prices a **maneuver**, such as blocking a rival, before the roll."),
    Phrase("A **speed maneuver** is one made to gain ground, such as cutting a corner."),
)
PLACES = (
    Phrase("Overages add up, and the running total gives the place."),
    Phrase("A tie goes to the better latest segment."),
)
COMPLICATIONS = Phrase(
    "A **{face}** on the Wild Die’s first toss is a complication; the dice still add up as usual.",
    face=COMPLICATION,
)
ORDER = (
    Phrase("Failure is settled before a complication."),
    Phrase("A carried penalty lasts one segment."),
)
OUTCOMES = Phrase(
    "Where a segment lists several outcomes, the GM picks one or rolls for it; "
    "conditional crashes are checked first."
)
HEROIC = Phrase("A Heroic check is against **{difficulty}**.", difficulty=vehicles.HEROIC)
SPEED_COSTS = Phrase(
    "**As written, a higher speed only costs overage.** Gain ground by speed maneuvers alone."
)

WHY_PACE = Phrase(
    "**With scoring as written, Cautious is always best.** To make speed a gamble that pays, use "
    "**pace scoring**: the baseline counts as a speed maneuver."
)
PACE_IS_EXTRA = ProductionLabel(Phrase("Pace scoring is an extra"))
"""For the footer of a page that speaks of it."""

EXAMPLE = Attempt(
    baseline=20, segment=15, maneuvers=BLOCK.price, speed_maneuvers=CUT_A_CORNER.price
)
EXAMPLE_ROLL = 48
_A_POOL = Pool(5, 2)


class VehicleNames(NamedTuple):
    """What a vehicle is called where its own name does not do."""

    alone: Phrase
    """With no other vehicle's name near it, where "Other" would say too little."""
    in_heading: Phrase
    in_odds: Phrase


VEHICLE_NAMES = {
    vehicles.SWOOP: VehicleNames(
        Phrase.content(vehicles.SWOOP.name),
        Phrase.in_context("a vehicle, inside a phrase", "swoop"),
        Phrase.in_context("a vehicle, inside a phrase", "swoop"),
    ),
    vehicles.POD: VehicleNames(
        Phrase.content(vehicles.POD.name),
        Phrase.in_context("a vehicle, inside a phrase", "podracer"),
        Phrase.in_context("short for podracer", "pod"),
    ),
    vehicles.OTHER: VehicleNames(
        Phrase("Other vehicles"),
        Phrase("other vehicles"),
        Phrase.in_context("a rider's kind of vehicle", "other"),
    ),
}


def levels(words: Words) -> str:
    """The sentence that lists the levels of difficulty."""
    ranges = [
        f"{words.content(name)} {low}–{above - 1}"
        for (name, low), (_, above) in pairwise(vehicles.LEVELS)
    ]
    hardest, least = vehicles.LEVELS[-1]
    return words(
        "The D6 system’s levels are {ranges}, {hardest} {least} and up.†",
        ranges=", ".join(ranges),
        hardest=words.content(hardest),
        least=least,
    )


def how_to_read_a_pool(words: Words) -> Phrase:
    return Phrase.plural(
        "{pool} is {count} six-sided die plus {pips}.",
        "{pool} is {count} six-sided dice plus {pips}.",
        _A_POOL.dice,
        pool=words.dice(_A_POOL),
        pips=_A_POOL.pips,
    )


def what_speed_does(words: Words, scoring: str) -> str:
    if scoring == PACE:
        return words("**Pace scoring makes speed pay:** the baseline counts as a speed maneuver.")
    return ruled(words, SPEED_COSTS)


def which_scoring(words: Words, scoring: str) -> str:
    """For the GM: what speed does in the scoring in force, and why to choose pace scoring."""
    if scoring == PACE:
        return what_speed_does(words, PACE)
    return words(
        "**This race is scored as written, so Cautious is always best:** speed maneuvers gain "
        "the ground. To make speed a gamble that pays, print it with **pace scoring**."
    )


def overage(scoring: str) -> Phrase:
    if scoring == PACE:
        return Phrase(
            "**Overage** (pace scoring) = roll + baseline − segment − maneuvers "
            "− carried penalty − wrong skill + speed maneuvers."
        )
    return Phrase(
        "**Overage** (scoring as written) = roll − baseline − segment − maneuvers "
        "− carried penalty − wrong skill + speed maneuvers."
    )


def shortcut(scoring: str) -> Phrase:
    """How to get the overage from a difficulty that is added up already."""
    if scoring == PACE:
        return Phrase("**Overage** = roll − difficulty + 2 × (baseline + speed maneuvers).")
    return Phrase("**Overage** = roll − difficulty + 2 × speed maneuvers.")


def example(scoring: str) -> Phrase:
    """One roll, worked out."""
    return Phrase(
        "At a baseline of {baseline} on a {modifier} segment, you block a rival (a maneuver of "
        "{maneuver}) and cut a corner (a speed maneuver of {speed_maneuver}): difficulty "
        "**{difficulty}**. A roll of {roll} gives an overage of **{overage}** "
        "({roll} − {difficulty} + 2 × {gained}).",
        baseline=EXAMPLE.baseline,
        modifier=signed(EXAMPLE.segment),
        maneuver=EXAMPLE.maneuvers,
        speed_maneuver=EXAMPLE.speed_maneuvers,
        difficulty=EXAMPLE.difficulty,
        roll=EXAMPLE_ROLL,
        overage=EXAMPLE.overage(EXAMPLE_ROLL, scoring),
        gained=vehicles.ground_gained(EXAMPLE.baseline, EXAMPLE.speed_maneuvers, scoring),
    )


def labeled_example(words: Words, scoring: str) -> str:
    return said(words, Phrase("**Example.**"), example(scoring))


def formula(words: Words, *sentences: Phrase, style: theme.Style = theme.BODY) -> Text:
    """A paragraph with a sum in it, whose lines break before a sign and never after one."""
    text = said(words, *sentences)
    return parts.prose(text.replace(" − ", " −\u00a0").replace(" + ", " +\u00a0"), style)


def by_speed(words: Words, figures: Mapping[vehicles.Speed, int]) -> str:
    """Each speed's name and its figure, in one line."""
    pairs = ((words.content(speed.label), with_minus(str(each))) for speed, each in figures.items())
    return " · ".join(f"{label} {figure}".replace(" ", "\u00a0") for label, figure in pairs)


def modifier(segment: Segment) -> str:
    return signed(segment.difficulty) if segment.difficulty else "+0"


def name(words: Words, named: Track | Segment) -> str:
    """A track's or a segment's name, to stand among other text."""
    return isolated(words.content(named.name))


def kicker(words: Words, kind: str) -> str:
    """The line over a title: the game, and the kind of sheet."""
    return f"{words(GAME)} · {kind}"


def segments_badge(words: Words, track: Track) -> tuple[str, str]:
    """A masthead's large figure, and what it counts."""
    count = len(track.segments)
    return str(count), words.plural("segment", "segments", count)


def credit(words: Words, track: Track, source: str | Phrase = credits.D6) -> str:
    """Whose rules these are, and whose track."""
    if words.has_colophon:
        return ""
    rules = words.of(source)
    return f"{rules} · {isolated(words.content(track.credit))}" if track.credit else rules


def small_print(*labels: str) -> str:
    """A footer's labels in one line, without those that are empty."""
    return " · ".join(filter(None, labels))


def handicap(vehicle_name: str, penalty: int) -> str:
    """What follows a rider's name to say why their difficulties differ, if anything does."""
    causes = ", ".join(filter(None, (vehicle_name, signed(penalty) if penalty else "")))
    return f" ({causes})" if causes else ""
