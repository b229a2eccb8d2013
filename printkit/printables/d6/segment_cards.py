"""A segment's card: the GM's side with its outcomes, and the players' side with its picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from printkit.art.segment_scenes import ASPECT
from printkit.document import theme
from printkit.document.layout import measure
from printkit.document.layout.blocks import NATURAL, SHARE, SPRING, Block, Row, Stack, Text
from printkit.document.layout.engine import lay
from printkit.document.pages import Sheet
from printkit.document.theme import FINE, LABEL, SMALL, STORY
from printkit.games.d6.pool import COMPLICATION
from printkit.games.d6.track import Segment, Track, TrackOdds, is_checked_first, without_keyword
from printkit.games.d6.vehicles import WRITTEN, WRONG_SKILL
from printkit.games.dice import signed
from printkit.printables import parts
from printkit.printables.d6 import card_parts, speed_tables, wording
from printkit.printables.d6.card_parts import PLAYERS_SIDE, CardSizes
from printkit.printables.d6.scenery import Scenery
from printkit.words import Words

NamedOdds = Sequence[tuple[str, TrackOdds]]
"""Each roller's name and chances."""

# The shares of a card's width that the picture in its head may take.
_NARROWEST_PICTURE, _WIDEST_PICTURE = 0.27, 0.58
_BESIDE_TITLE = 6


def _checked_first(words: Words, outcome: str) -> Text:
    text = words("Check first: {outcome}", outcome=words.content(without_keyword(outcome)))
    return Text((parts.bold(text),))


def _outcomes(words: Words, heading: str, when: str, outcomes: Sequence[str]) -> list[Block]:
    """A heading, what to check first, and the rest numbered to roll for."""
    if not outcomes:
        return []
    head = Row((Text(heading, theme.HEADING), Text(when, FINE, "right")), (NATURAL, SHARE), align=1)
    first = [_checked_first(words, each) for each in outcomes if is_checked_first(each)]
    rest = [Text(words.content(each)) for each in outcomes if not is_checked_first(each)]
    listed = [parts.listing(rest, numbered=True, gap=1)] if len(rest) > 1 else rest
    return [Stack((head, *first, *listed), 1, grow=card_parts.SPREAD)]


def _failure(words: Words, segment: Segment) -> list[Block]:
    when = words.in_context("follows the heading Failure", "the roll falls short")
    if len(segment.failure) > 1:
        when = words.in_context(
            "follows the heading Failure", "the roll falls short: pick or roll one†"
        )
    return _outcomes(words, words("Failure"), when, segment.failure)


def _complications(words: Words, segment: Segment) -> list[Block]:
    when = words("Wild Die shows {face}†", face=COMPLICATION)
    if len(segment.complications) > 1:
        when = words("Wild Die {face}: pick or roll one†", face=COMPLICATION)
    return _outcomes(words, words("Complications"), when, segment.complications)


def _notes(words: Words, segment: Segment) -> list[Block]:
    if not segment.notes:
        return []
    heading = Text(words(wording.NOTES), theme.HEADING)
    return [Stack((heading, Text(words.content(segment.notes))), 1, grow=card_parts.SPREAD)]


def _story(words: Words, segment: Segment) -> list[Block]:
    return [Text(words.content(segment.description), STORY)] if segment.description else []


