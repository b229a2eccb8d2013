"""A pre-rolled solo race on its pages: codes above a fold line, and the pit board below it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from printkit.document.layout.blocks import SHARE, Block, Row, Stack, Width
from printkit.document.pages import Page, Sheet, one_sheet, playable, scales
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.solo import Race
from printkit.games.stream import VERSION
from printkit.printables import parts
from printkit.printables.scrib_doon import race_parts, solo_rules, solo_story, solo_turns
from printkit.printables.scrib_doon.pit_board import PitBoard
from printkit.words import Phrase, ProductionLabel, Words

_GO_ON = Phrase("Not over? Copy your ticks and total onward.")
_KIND = ProductionLabel(Phrase("Solo race · a printkit extra"), Phrase("Solo race"))
_GAP = 6
_NARROW_GAP = 3
_SIDEBAR = Width(152)
_SIDEBAR_GAP = 12
_LEAST_DOODLE = 20
# More rows than this need the room that a whole scene takes.
_ROWS_UNDER_A_SCENE = 14
# Fewer rows than this would stretch too far, so a drawing takes some of their room.
_ROWS_THAT_FILL = 11
_DOODLE_ROWS = 3


Tries = dict[bool, list[float]]
"""The scales to try for a leg on a single page, by whether its masthead is compact."""


@lru_cache(maxsize=64)
def made_for(words: Words, garage: Garage, any_garage: bool, in_league: bool) -> str:
    """What a footer says of the garage."""
    if in_league:
        own = made_for(words, garage, any_garage, False)
        return words.in_context("in a footer", "league codes, {garage}", garage=own)
    if not any_garage:
        return garage.setup_in(words)
    if garage.is_stock:
        return words("any garage")
    return words("any garage, rival for {garage}", garage=garage.setup_in(words))


def reprint_note(words: Words, race: Race, any_garage: bool) -> str:
    """All that a reprint needs besides the course and any house rules."""
    return words(
        "Seed {seed} · {garage} · dice v{version}",
        seed=isolated(race.seed),
        garage=made_for(words, race.garage, any_garage, race.in_league),
        version=str(VERSION),
    )


def _compactness(leg: range) -> list[bool]:
    """Whether the masthead is compact, in the order to try."""
    return [True] if len(leg) > _ROWS_UNDER_A_SCENE else [False, True]


def _spread_out(blocks: Sequence[Block]) -> list[Block]:
    """The blocks, each with a share of the spare room under it."""
    return [Stack((block,), grow=1) for block in blocks]


def _leading(block: Block) -> Block:
    return Stack((block,), leads=True)


def _scales(frame: Frame) -> list[float]:
    """The scales to try. None enlarges, so a set of races has one size and a board's cells fit."""
    return scales(frame)[1:]


@lru_cache(maxsize=64)
def _doodle(frame: Frame, leg: range) -> Block:
    label = frame.words(race_parts.DOODLE)
    if leg.start:
        label = frame.words("Draw this stretch")
    elif frame.bound:
        # A zine's podracer is drawn once, before its races.
        label = frame.words("Draw the starting grid")
    return parts.doodle(label, _LEAST_DOODLE)


