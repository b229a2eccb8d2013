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
from printkit.document.text.direction import isolated
from printkit.document.theme import FINE, LABEL, SMALL, STORY
from printkit.games.d6.pool import COMPLICATION
from printkit.games.d6.track import Segment, Track, TrackOdds, is_checked_first
from printkit.games.d6.vehicles import WRITTEN, WRONG_SKILL
from printkit.games.dice import signed
from printkit.printables import parts
from printkit.printables.d6 import card_parts, speed_tables, wording
from printkit.printables.d6.card_parts import GM_SIDE, PLAYERS_SIDE, Setting
from printkit.printables.d6.scenery import Scenery
from printkit.words import ENGLISH

Odds = Sequence[tuple[str, TrackOdds]]
"""Each roller's name and chances."""

# The shares of a card's width that the picture in its head may take.
_NARROWEST_PICTURE, _WIDEST_PICTURE = 0.27, 0.58
_BESIDE_TITLE = 6


def _outcomes(heading: str, when: str, outcomes: Sequence[str]) -> list[Block]:
    """A heading, what to check first, and the rest numbered to roll for."""
    if not outcomes:
        return []
    head = Row((Text(heading, theme.HEADING), Text(when, FINE, "right")), (NATURAL, SHARE), align=1)
    first = [Text((parts.bold(each),)) for each in outcomes if is_checked_first(each)]
    rest = [Text(each) for each in outcomes if not is_checked_first(each)]
    listed = [Stack(parts.listing(rest, numbered=True).children, 1)] if len(rest) > 1 else rest
    return [Stack((head, *first, *listed), 1, grow=card_parts.SPREAD)]


def _failure(segment: Segment) -> list[Block]:
    when = "the roll falls short"
    if len(segment.failure) > 1:
        when = wording.ruled("the roll falls short: pick or roll one")
    return _outcomes("Failure", when, segment.failure)


def _complications(segment: Segment) -> list[Block]:
    when = f"Wild Die shows {COMPLICATION}"
    if len(segment.complications) > 1:
        when = f"Wild Die {COMPLICATION}: pick or roll one"
    return _outcomes("Complications", wording.ruled(when), segment.complications)


def _notes(segment: Segment) -> list[Block]:
    if not segment.notes:
        return []
    heading = Text(wording.NOTES, theme.HEADING)
    return [Stack((heading, Text(segment.notes)), 1, grow=card_parts.SPREAD)]


def _story(segment: Segment) -> list[Block]:
    return [Text(segment.description, STORY)] if segment.description else []


