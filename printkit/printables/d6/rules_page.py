"""The rules of D6 racing, with a worked example."""

from printkit.art import figure
from printkit.art.segment_scenes import Scene, standing
from printkit.document.layout.blocks import NATURAL, SHARE, Block, Row, Stack, Text, Width
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.document.theme import COUNT, HEADING, SMALL
from printkit.games.d6.pool import Pool
from printkit.games.d6.vehicles import PACE, WRITTEN
from printkit.printables import credits, parts, rulebook
from printkit.printables.d6 import speed_tables, wording
from printkit.printables.d6.scenery import MASTHEAD
from printkit.printables.d6.wording import EXAMPLE, EXAMPLE_ROLL, formula
from printkit.printables.parts import prose
from printkit.printables.rulebook import marked
from printkit.words import ENGLISH

NAME = "D6 Racing"
_FLAVOR = "Hold your nerve."
_PICTURE_SIDE = 52
_A_POOL = Pool(5, 2)


def _ruling(*sentences: str) -> list[Block]:
    return rulebook.rulings(ENGLISH, " ".join(sentences))


def _setting_up() -> list[Block]:
    return [
        prose(
            "For swoops, podracers and other vehicles in the D6 system. A track is a row of "
            "**segments**, each with one dominant feature, a difficulty modifier, what failure "
            "means there, and its own complications. Every racer takes each segment in four steps."
        ),
        rulebook.lead_in(
            "**You need** a game master (GM) with a track, a race log and a pencil, and plenty of "
            "six-sided dice, one of which looks different."
        ),
    ]


def _speed() -> list[Block]:
    return [
        prose(wording.PICK),
        speed_tables.baselines(),
        *_ruling(wording.SPEED_COSTS),
        marked(
            "Extra.",
            "Pace scoring counts the baseline as a speed maneuver too, so that going fast pays. "
            "Sheets say which scoring is in force.",
            SMALL,
        ),
    ]


def _rolling() -> list[Block]:
    pool = f"{_A_POOL} is {_A_POOL.dice} six-sided dice plus {_A_POOL.pips}."
    return [
        prose(f"{wording.ROLL} {pool} {wording.WILD_DIE}"),
        formula(wording.DIFFICULTY),
        prose(f"{wording.WRONG} {wording.CARRIED}"),
        *_ruling(*wording.MANEUVERS),
    ]


def _mishaps() -> list[Block]:
    return [
        prose(
            f"The segment says what each means. {wording.FINAL} In swoop and pod races a "
            "complication can cost a place or the race even after a successful roll, and even for "
            "the leader."
        ),
        *_ruling(wording.COMPLICATIONS, *wording.ORDER, wording.OUTCOMES),
        prose(f"An outcome may call for a check. {wording.levels()}"),
        *_ruling(wording.HEROIC),
    ]


def _placing() -> list[Block]:
    return [
        prose("A racer who makes the roll gets an overage. Compare overages to place the racers."),
        formula(wording.overage(WRITTEN)),
        *_ruling(*wording.PLACES),
    ]


def _example(frame: Frame) -> Block:
    with_pace = EXAMPLE.overage(EXAMPLE_ROLL, PACE)
    told = prose(f"{wording.example(WRITTEN)} With pace scoring it is {with_pace}.")
    if not frame.theme.scenes or parts.narrow(frame):
        return rulebook.example(ENGLISH, told)
    picture = standing(Scene(figure("segments/beach")), _PICTURE_SIDE)
    return rulebook.example(ENGLISH, Row((told, picture), (SHARE, Width(_PICTURE_SIDE))))


def _step(number: int, heading: str, first: Block, *rest: Block) -> list[Block]:
    title = Row((Text(str(number), COUNT), Text(heading, HEADING)), (NATURAL, SHARE), 4, align=1)
    return [Stack((title, first), 3, keep=True), *rest]


def pages(frame: Frame) -> list[Page]:
    body = rulebook.columns(
        frame,
        *_setting_up(),
        *_step(1, "Pick a speed", *_speed()),
        *_step(2, "Roll", *_rolling()),
        *_step(3, "Settle failure and complications", *_mishaps()),
        *_step(4, "Place the racers", *_placing()),
        _example(frame),
        Text("Teams", HEADING),
        prose(wording.TEAMS),
        rulebook.thanks(frame.words, frame.words(credits.D6_IN_FULL)),
    )
    head = parts.masthead(frame, rulebook.KICKER, NAME, flavor=_FLAVOR, scene=figure(MASTHEAD))
    return rulebook.fitted(frame, "d6", NAME, [head, body])
