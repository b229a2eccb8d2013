"""The players' overview: a track's map and descriptions, with nothing that the GM keeps back."""

from dataclasses import dataclass, replace

from printkit.art.segment_scenes import standing
from printkit.document import theme
from printkit.document.layout.blocks import NATURAL, SHARE, Block, Row, Stack, Text
from printkit.document.layout.engine import lay
from printkit.document.pages import Page, Sheet, one_sheet, scales
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.games.d6.track import Track
from printkit.printables import parts
from printkit.printables.d6 import wording
from printkit.printables.d6.card_parts import on_horizon
from printkit.printables.d6.scenery import Scenery

_NARROWEST_ENTRY = 160
_UNDER_A_MAP = 84
# Of the page's height, where the pictures are all the art that it has.
_LARGE_PICTURE = 0.17
# A row of entries cannot be split, so it may take only this share of a page.
_TALLEST_ROW = 0.4
_LARGE_ACROSS = 2
_GAP = 10


@dataclass(frozen=True)
class Handout:
    track: Track
    scenery: Scenery
    illustrated: bool = True

    def _words(self, number: int) -> list[Block]:
        segment = self.track.segments[number - 1]
        title = (Text(str(number), theme.COUNT), Text(segment.name, theme.SECTION))
        blocks: list[Block] = [Row(title, (NATURAL, SHARE), 5, joined=True)]
        if segment.description:
            blocks.append(Text(segment.description, theme.QUOTE))
        return blocks

    def _has_own_pictures(self, frame: Frame) -> bool:
        """On a long track's route the pictures stand by the road instead."""
        if parts.narrow(frame) or not self.illustrated:
            return False
        return self.scenery.is_short(frame) or self.scenery.map(frame) is not None

    def _entry(self, frame: Frame, number: int) -> Block:
        scene = self.scenery.picture(self.track.segments[number - 1], frame)
        if not scene or not self._has_own_pictures(frame):
            return Stack(tuple(self._words(number)), 2)
        height = _UNDER_A_MAP if self.scenery.map(frame) else frame.height * _LARGE_PICTURE
        return Stack((on_horizon(standing(scene, height)), *self._words(number)), 3)

    def _entries(self, frame: Frame, numbers: range) -> list[Block]:
        """Side by side, or one under another where they are long."""
        look, most = frame.look(scales(frame)[0]), frame.fit(_NARROWEST_ENTRY)
        if self._has_own_pictures(frame) and not self.scenery.map(frame):
            most = min(most, _LARGE_ACROSS)
        fullest = min(range(most, 1, -1), key=lambda count: -len(numbers) % count, default=1)
        across = min(fullest, len(numbers))
        blocks: list[Block] = []
        for start in range(0, len(numbers), across):
            entries = [self._entry(frame, number) for number in numbers[start : start + across]]
            row = Row((*entries, *[parts.NOTHING] * (across - len(entries))), gap=2 * theme.GAP)
            is_low = lay(row, frame.width, look).height <= frame.height * _TALLEST_ROW
            blocks += [row] if is_low else entries
        return blocks

    def _stretch(self, frame: Frame, numbers: range, pages_before: int) -> list[Page]:
        track = self.track
        again = parts.continued(frame.words, track.name)
        route = self.scenery.map_or_route(frame, numbers)
        if self._has_own_pictures(frame) and not self.scenery.map(frame):
            route = self.scenery.one_lane(frame)
        blocks = [route, *self._entries(frame, numbers)]
        foot = parts.footer(frame, wording.credit(track))
        if pages_before:
            return Sheet("", [again(pages_before + 1), *blocks], foot, again, _GAP).fit(frame)
        head = track_head(frame, track, "Players’ guide")
        title = f"{isolated(track.name)}: players’ guide"
        return Sheet(title, [*head, *blocks], foot, again, _GAP).fit(frame)

    def _pages(self, frame: Frame) -> list[Page]:
        found: list[Page] = []
        for numbers in self.scenery.stretches(frame):
            found += self._stretch(frame, numbers, len(found))
        return one_sheet("handout", found)

    def pages(self, frame: Frame) -> list[Page]:
        """With a picture over each description, unless that takes a page more."""
        pages = self._pages(frame)
        if len(pages) == 1 or not self._has_own_pictures(frame):
            return pages
        return min(pages, replace(self, illustrated=False)._pages(frame), key=len)


def track_head(frame: Frame, track: Track, kind: str) -> list[Block]:
    """It has no scene, since the map is the page's picture."""
    count, unit = str(len(track.segments)), wording.segments_unit(track)
    kicker = f"{wording.GAME} · {kind}"
    blocks: list[Block] = [
        parts.masthead(frame, kicker, track.name, count, unit, flavor=track.location)
    ]
    if track.description:
        blocks.append(Text(track.description, theme.STORY))
    return blocks