@dataclass(frozen=True)
class SegmentCards:
    track: Track
    scenery: Scenery
    scoring: str
    gm_odds: Odds
    players_odds: Odds
    setting: Setting

    def _place(self, number: int) -> str:
        return f"{number} of {len(self.track.segments)}"

    def _next(self, number: int) -> str:
        if number == len(self.track.segments):
            return "Finish line"
        return f"Next: {isolated(self.track.segments[number].name)}"

    def _vehicle(self) -> str:
        vehicle = self.track.vehicle
        name = f"{isolated(self.track.name)} · {wording.vehicle_name(vehicle)}"
        return f"{name} · wrong skill {signed(WRONG_SKILL)}" if vehicle.own_skill else name

    def _footer(self, number: int, has_rulings: bool) -> Block:
        if self.setting.is_brief:
            return card_parts.footer(self._vehicle(), ENGLISH(parts.RULINGS) if has_rulings else "")
        going_on = card_parts.footer(
            self._next(number), ENGLISH(parts.RULINGS) if has_rulings else ""
        )
        return Stack((going_on, Text(self._vehicle(), FINE)), 0)

    def _strip(self, number: int) -> Block:
        return self.scenery.strip(self.setting.frame, self.setting.look, number)

    def _chances(self, number: int, odds: Odds) -> list[Block]:
        if not odds:
            return []
        rows = [(name, each.segments[number - 1]) for name, each in odds]
        frame, vehicle = self.setting.frame, self.track.vehicle
        return [*speed_tables.chances(frame, vehicle, "Pass chance", rows, FINE)]

    @cached_property
    def _picture_width(self) -> float:
        """What the deck's names leave, but for those that are so long that they have to wrap."""
        setting, width = self.setting, self.setting.frame.width
        widest = min(setting.picture * ASPECT, width * _WIDEST_PICTURE)
        if not parts.narrow(setting.frame):
            return widest
        titles = (Text(segment.name, setting.title) for segment in self.track.segments)
        rooms = (width - measure.natural(each, setting.look) - _BESIDE_TITLE for each in titles)
        return min([widest, *(room for room in rooms if room >= width * _NARROWEST_PICTURE)])

    def _goes_by_picture(self, *blocks: Block) -> bool:
        room = self.setting.frame.width - self._picture_width - _BESIDE_TITLE
        return lay(Stack(blocks, 0), room, self.setting.look).height <= self.setting.picture

    def _gm_head(self, number: int) -> list[Block]:
        """With the words to read aloud, which a large page sets beside the picture."""
        setting, segment = self.setting, self.track.segments[number - 1]
        kicker = Text(f"{GM_SIDE} · {self._place(number)}", LABEL)
        scene = self.scenery.picture(segment, setting.frame)
        if not scene:
            line = card_parts.title_line(setting, segment.name, wording.modifier(segment))
            return [card_parts.on_horizon(Stack((kicker, line), 1)), *_story(segment)]

        title = Text(segment.name, setting.title)
        badge = Text(wording.modifier(segment), setting.badge)

        def by_picture(*blocks: Block) -> Block:
            left = Stack((*blocks, SPRING, badge), 0, grow=1)
            row = card_parts.beside(setting, left, scene, self._picture_width)
            return card_parts.on_horizon(row)

        if parts.narrow(setting.frame) and self._goes_by_picture(title):
            return [by_picture(kicker, title), *_story(segment)]
        top = Stack((kicker, title), 1)
        if not parts.narrow(setting.frame) and self._goes_by_picture(*_story(segment), badge):
            return [top, by_picture(*_story(segment))]
        return [top, by_picture(), *_story(segment)]

    def gm_side(self, number: int) -> Sheet:
        segment = self.track.segments[number - 1]
        blocks = [
            *self._gm_head(number),
            *speed_tables.difficulties(self.setting.frame, segment, self.track.vehicle),
            *_failure(segment),
            *_complications(segment),
            *_notes(segment),
            *self._chances(number, self.gm_odds),
        ]
        if not parts.narrow(self.setting.frame):
            blocks.append(self._strip(number))
        has_rulings = bool(segment.complications) or len(segment.failure) > 1
        return card_parts.card(segment.name, blocks, self._footer(number, has_rulings))

    def _poster(self, number: int) -> list[Block]:
        setting, segment = self.setting, self.track.segments[number - 1]
        kicker = card_parts.kicker(PLAYERS_SIDE, self._place(number))
        line = card_parts.title_line(setting, segment.name, wording.modifier(segment))
        if scene := self.scenery.picture(segment, setting.frame):
            return [kicker, card_parts.poster(scene), line]
        return [kicker, card_parts.on_horizon(line)]

    def players_side(self, number: int, *, is_a_back: bool) -> Sheet:
        """A back leaves the description to the front, from which the GM reads it aloud."""
        setting, segment = self.setting, self.track.segments[number - 1]
        blocks = self._poster(number)
        if not is_a_back:
            blocks += _story(segment)
        blocks += [
            *speed_tables.difficulties(setting.frame, segment, self.track.vehicle),
            *self._chances(number, self.players_odds),
            parts.prose(wording.what_speed_does(self.scoring), SMALL),
            self._strip(number),
        ]
        foot = self._footer(number, has_rulings=self.scoring == WRITTEN)
        return card_parts.card(segment.name, blocks, foot)

    def spare_side(self, number: int) -> Sheet:
        """For the other side of a card that only continues its segment."""
        blocks = [*self._poster(number), self._strip(number)]
        return card_parts.card("", blocks, self._footer(number, has_rulings=False))
