"""The rules of D6 racing, with a worked example."""

from printkit.art import figure
from printkit.art.segment_scenes import Scene, standing
from printkit.document.layout.blocks import NATURAL, SHARE, Block, Row, Stack, Text, Width
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.document.theme import BODY, COUNT, HEADING
from printkit.games.d6.vehicles import PACE, WRITTEN
from printkit.printables import credits, parts, rulebook
from printkit.printables.d6 import maneuver_tables, speed_tables, wording
from printkit.printables.d6.scenery import MASTHEAD
from printkit.printables.d6.wording import EXAMPLE, EXAMPLE_ROLL, formula
from printkit.printables.parts import prose, said
from printkit.words import Phrase, Words, content

NAME = content("D6 Racing")
_PICTURE_SIDE = 52


def _ruling(words: Words, *sentences: Phrase) -> list[Block]:
    return rulebook.rulings(words, said(words, *sentences))


def _setting_up(words: Words) -> list[Block]:
    about = words(
        "For swoops, podracers and other vehicles in the D6 system. A track is a row of "
        "**segments**, each with a feature, a modifier, a failure and complications. Every racer "
        "takes each segment in four steps."
    )
    needs = words(
        "**You need** a game master (GM), a track, a race log, a pencil, and six-sided dice, one "
        "of which looks different."
    )
    return [prose(about), rulebook.lead_in(needs)]


def _speed(frame: Frame) -> list[Block]:
    words = frame.words
    return [
        prose(words(wording.PICK)),
        *speed_tables.baselines(frame),
        *_ruling(words, wording.SPEED_COSTS),
        prose(words(wording.WHY_PACE)),
    ]


def _rolling(frame: Frame) -> list[Block]:
    words = frame.words
    return [
        prose(said(words, wording.ROLL, wording.how_to_read_a_pool(words), wording.WILD_DIE)),
        formula(words, wording.DIFFICULTY),
        prose(said(words, wording.WRONG, wording.CARRIED)),
        *_ruling(words, *wording.MANEUVERS),
        *(maneuver_tables.tables(words, BODY) if parts.wide(frame) else ()),
    ]


def _mishaps(words: Words) -> list[Block]:
    cost = Phrase(
        "In swoop and pod races a complication can cost a place or the race even after a "
        "successful roll, and even for the leader."
    )
    checks = words("An outcome may call for a check.")
    return [
        prose(said(words, Phrase("The segment says what each means."), wording.FINAL, cost)),
        *_ruling(words, wording.COMPLICATIONS, *wording.ORDER, wording.OUTCOMES),
        prose(f"{checks} {wording.levels(words)}"),
        *_ruling(words, wording.HEROIC),
    ]


def _placing(words: Words) -> list[Block]:
    how = words("A racer who makes the roll gets an overage. Compare overages to place the racers.")
    return [prose(how), formula(words, wording.overage(WRITTEN)), *_ruling(words, *wording.PLACES)]


def _example(frame: Frame) -> Block:
    words, overage = frame.words, EXAMPLE.overage(EXAMPLE_ROLL, PACE)
    with_pace = Phrase("With pace scoring it is {overage}.", overage=overage)
    told = prose(said(words, wording.example(WRITTEN), with_pace))
    if not frame.theme.scenes or parts.narrow(frame):
        return rulebook.example(words, told)
    picture = standing(Scene(figure("segments/beach")), _PICTURE_SIDE)
    return rulebook.example(words, Row((told, picture), (SHARE, Width(_PICTURE_SIDE))))


def _step(number: int, heading: str, first: Block, *rest: Block) -> list[Block]:
    title = Row((Text(str(number), COUNT), Text(heading, HEADING)), (NATURAL, SHARE), 4, align=1)
    return [Stack((title, first), 3, keep=True), *rest]


def pages(frame: Frame) -> list[Page]:
    words = frame.words
    body = rulebook.columns(
        frame,
        *_setting_up(words),
        *_step(1, words(wording.PICK_A_SPEED), *_speed(frame)),
        *_step(2, words(wording.ROLLING), *_rolling(frame)),
        *_step(3, words("Settle failure and complications"), *_mishaps(words)),
        *_step(4, words("Place the racers"), *_placing(words)),
        _example(frame),
        Text(words(wording.TEAMS_HEADING), HEADING),
        prose(words(wording.TEAMS)),
        rulebook.thanks(words, words(credits.D6_IN_FULL)),
    )
    name, flavor = words.content(NAME), words("Hold your nerve.")
    head = parts.masthead(frame, rulebook.KICKER, name, flavor=flavor, scene=figure(MASTHEAD))
    foot = parts.footer(frame, words(rulebook.KICKER), words(wording.PACE_IS_EXTRA))
    return rulebook.fitted(frame, "d6", NAME, [head, body], foot)
