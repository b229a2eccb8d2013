"""A rally on its pages: one for each leg, or a spread where the paper is too small for that."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import starmap
from math import ceil

from msgspec.structs import replace

from printkit.art.road import FLAG_HEIGHT
from printkit.document.layout.blocks import SHARE, Block, Row, Stack, Width
from printkit.document.layout.measure import TooSmallError
from printkit.document.pages import THIS_PAGE, Page, Sheet, notes, one_sheet, playable, scales
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.document.theme import SMALL
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.rally.race import Leg, Rally
from printkit.games.scrib_doon.rally.road import VERSION
from printkit.printables import parts
from printkit.printables.rally import board, legend, road, story
from printkit.printables.scrib_doon import race_parts, solo_sheet, solo_turns
from printkit.words import Phrase, ProductionLabel, Words

_EXTRA = ProductionLabel(Phrase("the rally is an extra"))
_GAP = 5
_BESIDE = (Width(0, 1.95), SHARE)
_BESIDE_ON_A_HALF_SHEET = (Width(0, 1.55), SHARE)
_SIDE_GAP = 11
# A road of so few rows leaves room for the whole of its course's scene.
_ROWS_UNDER_A_SCENE = 8
_ROOMY_PITCH = 27
_TIGHTEST_PITCH = 20
_STRETCH_WIDTH = 150

Try = tuple[str, float]
"""A layout's name, and a scale of type."""


def reprint_note(words: Words, rally: Rally, any_garage: bool) -> str:
    """All that a reprint needs besides the course and any house rules."""
    return words(
        "Seed {seed} · {garage} · rally v{version}",
        seed=isolated(rally.seed),
        garage=solo_sheet.made_for(words, rally.garage, any_garage, rally.in_league),
        version=str(VERSION),
    )


