"""The key to rallies: each road with every result face up, and the best line through it."""

from collections.abc import Iterable, Iterator
from math import ceil

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.drawing.marks import Line, Mark, moved
from printkit.document.layout.blocks import Block, Drawing, Stack, Text
from printkit.document.layout.engine import lay
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.document.theme import ACCENT, Look
from printkit.games.dice import signed
from printkit.games.scrib_doon.cast import name_in
from printkit.games.scrib_doon.rally.race import Rally
from printkit.games.scrib_doon.rally.replay import best_line
from printkit.games.scrib_doon.replay import LETTERS
from printkit.printables import parts
from printkit.printables.rally import leg_blocks, road, road_plan, space_signs
from printkit.printables.rally.road_plan import RoadPlan, RowSigns
from printkit.printables.scrib_doon import answer_key, race_parts
from printkit.words import Phrase

_HOW_TO_READ = Phrase(
    "Every space is face up. The **line** is the perfect race: the best that a pilot could do "
    "who knew every result in advance."
)
_PITCH = 36
_LINE_WEIGHT = 4.0
_ROAD_WIDTH, _WIDTH_WITH_TAGS = 165, 240
_FEWEST_ROWS, _MOST_ROWS = 3, 7

Signs = tuple[tuple[Drawing | None, ...], ...]


def _draw(
    width: float,
    height: float,
    look: Look,
    plan: RoadPlan,
    twists: tuple[RowSigns, ...],
    signs: Signs,
    lanes: tuple[int, ...],
) -> Iterator[Mark]:
    shape = plan.shape(width, height, look)
    yield from road_plan.ground(width, height, look, plan)
    yield from road_plan.twists(width, height, look, plan, twists)
    if lanes:
        entry = shape.x(lanes[0], shape.top), shape.top
        points = (shape.center(row, lane) for row, lane in enumerate(lanes))
        yield Line((entry, *points), _LINE_WEIGHT, ACCENT)
    for row, each in enumerate(signs):
        for lane, sign in enumerate(each):
            if sign:
                area = road_plan.square(shape, row, lane)
                marks = lay(sign, area.width, look, area.height).marks
                yield from (moved(mark, area.left, area.top) for mark in marks)


def _part(frame: Frame, rally: Rally, rows: range, any_garage: bool, choices: str) -> Block:
    words, shown = frame.words, space_signs.results(rally, any_garage)
    plan = replace(road.plan(words, rally, rows, any_garage), tally=(), fog=())
    signs = tuple(
        tuple(
            space
            and space_signs.sign(
                words, lane, space, shown[lane][row], rally.road[row].wall == lane, face_up=True
            )
            for lane, space in enumerate(rally.spaces[row])
        )
        for row in rows
    )
    alt = " ".join(
        words(
            "Turn {turn}: {results}.",
            turn=row + 1,
            results=words.all_of(
                f"{head.lines[0]} {signed(space.result)}"
                for head, space in zip(plan.lanes, rally.spaces[row], strict=True)
                if space
            ),
        )
        for row in rows
    )
    lanes = tuple(map(LETTERS.index, choices[rows.start : rows.stop]))
    return Drawing(
        alt, _draw, plan.height(_PITCH), (plan, road.row_signs(rally, rows), signs, lanes)
    )


def _answer(frame: Frame, rally: Rally, any_garage: bool) -> Block:
    words, best = frame.words, best_line(rally)
    name = race_parts.bookmark(race_parts.curled_name(frame, rally.course.name), rally.garage)
    scores = words(
        "Rival {name}: {rival}. Best in hindsight: {best}.",
        name=name_in(words, rally.rival.name),
        rival=signed(rally.rival.score),
        best=signed(best.score),
    )
    scene = (
        race_parts.scene(rally.course) if frame.theme.scenes and not parts.narrow(frame) else None
    )
    head = parts.on_horizon(parts.beside_vignette([Text(name, theme.HEADING), Text(scores)], scene))
    across = frame.fit(_WIDTH_WITH_TAGS if any_garage else _ROAD_WIDTH)
    bands = ceil(rally.rows / (across * _MOST_ROWS))
    each = max(ceil(rally.rows / (across * bands)), _FEWEST_ROWS)
    roads = [
        _part(frame, rally, range(rally.rows)[at : at + each], any_garage, best.choices)
        for at in range(0, rally.rows, each)
    ]
    letters = answer_key.in_groups(best.choices)
    blocks = (
        head,
        parts.grid(roads, across),
        race_parts.labelled(words, words("The perfect race"), letters, theme.BODY),
        Text(leg_blocks.reprint_note(words, rally, any_garage), theme.FINE),
    )
    return Stack(blocks, 3, keep=True, secret=answer_key.secret(words, name, rally.seed))


def pages(frame: Frame, rallies: Iterable[Rally], any_garage: bool) -> Iterator[Page]:
    keys = (_answer(frame, rally, any_garage) for rally in rallies)
    return answer_key.key_pages(frame, frame.words("Rallies"), _HOW_TO_READ, keys)
