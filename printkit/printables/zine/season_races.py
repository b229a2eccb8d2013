"""A season's races: a spread for each, with the garage that follows its flag."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from printkit.document import links, theme
from printkit.document.layout.blocks import ROOMY, Blank, Block, Column, Row, Stack, Table, Width
from printkit.document.pages import Page, scales
from printkit.document.sizes import Frame
from printkit.games.dice import signed
from printkit.games.scrib_doon.ruleset import DAMAGE_PER_TOKEN, TOKEN
from printkit.games.scrib_doon.solo import Race
from printkit.printables import parts
from printkit.printables.scrib_doon import house_marks, race_parts, solo_story, solo_turns
from printkit.printables.scrib_doon.solo_sheet import SoloSheet, compactness, stints

_AMOUNT, _PURCHASE = Width(30, 1), Width(40, 3)
_BOX_WIDTH = 100


class PagesAround(NamedTuple):
    """The numbers of the pages that a race sends its player to."""

    shop: int
    record: int


class _SeasonSheet(SoloSheet):
    """A race that is one of a season. Each part of its result is written in one place only."""

    def __init__(self, frame: Frame, race: Race, number: int, races: int, at: PagesAround) -> None:
        occasion = frame.words("Race {number} of {count}", number=number, count=races)
        super().__init__(frame, race, any_garage=True, occasion=occasion)
        self._is_first, self._is_last = number == 1, number == races
        self._at = at

    def _tick_the_rival(self) -> Block:
        """What a win is worth, and where it is kept."""
        words, race = self.words, self.race
        values = {"score": signed(race.rival.score), "page": self._at.record}
        text = words("**Did you beat {score}?** Tick this rival on page {page}.", **values)
        if race.rules.bounty:
            text = words(
                "**Did you beat {score}?** Add the bounty of {bounty}, and tick this rival on page "
                "{page}.",
                bounty=words.number(race.rules.bounty) + house_marks.MARK,
                **values,
            )
        return replace(parts.prose(text, theme.BRIEF), link=links.to_page(self._at.record))

    def _finish(self, leg: range, brief: bool = False) -> list[Block]:
        """The score and its damage. The prize is written in the garage, where one follows."""
        frame, race = self.frame, self.race
        if not race.course.negatives and leg.stop != race.rows:
            return super()._finish(leg)
        labels = race_parts.result_labels(self.words, race.rules.bounty)
        boxes = [parts.box(*each) for each in labels.items() if self._is_last or each[0] != "prize"]
        results: Block = Row(tuple(boxes), (ROOMY,) * len(boxes))
        if parts.narrow(frame):
            results = parts.grid(boxes, frame.fit(_BOX_WIDTH), 3)
        rival = [self._tick_the_rival()] if self._is_last else []
        lines = (results, *rival, solo_turns.choices(frame))
        return [Stack(lines, 2, keep=True, key=self._own_key(leg))]

    def _credits(self) -> Table:
        """One row to add up, from the credits that the garage before left."""
        words, rules = self.words, self.race.rules
        opening = Blank(value=str(rules.purse) if self._is_first else "", kind="number")
        prize = words("+ Prize and bounty") if rules.bounty else words("+ Prize")
        cells = {
            "saved": (words("Saved"), opening, _AMOUNT),
            "prize": (prize, parts.NUMBER_BLANK, _AMOUNT._replace(natural=True)),
            "purchase": (words("What you buy"), Blank(), _PURCHASE),
            "spent": (words("− Spent"), parts.NUMBER_BLANK, _AMOUNT),
            "balance": (words.in_context("of credits", "= Left"), parts.NUMBER_BLANK, _AMOUNT),
        }
        columns = tuple(
            Column(head, (cell,), width, ruled=key != "saved", key=key)
            for key, (head, cell, width) in cells.items()
        )
        # With no key for the table or its row, the prize has the name that it has on any sheet.
        return Table(words("Credits"), columns, write_in=True, rows=("",))

    def _after_the_flag(self) -> Block:
        words = self.words
        pay = words(
            "A score above 0 is your **prize**. Each full {damage} below 0 puts a **{token} "
            "token** on an action that you choose.†",
            damage=DAMAGE_PER_TOKEN,
            token=TOKEN,
        )
        onward = words(
            "**Shop on page {page}.** Carry your credits, tokens and upgrades to the next race.",
            page=self._at.shop,
        )
        blocks = (
            parts.on_horizon(parts.running_head(words("The Garage"), words("After the flag"))),
            parts.prose(pay, theme.BRIEF),
            self._tick_the_rival(),
            replace(parts.prose(onward, theme.BRIEF), link=links.to_page(self._at.shop)),
            self._credits(),
        )
        return Stack(blocks, 2, keep=True)

    def _story(self, leg: range) -> Iterator[list[Block]]:
        """What may stand between the board and the garage, from the fullest to the least."""
        if not (leg.start and self._is_shared(leg)):
            sizes = (solo_story.PORTRAIT, solo_story.SMALL_PORTRAIT, 0)
            sparks = [self._reading(leg, size) for size in sizes]
            for report in solo_story.reports(self.words):
                yield from ([*each, report] for each in sparks)
            for each in sparks:
                yield [Stack(tuple(each), grow=1)]
            yield [Stack((solo_story.sparks_in_brief(self.words, self.race),), grow=1)]
        yield []

    def _left_page(self, leg: range) -> Page | None:
        """The turns and the flag on one page, under the largest head that leaves them room."""
        frame, title = self.frame, self._title(leg)
        heads = [self._head(leg, compact) for compact in compactness(leg)]
        heads.append(parts.running_head(self._course_name, self._occasion))
        _, *rest = self._start(leg, compact=True)
        rest += self._finish(leg)
        if not parts.narrow(frame):
            rest += self._spare_doodle(leg)
        sheets = (self._sheet(title, [head, *rest], rulings=False) for head in heads)
        return next(filter(None, (each.single(frame, scales(frame)) for each in sheets)), None)

    def _right_page(self, leg: range, board: list[Block], garage: list[Block]) -> Page | None:
        """The board, then the story's prompts as far as they fit, and then the garage."""
        for story in self._story(leg):
            sheet = replace(self._sheet("", [*board, *story, *garage], rulings=True), ruled=False)
            if page := sheet.single(self.frame, scales(self.frame)[:1]):
                return page
        return sheet.single(self.frame, scales(self.frame))

    def spread(self, leg: range) -> list[Page]:
        """Two facing pages, or where those are too small as many as it all takes."""
        frame = self.frame
        board = [*self._garage(leg), *self.board.under_fold(frame, leg)]
        has_garage = leg.stop == self.race.rows and not self._is_last
        garage = [self._after_the_flag()] if has_garage else []
        if (left := self._left_page(leg)) and (right := self._right_page(leg, board, garage)):
            return [left._replace(facing=True), right]
        sparks = solo_story.sparks_in_brief(self.words, self.race)
        blocks = [*self._start(leg, compact=True), *self._finish(leg), sparks, *board, *garage]
        return self._sheet(self._title(leg), blocks, rulings=True).fit(frame, even=False)


def pages(frame: Frame, races: Sequence[Race], at: PagesAround) -> Iterator[Page]:
    for number, race in enumerate(races, 1):
        sheet = _SeasonSheet(frame, race, number, len(races), at)
        spreads = map(sheet.spread, stints(frame, race, any_garage=True))
        yield from sheet.as_sheet(chain.from_iterable(spreads))