@dataclass(frozen=True)
class SegmentCards:
    """Makes the sides of a track's cards, all in one set of sizes."""

    track: Track
    scenery: Scenery
    scoring: str
    gm_odds: NamedOdds
    players_odds: NamedOdds
    sizes: CardSizes

    @property
    def words(self) -> Words:
        return self.sizes.frame.words

    def _name(self, segment: Segment) -> str:
        return self.words.content(segment.name)

    def _place(self, number: int) -> str:
        return self.words.in_context(
            "a segment's number",
            "{segment} of {total}",
            segment=number,
            total=len(self.track.segments),
        )

    def _next(self, number: int) -> str:
        if number == len(self.track.segments):
            return self.words("Finish line")
        following = wording.name(self.words, self.track.segments[number])
        return self.words("Next: {segment}", segment=following)

    @cached_property
    def _race(self) -> str:
        """The track and the vehicle that the difficulties are for."""
        words, vehicle = self.words, self.track.vehicle
        labels = [wording.name(words, self.track), words(wording.VEHICLE_NAMES[vehicle].alone)]
        if vehicle.own_skill:
            labels.append(words("wrong skill {penalty}", penalty=signed(WRONG_SKILL)))
        return " · ".join(labels)

    def _footer(self, number: int, has_rulings: bool) -> Block:
        rulings = self.words(parts.RULINGS) if has_rulings else ""
        if self.sizes.is_brief:
            return card_parts.footer(self._race, rulings)
        return Stack((card_parts.footer(self._next(number), rulings), Text(self._race, FINE)), 0)

    def _strip(self, number: int) -> Block:
        return self.scenery.strip(self.sizes.frame, self.sizes.look, number)

    def _chances(self, number: int, odds: NamedOdds) -> list[Block]:
        if not odds:
            return []
        rows = [(name, each.segments[number - 1]) for name, each in odds]
        frame, vehicle = self.sizes.frame, self.track.vehicle
        return [*speed_tables.chances(frame, vehicle, self.words("Pass chance"), rows, FINE)]

    @cached_property
    def _picture_width(self) -> float:
        """The width of a head's picture: the room beside the longest name that need not wrap."""
        sizes, width = self.sizes, self.sizes.frame.width
        widest = min(sizes.picture * ASPECT, width * _WIDEST_PICTURE)
        if not parts.narrow(sizes.frame):
            return widest
        titles = (Text(self._name(segment), sizes.title) for segment in self.track.segments)
        rooms = (width - measure.natural(each, sizes.look) - _BESIDE_TITLE for each in titles)
        return min([widest, *(room for room in rooms if room >= width * _NARROWEST_PICTURE)])

    def _fits_beside_picture(self, *blocks: Block) -> bool:
        room = self.sizes.frame.width - self._picture_width - _BESIDE_TITLE
        return lay(Stack(blocks, 0), room, self.sizes.look).height <= self.sizes.picture

    def _gm_head(self, number: int) -> list[Block]:
        """The head and the text to read aloud, which a large page sets beside the picture."""
        sizes, segment = self.sizes, self.track.segments[number - 1]
        kicker = Text(" · ".join((self.words("GM’s side"), self._place(number))), LABEL)
        story = _story(self.words, segment)
        scene = self.scenery.picture(segment, sizes.frame)
        if not scene:
            line = card_parts.title_line(sizes, self._name(segment), wording.modifier(segment))
            return [parts.on_horizon(Stack((kicker, line), 1)), *story]

        title = Text(self._name(segment), sizes.title)
        badge = Text(wording.modifier(segment), sizes.badge)

        def by_picture(*blocks: Block) -> Block:
            left = Stack((*blocks, SPRING, badge), 0, grow=1)
            row = card_parts.beside(sizes, left, scene, self._picture_width)
            return parts.on_horizon(row)

        if parts.narrow(sizes.frame) and self._fits_beside_picture(title):
            return [by_picture(kicker, title), *story]
        top = Stack((kicker, title), 1)
        if not parts.narrow(sizes.frame) and self._fits_beside_picture(*story, badge):
            return [top, by_picture(*story)]
        return [top, by_picture(), *story]

    def gm_side(self, number: int) -> Sheet:
        segment = self.track.segments[number - 1]
        blocks = [
            *self._gm_head(number),
            *speed_tables.difficulties(self.sizes.frame, segment, self.track.vehicle),
            *_failure(self.words, segment),
            *_complications(self.words, segment),
            *_notes(self.words, segment),
            *self._chances(number, self.gm_odds),
        ]
        if not parts.narrow(self.sizes.frame):
            blocks.append(self._strip(number))
        has_rulings = bool(segment.complications) or len(segment.failure) > 1
        return card_parts.card(
            self.words, self._name(segment), blocks, self._footer(number, has_rulings)
        )

    def _poster(self, number: int) -> list[Block]:
        sizes, segment = self.sizes, self.track.segments[number - 1]
        kicker = card_parts.kicker(self.words(PLAYERS_SIDE), self._place(number))
        line = card_parts.title_line(sizes, self._name(segment), wording.modifier(segment))
        if scene := self.scenery.picture(segment, sizes.frame):
            return [kicker, card_parts.poster(scene), line]
        return [kicker, parts.on_horizon(line)]

    def players_side(self, number: int, *, is_a_back: bool) -> Sheet:
        """The side with no secrets. A back has no description, since the GM reads that aloud."""
        sizes, segment = self.sizes, self.track.segments[number - 1]
        blocks = self._poster(number)
        if not is_a_back:
            blocks += _story(self.words, segment)
        blocks += [
            *speed_tables.difficulties(sizes.frame, segment, self.track.vehicle),
            *self._chances(number, self.players_odds),
            parts.prose(wording.what_speed_does(self.words, self.scoring), SMALL),
            self._strip(number),
        ]
        foot = self._footer(number, has_rulings=self.scoring == WRITTEN)
        return card_parts.card(self.words, self._name(segment), blocks, foot)

    def spare_side(self, number: int) -> Sheet:
        """The other side of a card that only continues its segment."""
        blocks = [*self._poster(number), self._strip(number)]
        return card_parts.card(self.words, "", blocks, self._footer(number, has_rulings=False))
