"""A pre-rolled solo race on its pages: codes above a fold line, and the pit board below it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from printkit.document.layout.blocks import SHARE, Block, Row, Stack, Width
from printkit.document.pages import Page, Sheet, one_sheet, playable, scales
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.document.theme import BRIEF
from printkit.games.scrib_doon.solo import Race
from printkit.printables import parts
from printkit.printables.scrib_doon import race_parts, solo_rules, solo_story, solo_turns
from printkit.printables.scrib_doon.pit_board import PitBoard, RollBoards
from printkit.printables.scrib_doon.reprint_notes import reprint_note
from printkit.words import Phrase, ProductionLabel

_GO_ON = Phrase("Not over? Copy your ticks and total onward.")
_EXTRA = ProductionLabel(Phrase("solo play is an extra"))
_GAP = 5
_NARROW_GAP = 3
_SIDEBAR = Width(166)
_SIDEBAR_GAP = 12
_LEAST_DOODLE = 20
# More rows than this need the room that a whole scene takes.
_ROWS_UNDER_A_SCENE = 14
# Fewer rows than this would stretch too far, so a drawing takes some of their room.
_ROWS_THAT_FILL = 11
_ROWS_OVER_TWO_BOARDS = 7
_DOODLE_ROWS = 3


Try = tuple[bool, float]
"""A way to set a leg on a single page: whether its masthead is compact, and the type's scale."""


def compactness(leg: range) -> list[bool]:
    """Whether the masthead is compact, in the order to try."""
    return [True] if len(leg) > _ROWS_UNDER_A_SCENE else [False, True]


def _spread_out(blocks: Sequence[Block]) -> list[Block]:
    """The blocks, each with a share of the spare room under it."""
    return [Stack((block,), grow=1) for block in blocks]


def stints(frame: Frame, race: Race, any_garage: bool) -> list[range]:
    """The rows of each page. The seldom needed legs of an open race share one.

    They do not where saved games hold more under each leg: a league's orders, or the race report
    of a loose spread.
    """
    legs, has_reports = race.legs, not frame.bound and (any_garage or not parts.wide(frame))
    shares = race.course.negatives and not (race.in_league or has_reports)
    across = frame.fit(solo_turns.LEG_WIDTH) if shares else 1
    # On a full sheet the first leg has the sidebar beside it.
    alone = legs[: parts.wide(frame)]
    others = legs[len(alone) :]
    groups = (others[at : at + across] for at in range(0, len(others), across))
    return [*alone, *(range(group[0].start, group[-1].stop) for group in groups)]


def _leading(block: Block) -> Block:
    return Stack((block,), leads=True)


