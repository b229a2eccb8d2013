"""A rally's road as a block: its spaces to pick, with a gain, a loss and a total for each turn."""

from functools import lru_cache
from math import ceil

from msgspec.structs import replace

from printkit.document.layout.blocks import Blank, Drawing
from printkit.document.layout.routes import PhoneForm, Route, Step
from printkit.document.sizes import Frame
from printkit.games.dice import DiceFormula, signed
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.rally.race import Rally
from printkit.games.scrib_doon.rally.stretches import DOUBLE
from printkit.games.scrib_doon.ruleset import result_weights
from printkit.play.keys import PICK
from printkit.printables.rally import road_plan, space_signs
from printkit.printables.rally.road_plan import LaneHead, RoadPlan, RowSigns
from printkit.printables.rally.space_signs import UPGRADED
from printkit.words import Words

LEAST_PITCH = 22.0
_FINGER_PITCH = 42.0
_NARROWEST_WITH_PACE = 225.0
_LARGE_TAGS_PITCH = 35.0
_STACKED_PITCH = 28.0
_NARROWEST_UNSTACKED = 200
_AROUND_A_ROAD = 90.0
"""For the lanes' heads, the flag and a page's own head and foot."""
_LONGEST_RANGE = len("↑−18…+20")


@lru_cache(maxsize=256)
def _turn(words: Words, turn: int) -> Step:
    """A turn, as yet without its spaces."""
    labels = {
        "gain": words("Gain, turn {turn}", turn=turn),
        "loss": words("Loss, turn {turn}", turn=turn),
        "total": words("Total, turn {turn}", turn=turn),
    }
    blanks = (Blank(label, kind="number", key=f"{turn}/{key}") for key, label in labels.items())
    return Step(f"{turn}/{PICK}", words("Turn {turn}", turn=turn), (), tuple(blanks))


def _range_lines(mark: str, dice: DiceFormula, tokens: int) -> tuple[str, ...]:
    """A lane's lowest and highest result, on two lines if they would run into the next lane's."""
    possible = result_weights(dice, tokens)
    lowest, highest = f"{mark}{signed(min(possible))}…", signed(max(possible))
    whole = lowest + highest
    return (whole,) if len(whole) <= _LONGEST_RANGE else (lowest, highest)


@lru_cache(maxsize=64)
def _lane_heads(words: Words, garage: Garage, any_garage: bool) -> tuple[LaneHead, ...]:
    heads = []
    for action, fitted in zip(garage.rules.actions, garage.dice, strict=True):
        dice = (
            {"": (action.stock, 0), UPGRADED: (action.upgraded, 0)} if any_garage else {"": fitted}
        )
        ranges = [line for mark, each in dice.items() for line in _range_lines(mark, *each)]
        heads.append(LaneHead(action.letter, (words.content(action.short), *ranges)))
    return tuple(heads)


def plan(words: Words, rally: Rally, rows: range, any_garage: bool = False) -> RoadPlan:
    """What is drawn of these rows for every seed."""
    return RoadPlan(
        rally.course.id,
        rally.course.art,
        rows,
        _lane_heads(words, rally.garage, any_garage),
        (words("Gain"), words("Loss"), words("Total")),
        tuple(row for row in rows if rally.road[row].fog),
        tuple(stretch.rows[-1] for stretch in rally.stretches),
        rows.stop == rally.rows,
        any_garage,
        has_doubles=DOUBLE in rally.twists,
    )


def row_signs(rally: Rally, rows: range) -> tuple[RowSigns, ...]:
    """These rows' twists, and then any wall that starts in the last of them."""
    own = (
        RowSigns(row.wall, row.closed, row.crosswind, row.clear)
        for row in rally.road[rows.start : rows.stop]
    )
    onward = (RowSigns(row.wall) for row in rally.road[rows.stop : rows.stop + 1])
    return (*own, *onward)


