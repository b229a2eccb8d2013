"""A rally on its pages: one for each leg, or a spread where the paper is too small for that."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from math import ceil

from msgspec.structs import replace

from printkit.art.road import FLAG_HEIGHT
from printkit.document.layout.blocks import SHARE, Block, Row, Stack, Width
from printkit.document.pages import THIS_PAGE, Page, Sheet, notes, one_sheet, playable, scales
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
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
_NARROW_PITCH = 24
# On a page too small for a whole leg, the road's rows take this share of the height.
_ROAD_SHARE = 0.7
_STRETCH_WIDTH = 150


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
            turns = words("Turns {first} to {last}", first=rows.start + 1, last=rows.stop)
            going_on = words("Go on from the lane and the total of turn {turn}.", turn=rows.start)
            return [self._small_head(turns), parts.prose(going_on), *self._countdown()]
        head = parts.masthead(
            frame,
            race_parts.kicker(words, self._occasion or words("Rally")),
            self._name,
            flavor="" if parts.narrow(frame) else words.content(rally.tagline),
            scene=race_parts.scene(rally.course),
            compact=compact,
        )
        return [head, legend.steps(frame), *self._countdown(), *self._garage()]

    def _garage(self) -> list[Block]:
        if not self._any_garage:
            return []
        return list(solo_turns.garage_strip(self._frame, self._rally.garage))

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

    def _key(self, across: int = 0) -> Block:
        return legend.key(self._frame, self._rally, self._any_garage, across)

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

    def _level(self, compact: bool) -> list[Block]:
        """Each stretch level with its rows, between the key and the outcome."""
        frame, rally = self._frame, self._rally
        pitch = max(_ROOMY_PITCH, story.STRETCH_HEIGHT * len(self._stretches) / len(self._rows))
        head = road.plan(self._words, rally, self._rows, self._any_garage).head_height
        side: list[Block] = [Stack(tuple(self._pilot()), height=head + _GAP)]
        for number in self._stretches:
            height = pitch * len(rally.scenes[number].rows)
            side.append(story.stretch(frame, rally, number, height=height))
        side.append(Stack((), height=(FLAG_HEIGHT - _GAP) * self._is_last))
        body = self._beside(self._road(pitch), side, 0)
        return [*self._opening(compact), self._key(), body, *self._outcome(), *self._under()]

    def _tall(self, lines: int) -> list[Block]:
        """The road at the page's full height, with all else beside it."""
        frame, rally = self._frame, self._rally
        side = [*self._pilot(), self._key(across=1)]
        side += [story.stretch(frame, rally, number, lines=lines) for number in self._stretches]
        if lines or self._is_last:
            side.append(story.rival(frame, rally))
        if self._is_last:
            side.append(story.finish(frame, rally.garage, 2))
        body = self._beside(self._road(road.LEAST_PITCH), side, 4)
        return [*self._opening(), body, *self._under()]

    def _sheet(self, blocks: Sequence[Block], is_opening: bool = True) -> Sheet:
        frame, words, rally = self._frame, self._words, self._rally
        note = reprint_note(words, rally, self._any_garage)
        credit = "; ".join(filter(None, (race_parts.credit(words, rally.course), words(_EXTRA))))
        foot = race_parts.footer(frame, rally.rules, credit, note, rulings=self._is_last)
        title = race_parts.bookmark(self._name, rally.garage, "" if frame.bound else rally.seed)
        title = title if is_opening and self._is_first else ""
        return Sheet(title, blocks, foot, parts.continued(words, self._name), _GAP)

    def layouts(self) -> Iterator[Callable[[], list[Block]]]:
        """The ways to set the leg on one page, from the best."""
        if parts.narrow(self._frame):
            return
        if len(self._rows) <= _ROWS_UNDER_A_SCENE:
            yield partial(self._level, compact=False)
        yield partial(self._level, compact=True)
        yield partial(self._tall, lines=1)
        # A rally of several legs would take a spread for each.
        if parts.wide(self._frame) or len(self._rally.legs) > 1:
            yield partial(self._tall, lines=0)

    def single(self, layout: int, tries: Sequence[float]) -> Page | None:
        return self._sheet(list(self.layouts())[layout]()).single(self._frame, tries)

    def spread(self) -> list[Page]:
        """The road on pages of its own, and then the stretches, the outcome and the board."""
        frame, rows = self._frame, self._rows
        left = [*self._opening(), *self._pilot(stacked=False), self._key()]
        whole = self._sheet([*left, self._road(road.LEAST_PITCH)]).single(frame, scales(frame))
        if whole:
            first = [whole]
        else:
            count = ceil(len(rows) * _NARROW_PITCH / (frame.height * _ROAD_SHARE)) + 1
            each = ceil(len(rows) / count)
            roads = [
                self._road(_NARROW_PITCH, rows[at : at + each]) for at in range(0, len(rows), each)
            ]
            first = self._sheet([*left, *roads]).fit(frame)
        stretches = [story.stretch(frame, self._rally, number) for number in self._stretches]
        across = frame.fit(_STRETCH_WIDTH)
        right = [
            self._small_head(self._words("Pit stop")),
            *(
                parts.grid(stretches[at : at + across], across, grow=1)
                for at in range(0, len(stretches), across)
            ),
            *self._outcome(),
            *self._under(),
        ]
        opening, *others = first + self._sheet(right, is_opening=False).fit(frame)
        return [opening._replace(facing=len(others) == 1), *others]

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
) -> list[list[tuple[int, float]]]:
    """For each leg, the layouts and scales worth trying. A sample finds them once for a run."""
    sample = Rally("SAMPLE", course, stock, in_league=in_league)
    found = []
    for leg in sample.legs:
        sheet = LegSheet(frame, sample, leg, any_garage)
        layouts = range(len(list(sheet.layouts())))
        tries = [(layout, scale) for scale in scales(frame) for layout in layouts]
        while tries and not sheet.single(tries[0][0], tries[0][1:]):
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
        page = next(filter(None, (sheet.single(layout, [scale]) for layout, scale in tries)), None)
        found += [page] if page else sheet.spread()
    if any_garage:
        found += [page for sheet in sheets for page in sheet.token_pages()]
    puzzles = [page._replace(role="puzzle") for page in found]
    return one_sheet(
        f"rally-{rally.course.id}", playable(puzzles, partial(_play, rally, any_garage))
    )