class SoloSheet:
    """One race on pages of one size. An `occasion`, such as a league's round, heads it."""

    def __init__(self, frame: Frame, race: Race, any_garage: bool, occasion: str = "") -> None:
        self.frame = frame
        self.words = frame.words
        self._occasion = occasion
        self.race = race
        self._course_name = self.words.content(race.course.name)
        self.any_garage = any_garage
        self.board = PitBoard(self.words, race, any_garage)

    def _head(self, leg: range, compact: bool) -> Block:
        frame, words, rules, course = self.frame, self.words, self.race.rules, self.race.course
        if leg.start:
            rows = words("Rows {first} to {last}", first=leg.start + 1, last=leg.stop)
            # Loose pages of several pilots get mixed up, and their boards differ.
            if self.race.garage.pilot and not frame.bound:
                rows = f"{isolated(self.race.garage.pilot)} · {rows}"
            if parts.narrow(frame):
                return parts.running_head(self._course_name, rows)
            kind = self._occasion or words("Solo race")
            return race_parts.course_head(frame, rules, f"{kind} · {rows}", course, compact)
        kind = words("Solo race") if parts.narrow(frame) else words(_KIND)
        return race_parts.course_head(frame, rules, self._occasion or kind, course, compact)

    def _garage(self, leg: range) -> list[Block]:
        if leg.start or not self.any_garage:
            return []
        return list(solo_turns.garage_strip(self.frame, self.race.garage))

    def _play(self, leg: range, brief: bool = False) -> list[Block]:
        """The turns, with the countdown before them and the finish after."""
        frame, race = self.frame, self.race
        course, is_last = race.course, leg.stop == race.rows
        blocks: list[Block] = []
        # A race that ends on negatives may end in any leg, so each has its own ticks and results.
        own_key = f"from-{leg.start + 1}" if course.negatives and leg.start else ""
        if course.negatives:
            more = solo_rules.RUN_OUT if is_last else _GO_ON
            countdown = race_parts.countdown(self.words, course, self.words(more))
            blocks.append(replace(countdown, key=own_key))
        reveals = self.board.reveals
        table = solo_turns.turns(frame, race, leg, reveals, any_garage=self.any_garage, brief=brief)
        blocks += [table] if parts.wide(frame) else parts.tables(frame, table)
        if course.negatives or is_last:
            blocks.append(solo_turns.finish(frame, race.rival.score, own_key, brief))
        elif not brief:
            key = f"from-{leg.start + 1}/choices"
            blocks.append(parts.line(key, self.words(solo_turns.CHOICES)))
        if race.in_league and (course.negatives or is_last):
            blocks.append(replace(solo_turns.orders(frame), key=own_key))
        return blocks

    def _spare_doodle(self, leg: range) -> list[Block]:
        if len(leg) >= _ROWS_THAT_FILL:
            return []
        return [replace(_doodle(self.frame, leg), grow=_DOODLE_ROWS)]

    def _opening(self) -> list[Block]:
        """Who is racing, and against whom."""
        frame, race = self.frame, self.race
        if parts.narrow(frame):
            return [solo_turns.pilot(frame, race.garage), solo_story.short_rival(frame, race)]
        pilot = solo_turns.pilot(frame, race.garage, stacked=True)
        rival = solo_story.rival(frame, race, self.any_garage)
        return [Row((pilot, rival), (SHARE, Width(0, 1.6)), 10, align=1)]

    def written(self, leg: range, brief: bool = False, compact: bool = True) -> list[Block]:
        """The part of a leg that is written on. A `brief` one has no story and no garage."""
        opening = [] if leg.start else self._opening()
        return [self._head(leg, compact), *opening, *self._play(leg, brief)]

    def _rules(self) -> Block:
        race = self.race
        return _leading(solo_rules.rules(self.frame, race.garage, self.any_garage, race.in_league))

    def _teaches(self, leg: range) -> bool:
        """Whether this leg's page has the rules. A zine gives them once for all its races."""
        return not (self.frame.bound or leg.start)

    def _sidebar_portrait(self, leg: range) -> float:
        """The size of the cast's faces, which take the room of a shop or a drawing, or 0."""
        if not self.frame.theme.scenes or self.any_garage:
            return 0
        if leg.start:
            return solo_story.PORTRAIT
        return solo_story.SIDEBAR_PORTRAIT if len(leg) < _ROWS_THAT_FILL else 0

    def _with_sidebar(self, leg: range, compact: bool) -> list[Block]:
        """A wide page's blocks above the board: the turns, and the rival and the story beside."""
        frame, race = self.frame, self.race
        main = [] if leg.start else [solo_turns.pilot(frame, race.garage), *self._garage(leg)]
        main += [*self._play(leg), *self._spare_doodle(leg)]
        rival = _leading(solo_story.rival(frame, race, self.any_garage, upright=True))
        sparks = solo_story.story_down(self.words, race, leg, self._sidebar_portrait(leg))
        side = [rival, sparks, _doodle(self.frame, leg)]
        if len(leg) < _ROWS_THAT_FILL:
            # The drawing is under the turns instead.
            side = _spread_out([rival, sparks])
        under = []
        if self._teaches(leg):
            side.append(solo_rules.shop(self.words, race.rules))
            under.append(self._rules())
        columns = (Stack(tuple(main), 4, grow=1), Stack(tuple(side), _GAP, grow=1))
        body = Row(columns, (SHARE, _SIDEBAR), _SIDEBAR_GAP, grow=1)
        return [self._head(leg, compact), body, *under]

    def _reading(self, leg: range, portrait: float = 0) -> list[Block]:
        """What is read rather than written: the rules, the shop and the story's prompts."""
        frame, race = self.frame, self.race
        if parts.narrow(frame):
            sparks = solo_story.story(self.words, race, leg)
        else:
            sparks = solo_story.story_across(
                self.words, race, leg, portrait if frame.theme.scenes else 0
            )
        if not self._teaches(leg):
            return [sparks]
        return [
            self._rules(),
            solo_rules.shop(self.words, race.rules, 1 if parts.narrow(frame) else 2),
            sparks,
        ]

    def _sheet(self, title: str, blocks: Sequence[Block], *, rulings: bool) -> Sheet:
        race = self.race
        note = reprint_note(self.words, race, self.any_garage)
        foot = race_parts.footer(
            self.frame,
            race.rules,
            race_parts.credit(self.words, race.course),
            note,
            rulings=rulings,
        )
        again = parts.continued(self.words, self._course_name)
        return Sheet(title, blocks, foot, again, _NARROW_GAP if parts.narrow(self.frame) else _GAP)

    def _title(self, leg: range) -> str:
        if leg.start:
            return ""
        seed = "" if self.frame.bound else self.race.seed
        return race_parts.bookmark(self._course_name, self.race.garage, seed)

    def _has_rulings(self, leg: range) -> bool:
        return self.any_garage or self._teaches(leg)

    def single(self, leg: range, compact: bool, tries: Sequence[float]) -> Page | None:
        """A leg and its board on one page, if they fit."""
        if parts.wide(self.frame):
            blocks = self._with_sidebar(leg, compact)
        else:
            blocks = [*self.written(leg, compact=compact), *self._reading(leg)]
            blocks += self._garage(leg)
        blocks += self.board.under_fold(self.frame, leg)
        sheet = self._sheet(self._title(leg), blocks, rulings=self._has_rulings(leg))
        return sheet.single(self.frame, tries)

    def _left_pages(self, leg: range) -> list[Page]:
        """The turns, where a leg and its board do not fit on one page."""
        tries = _scales(self.frame)
        for compact in _compactness(leg):
            blocks = self.written(leg, compact=compact)
            if not parts.narrow(self.frame):
                blocks += self._spare_doodle(leg)
            sheet = self._sheet(self._title(leg), blocks, rulings=False)
            if page := sheet.single(self.frame, tries):
                return [page]
        return sheet.fit(self.frame, tries)

    def _above_the_board(self, leg: range) -> Iterator[list[Block]]:
        """What may share the board's page, from the fullest to the least."""
        head = Stack(
            (parts.running_head(self._course_name, self.words("Pit stop")), parts.HORIZON), 2
        )
        large = self._reading(leg, solo_story.PORTRAIT)
        small = self._reading(leg, solo_story.SMALL_PORTRAIT)
        if leg.stop == self.race.rows or self.race.course.negatives:
            for report in solo_story.reports(self.words):
                yield [head, *large, report]
                yield [head, *small, report]
        for reading in (large, small, self._reading(leg)):
            yield _spread_out([head, *reading])
        yield self._reading(leg)

    def _right_pages(self, leg: range) -> list[Page]:
        """The board that faces them, under as much else as fits."""
        tries = _scales(self.frame)
        board = [*self._garage(leg), *self.board.under_fold(self.frame, leg)]
        for above in self._above_the_board(leg):
            sheet = self._sheet("", [*above, *board], rulings=self._has_rulings(leg))
            if page := sheet.single(self.frame, tries[:1] if self.frame.bound else tries):
                return [page]
        return sheet.fit(self.frame, tries)

    def pages(self, leg: range, tries: Tries) -> list[Page]:
        """One page where one of the tries allows it, else a spread with the board facing."""
        for compact, each in tries.items():
            if page := self.single(leg, compact, each):
                return [page]
        first, *others = self._left_pages(leg) + self._right_pages(leg)
        return [first._replace(facing=len(others) == 1), *others]


