"""The rules of D6 racing as sentences, which the cards, the log and the rules page share."""

from itertools import pairwise

from printkit.document import theme
from printkit.document.layout.blocks import Text
from printkit.document.text.direction import isolated
from printkit.games.d6 import vehicles
from printkit.games.d6.pool import COMPLICATION, SIDES
from printkit.games.d6.track import Segment, Track
from printkit.games.d6.vehicles import PACE, WRONG_SKILL, Attempt, Vehicle
from printkit.games.dice import signed
from printkit.printables import credits, parts
from printkit.words import ENGLISH

GAME = "D6 racing"
USUAL_VEHICLE = vehicles.SWOOP
NOTES = "GM’s notes"

PICK = "Each segment, pick a speed. It sets the **baseline**."
DIFFICULTY = (
    "**Difficulty** = baseline + segment + maneuvers + speed maneuvers + carried penalty "
    "+ wrong skill."
)
WRONG = (
    f"**Wrong skill:** flying a swoop or podracer on Repulsorlift Operation adds **{WRONG_SKILL}**."
)
CARRIED = parts.ruling("**Carried penalty:** what a mishap in the segment before adds.")
# The racing system leaves these to the D6 system, and printkit fills them in from there.
ROLL = parts.ruling(
    "As in the D6 system, roll skill plus maneuverability; meeting the difficulty succeeds."
)
WILD_DIE = parts.ruling(
    f"One die is that system’s **Wild Die**: a {SIDES} is added and rolled again, as often as it "
    "comes."
)
NO_OVERAGE = "A failed roll gets no overage."
FINAL = "The GM applies complications before places are final."
TEAMS = (
    "A team that races as one makes one roll: with its PC’s skill if it has exactly one PC"
    f"{parts.DAGGER}, else with its best. "
    "What would put a lone racer out instead removes one team member at random. The race’s own "
    "rules may change a team’s final place, for instance by requiring a number of finishers."
)

# These are printkit's rulings, and are printed only through `ruled` or under a ruling's label.
MANEUVERS = (
    "The GM prices a **maneuver**, such as blocking a rival, before the roll.",
    "A **speed maneuver** is one made to gain ground, such as cutting a corner.",
)
PLACES = (
    "Overages add up, and the running total gives the place.",
    "A tie goes to the better latest segment.",
)
COMPLICATIONS = (
    f"A **{COMPLICATION}** on the Wild Die’s first toss is a complication; "
    "the dice still add up as usual."
)
ORDER = ("Failure is settled before a complication.", "A carried penalty lasts one segment.")
OUTCOMES = (
    "Where a segment lists several outcomes, the GM picks one or rolls for it; "
    "conditional crashes are checked first."
)
HEROIC = f"A Heroic check is against **{vehicles.HEROIC}**."
SPEED_COSTS = (
    "**As written, a higher speed only costs overage.** Gain ground by speed maneuvers alone."
)

SPEED_PAYS = (
    "**Pace scoring, a printkit extra, makes speed pay:** the baseline counts as a speed maneuver."
)

EXAMPLE = Attempt(baseline=20, segment=15, maneuvers=5, speed_maneuvers=5)
EXAMPLE_ROLL = 48


def ruled(*rulings: str) -> str:
    return " ".join(map(parts.ruling, rulings))


def levels() -> str:
    closed = [f"{name} {low}–{above - 1}" for (name, low), (_, above) in pairwise(vehicles.LEVELS)]
    name, low = vehicles.LEVELS[-1]
    return parts.ruling(f"The D6 system’s levels are {', '.join(closed)}, {name} {low} and up.")


def what_speed_does(scoring: str) -> str:
    return SPEED_PAYS if scoring == PACE else ruled(SPEED_COSTS)


def overage(scoring: str) -> str:
    rest = "− segment − maneuvers − carried penalty − wrong skill + speed maneuvers."
    if scoring == PACE:
        return f"**Overage** (pace scoring, a printkit extra) = roll + baseline {rest}"
    return f"**Overage** (scoring as written) = roll − baseline {rest}"


def shortcut(scoring: str) -> str:
    gained = "(baseline + speed maneuvers)" if scoring == PACE else "speed maneuvers"
    return f"That is roll − difficulty + 2 × {gained}. {NO_OVERAGE}"


def example(scoring: str) -> str:
    overage = EXAMPLE.overage(EXAMPLE_ROLL, scoring)
    # Overage gains twice over what the difficulty asked for speed: see `shortcut`.
    gained = (overage - EXAMPLE_ROLL + EXAMPLE.difficulty) // 2
    return (
        f"At a baseline of {EXAMPLE.baseline} on a {signed(EXAMPLE.segment)} segment, you block a "
        f"rival (a maneuver of {EXAMPLE.maneuvers}) and cut a corner (a speed maneuver of "
        f"{EXAMPLE.speed_maneuvers}): difficulty **{EXAMPLE.difficulty}**. A roll of "
        f"{EXAMPLE_ROLL} gives an overage of **{overage}** "
        f"({EXAMPLE_ROLL} − {EXAMPLE.difficulty} + 2 × {gained})."
    )


def formula(words: str, style: theme.Style = theme.BODY) -> Text:
    """A sum in words, which breaks only before a sign."""
    return parts.prose(words.replace(" − ", " −\u00a0").replace(" + ", " +\u00a0"), style)


def modifier(segment: Segment) -> str:
    return signed(segment.difficulty) if segment.difficulty else "+0"


def segments_unit(track: Track) -> str:
    return "segment" if len(track.segments) == 1 else "segments"


def vehicle_name(vehicle: Vehicle) -> str:
    """For where the name stands alone, and "Other" would say too little."""
    return "Other vehicles" if vehicle == vehicles.OTHER else vehicle.name


def credit(track: Track, source: str = ENGLISH(credits.D6)) -> str:
    return f"{source} · {isolated(track.credit)}" if track.credit else source
