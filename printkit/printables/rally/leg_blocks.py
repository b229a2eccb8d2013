"""The blocks of one leg of a rally, which its layouts arrange."""

from collections.abc import Sequence

from msgspec.structs import replace

from printkit.art.road import FLAG_HEIGHT
from printkit.document.layout.blocks import AIR, SHARE, Block, Row, Stack, Width
from printkit.document.pages import Sheet
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.document.theme import SMALL
from printkit.games.scrib_doon.rally.race import Leg, Rally
from printkit.games.scrib_doon.rally.road import VERSION
from printkit.printables import parts
from printkit.printables.rally import board, legend, road, story
from printkit.printables.scrib_doon import race_parts, reprint_notes, solo_turns
from printkit.words import Phrase, ProductionLabel, Words

_EXTRA = ProductionLabel(Phrase("the rally is an extra"))
_GAP = 5
_BESIDE = (Width(0, 2.15), SHARE)
_SIDE_GAP = 9
# Of the frame's width. Without it, a long word beside the road would squeeze the lanes together.
_LEAST_ROAD = 0.45


def reprint_note(words: Words, rally: Rally, any_garage: bool) -> str:
    """All that a reprint needs besides the course and any house rules."""
    return words(
        "Seed {seed} · {garage} · rally v{version}",
        seed=isolated(rally.seed),
        garage=reprint_notes.made_for(words, rally.garage, any_garage, rally.in_league),
        version=str(VERSION),
    )


class LegBlocks:
    """Makes a leg's blocks. An `occasion`, such as a league's round, heads it."""

    def __init__(
        self, frame: Frame, rally: Rally, leg: Leg, any_garage: bool, occasion: str = ""
    ) -> None:
        self._frame, self._words, self._rally = frame, frame.words, rally
        self._leg, self._rows = leg, leg.rows
        self._any_garage, self._occasion = any_garage, occasion
        self._name = self._words.content(rally.course.name)
        self._is_first, self.is_last = not leg.rows.start, leg.rows.stop == rally.rows
        self.stretches = [
            number for number, stretch in enumerate(rally.stretches) if stretch.rows[-1] in leg.rows
        ]

    def small_head(self, note: str) -> Block:
        note = race_parts.with_pilot(self._frame, self._rally.garage, note)
        return Stack((parts.running_head(self._name, note), parts.HORIZON), 2)

    def opening(self, compact: bool = True) -> list[Block]:
        """The masthead and the steps, or on a later leg a small head and the total so far."""
        frame, words, rally, rows = self._frame, self._words, self._rally, self._rows
        if not self._is_first:
            return [self.turns_head(rows)]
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
            counted = self._frame.words("**Your tokens are already taken off** every result here.")
            return [parts.prose(counted)] if any(self._rally.garage.tokens) else []
        tokens = self._frame.words(
            "A lane with tokens takes its results from the page for tokens, which follows."
        )
        strip = solo_turns.garage_strip(self._frame, self._rally.garage)
        return [Stack((*strip, parts.prose(tokens, SMALL)), 1)]

    def _countdown(self) -> list[Block]:
        words, course = self._words, self._rally.course
        if not course.negatives:
            return []
        more = (
            words("Copy your ticks here.") if self._rows.start else words("The flag ends it too.")
        )
        key = f"from-{self._rows.start + 1}" if self._rows.start else ""
        return [replace(race_parts.countdown(words, course, more), key=key)]

    def pilot(self, stacked: bool = True) -> list[Block]:
        if not self._is_first:
            return []
        return [solo_turns.pilot(self._frame, self._rally.garage, stacked)]

    def aids(self, across: int = 0) -> list[Block]:
        """The key, and any countdown."""
        return [legend.key(self._frame, self._rally, self._any_garage, across), *self._countdown()]

    def road_rows(self, pitch: float, rows: range | None = None) -> Block:
        rows = rows or self._rows
        frame = self._frame
        with_pace = road.has_room_for_pace(frame)
        return road.road(frame, self._rally, rows, self._any_garage, pitch, with_pace=with_pace)

    def _orders(self) -> list[Block]:
        """What a league's organizer needs."""
        if not (self._rally.in_league and self.is_last):
            return []
        choices = parts.line("choices", self._words(solo_turns.CHOICES))
        return [choices, solo_turns.orders(self._frame)]

    def onward(self) -> Block:
        """Says that a leg which is not the last has no finish."""
        text = self._frame.words(
            "**Go on to turn {turn},** on the next page.", turn=self._rows.stop + 1
        )
        return parts.prose(text)

    def finish(self, across: int) -> Block:
        return story.finish(self._frame, self._rally.garage, self._any_garage, across)

    def outcome(self) -> list[Block]:
        """The rival beside the finish, across the page."""
        frame = self._frame
        rival = story.rival(frame, self._rally)
        if not self.is_last:
            return [rival, self.onward()]
        finish = self.finish(4 if parts.wide(frame) else 2)
        if parts.narrow(frame):
            return [rival, finish]
        return [parts.HORIZON, Row((rival, finish), (Width(165, 0.1), SHARE), _SIDE_GAP, align=0.5)]

    def beside(
        self,
        road_block: Block,
        side: Sequence[Block],
        gap: float,
        widths: tuple[Width, ...] = _BESIDE,
    ) -> Block:
        least_a_share = _LEAST_ROAD * self._frame.width / widths[0].share
        widths = tuple(Width(least_a_share * each.share, each.share) for each in widths)
        return Row((road_block, Stack(tuple(side), gap, grow=1)), widths, _SIDE_GAP, grow=1)

    def under(self) -> list[Block]:
        return [*self._orders(), board.board(self._frame, self._rally, self._leg, self._any_garage)]

    def with_stretches(self, numbers: Sequence[int], rows: range, pitch: float) -> Block:
        """Rows of the road, with each of their stretches level with its own."""
        frame, rally = self._frame, self._rally
        head = road.plan(self._words, rally, rows, self._any_garage).head_height
        names = () if rows.start else (*self.pilot(), AIR)
        side: list[Block] = [Stack(names, _GAP, height=head + _GAP)]
        for number in numbers:
            height = pitch * len(rally.stretches[number].rows)
            side.append(story.stretch(frame, rally, number, height=height))
        side.append(Stack((), height=(FLAG_HEIGHT - _GAP) * (rows.stop == rally.rows)))
        return self.beside(self.road_rows(pitch, rows), side, 0)

    def turns_head(self, rows: range) -> Block:
        words = self._words
        turns = words("Turns {first} to {last}", first=rows.start + 1, last=rows.stop)
        going_on = words("Go on from the lane and the total of turn {turn}.", turn=rows.start)
        return Stack((self.small_head(turns), parts.prose(going_on)), 3)

    def sheet(self, blocks: Sequence[Block], is_opening: bool = True) -> Sheet:
        frame, words, rally = self._frame, self._words, self._rally
        note = reprint_note(words, rally, self._any_garage)
        credit = race_parts.credit(words, rally.course, words(_EXTRA))
        foot = race_parts.footer(frame, rally.rules, credit, note, rulings=self.is_last)
        name = race_parts.curled_name(frame, rally.course.name)
        title = race_parts.bookmark(name, rally.garage, "" if frame.bound else rally.seed)
        title = title if is_opening and self._is_first else ""
        return Sheet(title, blocks, foot, parts.continued(words, self._name), _GAP)