@lru_cache(maxsize=64)
def _tries(
    frame: Frame, course: Course, stock: Garage, any_garage: bool, in_league: bool
) -> dict[range, Tries]:
    """What is worth trying for each leg, found on a sample so that a run lays pages out once."""
    sample = SoloSheet(frame, Race("SAMPLE", course, stock, in_league=in_league), any_garage)
    found: dict[range, Tries] = {leg: {} for leg in sample.race.legs}
    for leg, tries in found.items():
        for compact in _compactness(leg):
            if page := sample.single(leg, compact, _scales(frame)):
                tries[compact] = [each for each in _scales(frame) if each <= page.look.scale]
    return found


def _play(race: Race, any_garage: bool) -> Play:
    from printkit.printables.scrib_doon import solo_sums

    return solo_sums.solo(race, any_garage)


def pages(frame: Frame, race: Race, any_garage: bool, occasion: str = "") -> list[Page]:
    sheet = SoloSheet(frame, race, any_garage, occasion)
    tries = _tries(frame, race.course, race.garage.stock, any_garage, race.in_league)
    found = [page for leg in race.legs for page in sheet.pages(leg, tries[leg])]
    puzzles = [page._replace(role="puzzle") for page in found]
    puzzles = playable(puzzles, partial(_play, race, any_garage))
    return one_sheet(f"solo-{race.course.id}", puzzles)
