"""A rally on its pages: one for each leg, or a spread where the paper is too small for that."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import starmap
from math import ceil

from msgspec.structs import replace

from printkit.document.layout.blocks import SHARE, Block, Width
from printkit.document.layout.measure import TooSmallError
from printkit.document.pages import Page, one_sheet, playable, scales
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.document.theme import SMALL
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.rally.race import Leg, Rally
from printkit.printables import parts
from printkit.printables.rally import board, road, story
from printkit.printables.rally.leg_blocks import LegBlocks
from printkit.printables.scrib_doon import race_parts, solo_rules

_BESIDE_THE_OUTCOME = (Width(0, 1.85), SHARE)
_BESIDE_A_FULL_COLUMN = (Width(0, 1.7), SHARE)
# A road of so few rows leaves room for the whole of its course's scene.
_ROWS_UNDER_A_SCENE = 8
_ROOMY_PITCH = 27
_TIGHTEST_PITCH = 19
_STRETCH_WIDTH = 150
_LEAST_DOODLE = 60
# As long as a seed that printkit makes, since a long one gives the footer a second line.
_SAMPLE_SEED = "SAMPLE-SEED-000"

Try = tuple[str, float]
"""A layout's name, and a scale of type."""


class LegSheet:
    """Sets one leg of a rally on pages of one size."""

    def __init__(
        self, frame: Frame, rally: Rally, leg: Leg, any_garage: bool, occasion: str = ""
    ) -> None:
        self._frame, self._words, self._rally = frame, frame.words, rally
        self._leg, self._rows = leg, leg.rows
        self._blocks = LegBlocks(frame, rally, leg, any_garage, occasion)

    def _level(self, compact: bool) -> list[Block]:
        """The road and its stretches, between the key and the outcome."""
        pitch = max(
            _ROOMY_PITCH, story.STRETCH_HEIGHT * len(self._blocks.stretches) / len(self._rows)
        )
        body = self._blocks.with_stretches(self._blocks.stretches, self._rows, pitch)
        return [
            *self._blocks.opening(compact),
            *self._blocks.aids(),
            body,
            *self._blocks.outcome(),
            *self._blocks.under(),
        ]

    def _tall(self, room: story.Room) -> list[Block]:
        """The road at the page's full height, with the stretches and the outcome beside it."""
        frame, rally = self._frame, self._rally
        is_wide = parts.wide(frame)
        above = self._blocks.aids() if is_wide else []
        side = [*self._blocks.pilot(), *([] if is_wide else self._blocks.aids(across=1))]
        side += [story.stretch(frame, rally, number, room) for number in self._blocks.stretches]
        if is_wide or self._blocks.is_last:
            side.append(story.rival(frame, rally, taunts=room != "bare"))
        is_last = self._blocks.is_last
        side.append(self._blocks.finish(2) if is_last else self._blocks.onward())
        body = self._blocks.beside(
            self._blocks.road_rows(_TIGHTEST_PITCH),
            side,
            3,
            _BESIDE_THE_OUTCOME if is_wide else _BESIDE_A_FULL_COLUMN,
        )
        return [*self._blocks.opening(), *above, body, *self._blocks.under()]

    def _layouts(self) -> dict[str, Callable[[], list[Block]]]:
        return {
            "scenic": partial(self._level, compact=False),
            "level": partial(self._level, compact=True),
            "tall": partial(self._tall, "full"),
            "packed": partial(self._tall, "packed"),
            "bare": partial(self._tall, "bare"),
        }

    def tries(self) -> list[Try]:
        """The ways to set the leg on one page, from the best."""
        frame = self._frame
        if parts.narrow(frame):
            return []
        layouts = ["scenic"] * (len(self._rows) <= _ROWS_UNDER_A_SCENE) + [
            "level",
            "tall",
            "packed",
        ]
        found = [(layout, scale) for scale in scales(frame) for layout in layouts]
        # Elsewhere a spread is better, but a rally of several legs would take one for each.
        if parts.wide(frame) or len(self._rally.legs) > 1:
            found += [("bare", scale) for scale in scales(frame)]
        return found

    def single(self, layout: str, scale: float) -> Page | None:
        return self._blocks.sheet(self._layouts()[layout]()).single(self._frame, [scale])

    def _each_on_a_page(
        self, pages: Sequence[Sequence[Block]], is_opening: bool = True
    ) -> list[Page]:
        """A page for each run of blocks, or none if any does not fit."""
        found: list[Page] = []
        for blocks in pages:
            page = self._blocks.sheet(blocks, is_opening and not found).single(
                self._frame, scales(self._frame)
            )
            if not page:
                return []
            found.append(page)
        return found

    def _aids_without_board(self) -> list[Block]:
        where = parts.prose(self._frame.words("The pit board is on a later page."), SMALL)
        return [*self._blocks.aids(), where]

    def _halves(self) -> list[Page]:
        """Two pages, each with a part of the road and its stretches."""
        numbers, rows, pitch = self._blocks.stretches, self._rows, road.LEAST_PITCH
        for cut in range(max(len(numbers) // 2, 1), len(numbers)):
            middle = self._rally.stretches[numbers[cut]].rows.start
            early, late = range(rows.start, middle), range(middle, rows.stop)
            left = [
                *self._blocks.opening(),
                *self._aids_without_board(),
                self._blocks.with_stretches(numbers[:cut], early, pitch),
            ]
            right = [
                self._blocks.turns_head(late),
                self._blocks.with_stretches(numbers[cut:], late, pitch),
            ]
            if found := self._each_on_a_page(
                (left, [*right, *self._blocks.outcome(), *self._blocks.under()])
            ):
                return found
        return []

    def _road_in(self, count: int, opening: Sequence[Block]) -> list[Page]:
        """The road alone on so many pages, if it fits."""
        each = ceil(len(self._rows) / count)
        first, *later = (self._rows[at : at + each] for at in range(0, len(self._rows), each))
        pages = [[*opening, self._blocks.road_rows(road.LEAST_PITCH, first)]]
        pages += [
            [self._blocks.turns_head(rows), self._blocks.road_rows(road.LEAST_PITCH, rows)]
            for rows in later
        ]
        return self._each_on_a_page(pages, is_opening=bool(opening))

    def _pit_stop(self) -> list[Page]:
        """What follows a road that has its pages to itself."""
        frame = self._frame
        stretches = [story.stretch(frame, self._rally, number) for number in self._blocks.stretches]
        across = frame.fit(_STRETCH_WIDTH)
        rows = (
            parts.grid(stretches[at : at + across], across, grow=1)
            for at in range(0, len(stretches), across)
        )
        head = self._blocks.small_head(self._frame.words("Pit stop"))
        said = road.pace_in_words(self._words, self._rally, self._rows)
        pace = [] if road.has_room_for_pace(frame) else [parts.prose(said)]
        blocks = [head, *rows, *pace, *self._blocks.outcome(), *self._blocks.under()]
        sheet = self._blocks.sheet(blocks, is_opening=False)
        return replace(sheet, again=lambda _: head).fit(frame)

    def spread(self) -> list[Page]:
        """The leg on two pages that face each other, or on a small paper as many as it needs."""
        opening = [
            *self._blocks.opening(),
            *self._blocks.pilot(stacked=False),
            *self._aids_without_board(),
        ]
        found = [] if parts.wide(self._frame) else self._road_in(1, opening)
        if found:
            found += self._pit_stop()
        elif not parts.narrow(self._frame):
            found = self._halves()
        if not found:
            found = self._road_apart(opening) + self._pit_stop()
        return [found[0]._replace(facing=len(found) == 2), *found[1:]]

    def _road_apart(self, opening: Sequence[Block]) -> list[Page]:
        if found := self._road_in(2, opening):
            return found
        for count in range(1, len(self._rows) + 1):
            if found := self._road_in(count, []):
                return self._blocks.sheet(opening).fit(self._frame) + found
        raise TooSmallError

    def token_pages(self) -> list[Page]:
        """What a podracer with tokens reads in place of the road's numbers and the board."""
        frame, words = self._frame, self._words
        *rolls, fold = board.with_tokens(frame, self._rally, self._leg)
        above = [self._blocks.small_head(words("With tokens")), *rolls]
        shop = solo_rules.shop(words, self._rally.rules, 1 if parts.narrow(frame) else 2)
        doodle = parts.doodle(words(race_parts.DOODLE), _LEAST_DOODLE)
        for filling in ([shop, doodle], [doodle]):
            if page := self._blocks.sheet([*above, *filling, fold], False).single(
                frame, scales(frame)[:2]
            ):
                return [page]
        return self._blocks.sheet([*above, fold], is_opening=False).fit(frame)


@lru_cache(maxsize=64)
def _tries(
    frame: Frame, course: Course, stock: Garage, any_garage: bool, in_league: bool
) -> list[list[Try]]:
    """What is worth trying for each leg, found on a sample so that a run lays pages out once."""
    sample = Rally(_SAMPLE_SEED, course, stock, in_league=in_league)
    found = []
    for leg in sample.legs:
        sheet = LegSheet(frame, sample, leg, any_garage)
        tries = sheet.tries()
        while tries and not sheet.single(*tries[0]):
            del tries[0]
        found.append(tries)
    return found


def _play(rally: Rally, any_garage: bool) -> Play:
    from printkit.printables.rally import rally_sums

    return rally_sums.play(rally, any_garage)


def pages(frame: Frame, rally: Rally, any_garage: bool = False, occasion: str = "") -> list[Page]:
    sheets = [LegSheet(frame, rally, leg, any_garage, occasion) for leg in rally.legs]
    by_leg = _tries(frame, rally.course, rally.garage.stock, any_garage, rally.in_league)
    found = []
    for sheet, tries in zip(sheets, by_leg, strict=True):
        page = next(filter(None, starmap(sheet.single, tries)), None)
        found += [page] if page else sheet.spread()
    if any_garage:
        found += [page for sheet in sheets for page in sheet.token_pages()]
    puzzles = [page._replace(role="puzzle") for page in found]
    return one_sheet(
        f"rally-{rally.course.id}", playable(puzzles, partial(_play, rally, any_garage))
    )