class LegSheet:
    """One leg of a rally. An `occasion`, such as a league's round, heads it."""

    def __init__(
        self, frame: Frame, rally: Rally, leg: Leg, any_garage: bool, occasion: str = ""
    ) -> None:
        self._frame, self._words, self._rally = frame, frame.words, rally
        self._leg, self._rows = leg, leg.rows
        self._any_garage, self._occasion = any_garage, occasion
        self._name = self._words.content(rally.course.name)
        self._is_first, self._is_last = not leg.rows.start, leg.rows.stop == rally.rows
        self._stretches = [
            number for number, scene in enumerate(rally.scenes) if scene.rows[-1] in leg.rows
        ]

    def _small_head(self, note: str) -> Block:
        # Loose pages of several pilots get mixed up, and their boards differ.
        pilot = "" if self._frame.bound else self._rally.garage.pilot
        note = f"{isolated(pilot)} · {note}" if pilot else note
        return Stack((parts.running_head(self._name, note), parts.HORIZON), 2)

    def _opening(self, compact: bool = True) -> list[Block]:
        """The masthead and the steps, or on a later leg a small head and the total so far."""
        frame, words, rally, rows = self._frame, self._words, self._rally, self._rows
        if not self._is_first:
            return [self._turns_head(rows)]
        head = parts.masthead(
            frame,
            race_parts.kicker(words, self._occasion or words("Rally")),
            self._name,
            flavor="" if parts.narrow(frame) else words.content(rally.tagline),
            scene=race_parts.scene(rally.course),
            compact=compact,
        )
        return [head, legend.steps(frame), *self._garage()]

    def _garage(self) -> list[Block]:
        if not self._any_garage:
            return []
        tokens = self._words(
            "For a lane with tokens, read your results from the page “With tokens”."
        )
        strip = solo_turns.garage_strip(self._frame, self._rally.garage)
        return [Stack((*strip, parts.prose(tokens, SMALL)), 1)]

    def _countdown(self) -> list[Block]:
        words, course = self._words, self._rally.course
        if not course.negatives:
            return []
        more = words("Copy your ticks here.") if self._rows.start else words("So does the flag.")
        key = f"from-{self._rows.start + 1}" if self._rows.start else ""
        return [replace(race_parts.countdown(words, course, more), key=key)]

    def _pilot(self, stacked: bool = True) -> list[Block]:
        if not self._is_first:
            return []
        return [solo_turns.pilot(self._frame, self._rally.garage, stacked)]

    def _aids(self, across: int = 0) -> list[Block]:
        """The key, and any countdown."""
        return [legend.key(self._frame, self._rally, self._any_garage, across), *self._countdown()]

    def _road(self, pitch: float, rows: range | None = None) -> Block:
        return road.road(self._frame, self._rally, rows or self._rows, self._any_garage, pitch)

    def _orders(self) -> list[Block]:
        """What a league's organizer needs."""
        if not (self._rally.in_league and self._is_last):
            return []
        choices = parts.line("choices", self._words(solo_turns.CHOICES))
        return [choices, solo_turns.orders(self._frame)]

    def _outcome(self) -> list[Block]:
        """The rival beside the finish, across the page."""
        frame = self._frame
        rival = story.rival(frame, self._rally)
        if not self._is_last:
            return [rival]
        finish = story.finish(frame, self._rally.garage, 4 if parts.wide(frame) else 2)
        if parts.narrow(frame):
            return [rival, finish]
        return [Row((rival, finish), (Width(150, 0.1), SHARE), _SIDE_GAP, align=0.5)]

    def _beside(self, road_block: Block, side: Sequence[Block], gap: float) -> Block:
        widths = _BESIDE if parts.wide(self._frame) else _BESIDE_ON_A_HALF_SHEET
        return Row((road_block, Stack(tuple(side), gap, grow=1)), widths, _SIDE_GAP, grow=1)

    def _under(self) -> list[Block]:
        return [*self._orders(), board.board(self._frame, self._rally, self._leg, self._any_garage)]

    def _with_stretches(self, numbers: Sequence[int], rows: range, pitch: float) -> Block:
        """Rows of the road, with each of their stretches level with its own."""
        frame, rally = self._frame, self._rally
        head = road.plan(self._words, rally, rows, self._any_garage).head_height
        side: list[Block] = [Stack(() if rows.start else tuple(self._pilot()), height=head + _GAP)]
        for number in numbers:
            height = pitch * len(rally.scenes[number].rows)
            side.append(story.stretch(frame, rally, number, height=height))
        side.append(Stack((), height=(FLAG_HEIGHT - _GAP) * (rows.stop == rally.rows)))
        return self._beside(self._road(pitch, rows), side, 0)

    def _level(self, compact: bool) -> list[Block]:
        """The road and its stretches, between the key and the outcome."""
        pitch = max(_ROOMY_PITCH, story.STRETCH_HEIGHT * len(self._stretches) / len(self._rows))
        body = self._with_stretches(self._stretches, self._rows, pitch)
        return [*self._opening(compact), *self._aids(), body, *self._outcome(), *self._under()]

    def _tall(self, room: story.Room) -> list[Block]:
        """The road at the page's full height, with the stretches and the outcome beside it."""
        frame, rally = self._frame, self._rally
        is_wide = parts.wide(frame)
        above = self._aids() if is_wide else []
        side = [*self._pilot(), *([] if is_wide else self._aids(across=1))]
        side += [story.stretch(frame, rally, number, room) for number in self._stretches]
        if is_wide or self._is_last:
            side.append(story.rival(frame, rally))
        if self._is_last:
            side.append(story.finish(frame, rally.garage, 2))
        body = self._beside(self._road(_TIGHTEST_PITCH), side, 3)
        return [*self._opening(), *above, body, *self._under()]

    def _sheet(self, blocks: Sequence[Block], is_opening: bool = True) -> Sheet:
        frame, words, rally = self._frame, self._words, self._rally
        note = reprint_note(words, rally, self._any_garage)
        credit = "; ".join(filter(None, (race_parts.credit(words, rally.course), words(_EXTRA))))
        foot = race_parts.footer(frame, rally.rules, credit, note, rulings=self._is_last)
        title = race_parts.bookmark(self._name, rally.garage, "" if frame.bound else rally.seed)
        title = title if is_opening and self._is_first else ""
        return Sheet(title, blocks, foot, parts.continued(words, self._name), _GAP)

    def _layouts(self) -> dict[str, Callable[[], list[Block]]]:
        return {
            "scenic": partial(self._level, compact=False),
            "level": partial(self._level, compact=True),
            "tall": partial(self._tall, "line"),
            "bare": partial(self._tall, "none"),
        }

    def tries(self) -> list[Try]:
        """The ways to set the leg on one page, from the best."""
        frame = self._frame
        if parts.narrow(frame):
            return []
        layouts = ["scenic"] * (len(self._rows) <= _ROWS_UNDER_A_SCENE) + ["level", "tall"]
        found = [(layout, scale) for scale in scales(frame) for layout in layouts]
        # Elsewhere a spread is better, but a rally of several legs would take one for each.
        if parts.wide(frame) or len(self._rally.legs) > 1:
            found += [("bare", scale) for scale in scales(frame)]
        return found

    def single(self, layout: str, scale: float) -> Page | None:
        return self._sheet(self._layouts()[layout]()).single(self._frame, [scale])

    def _each_on_a_page(
        self, pages: Sequence[Sequence[Block]], is_opening: bool = True
    ) -> list[Page]:
        """A page for each run of blocks, or none if any does not fit."""
        found = []
        for blocks in pages:
            page = self._sheet(blocks, is_opening and not found).single(
                self._frame, scales(self._frame)
            )
            if not page:
                return []
            found.append(page)
        return found

    def _turns_head(self, rows: range) -> Block:
        words = self._words
        turns = words("Turns {first} to {last}", first=rows.start + 1, last=rows.stop)
        going_on = words("Go on from the lane and the total of turn {turn}.", turn=rows.start)
        return Stack((self._small_head(turns), parts.prose(going_on)), 3)

    def _halves(self) -> list[Page]:
        """Two pages, each with a part of the road and its stretches."""
        numbers, rows, pitch = self._stretches, self._rows, road.LEAST_PITCH
        for cut in range(max(len(numbers) // 2, 1), len(numbers)):
            middle = self._rally.scenes[numbers[cut]].rows.start
            early, late = range(rows.start, middle), range(middle, rows.stop)
            left = [
                *self._opening(),
                *self._aids(),
                self._with_stretches(numbers[:cut], early, pitch),
            ]
            right = [self._turns_head(late), self._with_stretches(numbers[cut:], late, pitch)]
            if found := self._each_on_a_page((left, [*right, *self._outcome(), *self._under()])):
                return found
        return []

    def _road_in(self, count: int, opening: Sequence[Block]) -> list[Page]:
        """The road alone on so many pages, if it fits."""
        each = ceil(len(self._rows) / count)
        first, *later = (self._rows[at : at + each] for at in range(0, len(self._rows), each))
        pages = [[*opening, self._road(road.LEAST_PITCH, first)]]
        pages += [[self._turns_head(rows), self._road(road.LEAST_PITCH, rows)] for rows in later]
        return self._each_on_a_page(pages, is_opening=bool(opening))

    def _pit_stop(self) -> list[Page]:
        """What follows a road that has its pages to itself."""
        frame = self._frame
        stretches = [story.stretch(frame, self._rally, number) for number in self._stretches]
        across = frame.fit(_STRETCH_WIDTH)
        rows = (
            parts.grid(stretches[at : at + across], across, grow=1)
            for at in range(0, len(stretches), across)
        )
        head = self._small_head(self._words("Pit stop"))
        blocks = [head, *rows, *self._outcome(), *self._under()]
        return self._sheet(blocks, is_opening=False).fit(frame)

    def spread(self) -> list[Page]:
        """The leg on two pages that face each other, or on a small paper as many as it needs."""
        opening = [*self._opening(), *self._pilot(stacked=False), *self._aids()]
        found = self._road_in(1, opening)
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
                return self._sheet(opening).fit(self._frame) + found
        raise TooSmallError

    def token_pages(self) -> list[Page]:
        """What a podracer with tokens reads in place of the road's numbers and the board."""
        *above, fold = board.with_tokens(self._frame, self._rally, self._leg)
        blocks = [
            self._small_head(self._words("With tokens")),
            *above,
            notes(self._words("Notes"), key=f"{THIS_PAGE}/notes"),
            fold,
        ]
        return self._sheet(blocks, is_opening=False).fit(self._frame)


@lru_cache(maxsize=64)
def _tries(
    frame: Frame, course: Course, stock: Garage, any_garage: bool, in_league: bool
) -> list[list[Try]]:
    """What is worth trying for each leg, found on a sample so that a run lays pages out once."""
    sample = Rally("SAMPLE", course, stock, in_league=in_league)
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