def has_room_for_pace(frame: Frame) -> bool:
    """Whether a column for the rival's totals leaves the lanes wide enough."""
    return frame.width >= _NARROWEST_WITH_PACE


def _totals(rally: Rally, rows: range) -> tuple[tuple[int, str], ...]:
    """The last row of each stretch that ends in these rows, with the rival's total there."""
    return tuple(
        (stretch.rows[-1], signed(par))
        for stretch, par in zip(rally.stretches, rally.pars, strict=True)
        if stretch.rows[-1] in rows
    )


def pace_in_words(words: Words, rally: Rally, rows: range) -> str:
    """Says the rival's total after each stretch that ends in these rows."""
    return " ".join(
        words("After turn {turn}, your rival’s total is {score}.", turn=row + 1, score=total)
        for row, total in _totals(rally, rows)
    )


def _is_stacked(frame: Frame) -> bool:
    return frame.theme.large_print and frame.width < _NARROWEST_UNSTACKED


def _least_pitch(frame: Frame, any_garage: bool) -> float:
    """What large print needs for the tags on its spaces, or for a total under its gain and loss."""
    if any_garage and frame.theme.large_print:
        return _LARGE_TAGS_PITCH
    return _STACKED_PITCH if _is_stacked(frame) else 0


def in_pages(frame: Frame, rows: range, any_garage: bool) -> list[range]:
    """The rows in even runs, each of which fits a page under a heading."""
    pitch = max(LEAST_PITCH, _least_pitch(frame, any_garage))
    most = max(int((frame.height - _AROUND_A_ROAD) // pitch), 1)
    each = ceil(len(rows) / ceil(len(rows) / most))
    return [rows[at : at + each] for at in range(0, len(rows), each)]


def road(
    frame: Frame,
    rally: Rally,
    rows: range,
    any_garage: bool = False,
    pitch: float = LEAST_PITCH,
    marked: tuple[int, ...] | None = None,
    with_pace: bool = False,
) -> Route:
    """These rows of the road, each at least `pitch` high. It takes a share of spare height.

    The numbers of the `marked` rows stand out, or else those that end a stretch.
    `with_pace` adds a column for the rival's total after each stretch.
    """
    words, shown = frame.words, space_signs.results(rally, any_garage)
    own = plan(words, rally, rows, any_garage)
    if marked is not None:
        own = replace(own, marked=marked)
    if least := _least_pitch(frame, any_garage):
        pitch, own = max(pitch, least), replace(own, stacked=_is_stacked(frame))
    if with_pace:
        own = replace(own, pace=tuple(words("Rival’s\ntotal").splitlines()))
    names = tuple(head.lines[0] for head in own.lanes)
    steps = tuple(
        replace(
            _turn(words, row + 1), stops=tuple(space_signs.stops(words, names, rally, row, shown))
        )
        for row in rows
    )
    ranges = (
        words("{lane}: {result}.", lane=each.lines[0], result=" ".join(each.lines[1:]))
        for each in own.lanes
    )
    alt = words("The road, turns {first} to {last}.", first=rows.start + 1, last=rows.stop)
    described, signs = " ".join((alt, *ranges)), row_signs(rally, rows)
    totals = _totals(rally, rows) if with_pace else ()
    pace = pace_in_words(words, rally, rows) if with_pace else ""

    def ground(plan: RoadPlan) -> tuple[Drawing, ...]:
        return (
            Drawing(described, road_plan.ground, 0, (plan,)),
            Drawing("", road_plan.twists, 0, (plan, signs)),
            *([Drawing(pace, road_plan.pace, 0, (plan, totals))] if with_pace else ()),
        )

    # A tapped space shows its result, so a phone does without the gain and the loss.
    tapped = replace(own, tally=own.tally[-1:], stacked=False)
    phone = PhoneForm(ground(tapped), tapped, tapped.height(_FINGER_PITCH))
    return Route(ground(own), steps, own, own.height(pitch), phone, grow=len(rows), key="turns")