def type_scales(frame: Frame) -> list[float]:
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
        self.board = RollBoards(race) if any_garage else PitBoard(race)
        self._drafts: dict[tuple[range, bool], Sheet] = {}

    def _head(self, leg: range, compact: bool) -> Block:
        frame, words, rules, course = self.frame, self.words, self.race.rules, self.race.course
        kind = self._occasion or words("Solo race")
        if leg.start:
            rows = words("Rows {first} to {last}", first=leg.start + 1, last=leg.stop)
            rows = race_parts.with_pilot(frame, self.race.garage, rows)
            if parts.narrow(frame):
                return parts.running_head(self._course_name, rows)
            kind = f"{kind} · {rows}"
            if self._is_shared(leg):
                return parts.running_head(self._course_name, kind)
        return race_parts.course_head(frame, rules, kind, course, compact)

    def _is_shared(self, leg: range) -> bool:
        """Whether these rows are several of the race's legs, which stand side by side."""
        return leg not in self.race.legs

    def _garage(self, leg: range) -> list[Block]:
        if leg.start or not self.any_garage:
            return []
        return list(solo_turns.garage_strip(self.frame, self.race.garage))

    def _own_key(self, leg: range) -> str:
        """A race that ends on negatives may end on any page, so each has its own results."""
        return f"from-{leg.start + 1}" if self.race.course.negatives and leg.start else ""

    def _turns(self, leg: range, brief: bool = False) -> list[Block]:
        """The turns, under the countdown of a race that ends on negatives."""
        frame, race = self.frame, self.race
        blocks: list[Block] = []
        if race.course.negatives:
            more = solo_rules.RUN_OUT if leg.stop == race.rows else _GO_ON
            countdown = race_parts.countdown(self.words, race.course, self.words(more), BRIEF)
            blocks.append(replace(countdown, key=self._own_key(leg)))
        turns = partial(
            solo_turns.turns,
            frame,
            race,
            reveals=self.board.reveals,
            any_garage=self.any_garage,
            brief=brief,
        )
        if self._is_shared(leg):
            tables = tuple(turns(each, slim=True) for each in race.legs if each.start in leg)
            garage = race.garage.stock if self.any_garage else race.garage
            return [*blocks, solo_turns.letters_key(self.words, garage), Row(tables, grow=1)]
        table = turns(leg)
        return [*blocks, *([table] if parts.wide(frame) else parts.tables(frame, table))]

    def _finish(self, leg: range, brief: bool = False) -> list[Block]:
        """What a score comes to, and where to write it."""
        frame, race, key = self.frame, self.race, self._own_key(leg)
        if not race.course.negatives and leg.stop != race.rows:
            line = f"from-{leg.start + 1}/choices"
            return [solo_turns.choices(frame, line, is_optional=not race.in_league)]
        blocks = [
            solo_turns.finish(
                frame, race.rival.score, race.rules.bounty, key, brief, race.in_league
            )
        ]
        if not frame.bound and not key:
            blocks.insert(0, solo_rules.at_the_flag(self.words, race.garage))
        if race.in_league:
            blocks.append(replace(solo_turns.orders(frame), key=key))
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
        rival = solo_story.rival(frame, race)
        return [Row((pilot, rival), (SHARE, Width(0, 1.6)), 10, align=1)]

    def _steps(self, leg: range) -> list[Block]:
        if not self._teaches(leg):
            return []
        return [solo_rules.steps(self.frame, any(self.race.garage.tokens) and not self.any_garage)]

    def _start(self, leg: range, compact: bool, brief: bool = False) -> list[Block]:
        """A page without a sidebar, down to its last turn."""
        opening = [] if leg.start else self._opening()
        return [self._head(leg, compact), *self._steps(leg), *opening, *self._turns(leg, brief)]

    def in_brief(self, leg: range) -> list[Block]:
        """What is written on, with no story and no garage."""
        return [*self._start(leg, compact=True, brief=True), *self._finish(leg, brief=True)]

    def _shop(self, leg: range, across: int = 1) -> list[Block]:
        race = self.race
        if not self._teaches(leg):
            return []
        return [
            solo_rules.shop(
                self.words, race.rules, across, any_garage=self.any_garage, in_league=race.in_league
            )
        ]

    def _teaches(self, leg: range) -> bool:
        """Whether this leg's page has the rules. A zine gives them once for all its races."""
        return not (self.frame.bound or leg.start)

    def _with_sidebar(self, leg: range, compact: bool) -> list[Block]:
        """A wide page's blocks above the board: the turns, and the rival and the story beside."""
        frame, race = self.frame, self.race
        names = solo_turns.pilot(frame, race.garage, with_purse=False)
        main = [] if leg.start else [names, *self._garage(leg)]
        main += [*self._turns(leg), *self._finish(leg)]
        # Few turns leave room for the shop under them, and so for faces in the sidebar.
        is_roomy = len(leg) < (_ROWS_OVER_TWO_BOARDS if self.any_garage else _ROWS_THAT_FILL)
        has_faces = frame.theme.scenes and (is_roomy or not self._teaches(leg))
        portrait = solo_story.SIDEBAR_PORTRAIT if has_faces else 0
        side = [_leading(solo_story.rival(frame, race, upright=True))]
        if self.any_garage and not (is_roomy or race_parts.has_own_sparks(race.course)):
            side.append(solo_story.people(self.words, race))
        else:
            side.append(solo_story.sparks(self.words, race, leg, portrait))
        side.append(_doodle(frame, leg))
        if race.garage.credits is not None and not leg.start:
            side.append(race_parts.purse(self.words, race.garage))
        if is_roomy:
            main += self._shop(leg, across=2)
        else:
            side += self._shop(leg)
        columns = (Stack(tuple(main), 4, grow=1), Stack(tuple(side), _GAP, grow=1))
        body = Row(columns, (SHARE, _SIDEBAR), _SIDEBAR_GAP, grow=1)
        return [self._head(leg, compact), *self._steps(leg), body]

    def _stretches(self, shared: range) -> list[Block]:
        """A drawing for each leg on a shared page. Its key is that of a page of the leg's own."""
        drawings = tuple(
            replace(_doodle(self.frame, leg), key=f"page-{number}/doodle")
            for number, leg in enumerate(self.race.legs, 1)
            if leg.start in shared
        )
        return [Row(drawings, grow=_DOODLE_ROWS)]

    def _reading(self, leg: range, portrait: float = 0) -> list[Block]:
        """What is read rather than written: the shop and the story's prompts."""
        frame, is_narrow = self.frame, parts.narrow(self.frame)
        if leg.start and self._is_shared(leg):
            return self._stretches(leg) if parts.wide(frame) and not self.any_garage else []
        portrait = portrait if frame.theme.scenes and not is_narrow else 0
        sparks = solo_story.sparks(self.words, self.race, leg, portrait, across=not is_narrow)
        return [*self._shop(leg, 1 if is_narrow else 2), sparks]

    def _sheet(self, title: str, blocks: Sequence[Block], *, rulings: bool) -> Sheet:
        race = self.race
        note = reprint_note(self.words, race, self.any_garage)
        credit = race_parts.credit(self.words, race.course, self.words(_EXTRA))
        foot = race_parts.footer(self.frame, race.rules, credit, note, rulings=rulings)
        name = race_parts.with_pilot(self.frame, race.garage, self._course_name)
        again = parts.continued(self.words, name)
        return Sheet(title, blocks, foot, again, _NARROW_GAP if parts.narrow(self.frame) else _GAP)

    def _title(self, leg: range) -> str:
        if leg.start:
            return ""
        seed = "" if self.frame.bound else self.race.seed
        return race_parts.bookmark(self._course_name, self.race.garage, seed)

    def _has_rulings(self, leg: range) -> bool:
        return self.any_garage or self._teaches(leg)

    def draft(self, leg: range, compact: bool) -> Sheet:
        """A leg and its board as the blocks of one page. They are made once for all scales."""
        if (leg, compact) in self._drafts:
            return self._drafts[leg, compact]
        if parts.wide(self.frame) and not self._is_shared(leg):
            blocks = self._with_sidebar(leg, compact)
        else:
            blocks = [*self._start(leg, compact), *self._finish(leg), *self._reading(leg)]
            blocks += self._garage(leg)
        blocks += self.board.under_fold(self.frame, leg)
        sheet = self._sheet(self._title(leg), blocks, rulings=self._has_rulings(leg))
        self._drafts[leg, compact] = sheet
        return sheet

    def single(self, leg: range, compact: bool, scale: float) -> Page | None:
        """A leg and its board on one page, if they fit."""
        return self.draft(leg, compact).single(self.frame, [scale])

    def _finishes_overleaf(self, leg: range) -> bool:
        """Whether the finish is on the board's page. On small paper the steps take its room."""
        return self._teaches(leg) and not parts.wide(self.frame)

    def _left_pages(self, leg: range) -> list[Page]:
        """The turns, where a leg and its board do not fit on one page."""
        tries = type_scales(self.frame)
        for compact in compactness(leg):
            blocks = self._start(leg, compact)
            if not self._finishes_overleaf(leg):
                blocks += self._finish(leg)
            if not parts.narrow(self.frame):
                blocks += self._spare_doodle(leg)
            has_ruling = self._teaches(leg) and not self._finishes_overleaf(leg)
            sheet = self._sheet(self._title(leg), blocks, rulings=has_ruling)
            if page := sheet.single(self.frame, tries):
                return [page]
        return sheet.fit(self.frame, tries)

    def _above_the_board(self, leg: range) -> Iterator[list[Block]]:
        """What may share the board's page, from the fullest to the least."""
        note = race_parts.with_pilot(self.frame, self.race.garage, self.words("Pit stop"))
        name = parts.running_head(self._course_name, note)
        finish = self._finish(leg) if self._finishes_overleaf(leg) else []
        head = Stack((name, parts.HORIZON, *finish), 2)
        large = self._reading(leg, solo_story.PORTRAIT)
        small = self._reading(leg, solo_story.SMALL_PORTRAIT)
        if leg.stop == self.race.rows or self.race.course.negatives:
            for report in solo_story.reports(self.words):
                yield [head, *large, report]
                yield [head, *small, report]
        for reading in (large, small, self._reading(leg)):
            yield _spread_out([head, *reading])
        if finish and not race_parts.has_own_sparks(self.race.course):
            # A quarter sheet has room for the names, if not for all the prompts.
            yield [*finish, *self._shop(leg), solo_story.people(self.words, self.race)]
        # Large print runs on to more pages anyway, and each loose page needs its name.
        top = [name] if self.frame.theme.large_print else []
        yield [*top, *finish, *self._reading(leg)]

    def _right_pages(self, leg: range) -> list[Page]:
        """The board that faces them, under as much else as fits."""
        tries = type_scales(self.frame)
        board = [*self._garage(leg), *self.board.under_fold(self.frame, leg)]
        for above in self._above_the_board(leg):
            sheet = self._sheet("", [*above, *board], rulings=self._has_rulings(leg))
            if page := sheet.single(self.frame, tries[:1] if self.frame.bound else tries):
                return [page]
        return sheet.fit(self.frame, tries)

    def pages(self, leg: range, tries: Sequence[Try]) -> list[Page]:
        """One page where one of the tries allows it, else a spread with the board facing."""
        for compact, scale in tries:
            if page := self.single(leg, compact, scale):
                return [page]
        first, *others = self._left_pages(leg) + self._right_pages(leg)
        return [first._replace(facing=len(others) == 1), *others]

    def as_sheet(self, pages: Iterable[Page]) -> list[Page]:
        """The race's pages as one sheet that can be played on a screen."""
        puzzles = [page._replace(role="puzzle") for page in pages]
        play = partial(_play, self.race, self.any_garage)
        return one_sheet(f"solo-{self.race.course.id}", playable(puzzles, play))


def _play(race: Race, any_garage: bool) -> Play:
    from printkit.printables.scrib_doon import solo_sums

    return solo_sums.solo(race, any_garage)
