"""The players' overview: a track's map and descriptions, with nothing that the GM keeps back."""

from dataclasses import dataclass, replace

from printkit.art.segment_scenes import standing
from printkit.document import theme
from printkit.document.layout.blocks import NATURAL, SHARE, Block, Row, Stack, Text
from printkit.document.layout.engine import lay
from printkit.document.pages import Page, scales
from printkit.document.sizes import Frame
from printkit.games.d6.track import Track
from printkit.printables import parts
from printkit.printables.d6.route_pages import RoutePages
from printkit.printables.d6.scenery import Scenery
from printkit.printables.parts import on_horizon
from printkit.words import Phrase, Words

_NARROWEST_ENTRY = 160
_UNDER_A_MAP = 84
# A row of entries cannot be split, so it may take only this share of a page.
_TALLEST_ROW = 0.4
TITLE = Phrase("{track}: players’ guide")
_PAGING = RoutePages("handout", Phrase("Players’ guide"), TITLE, gap=10)


@dataclass(frozen=True)
class Handout:
    """Makes the pages of the players' overview."""

    track: Track
    scenery: Scenery
    illustrated: bool = True

    def _text(self, words: Words, number: int) -> list[Block]:
        segment = self.track.segments[number - 1]
        title = (Text(str(number), theme.COUNT), Text(words.content(segment.name), theme.SECTION))
        blocks: list[Block] = [Row(title, (NATURAL, SHARE), 5, joined=True)]
        if segment.description:
            blocks.append(Text(words.content(segment.description), theme.QUOTE))
        return blocks

    def _has_own_pictures(self, frame: Frame) -> bool:
        """Whether each entry has its picture. Only a built-in map does not show them itself."""
        return self.illustrated and not parts.narrow(frame) and self.scenery.map(frame) is not None

    def _entry(self, frame: Frame, number: int) -> Block:
        scene = self.scenery.picture(self.track.segments[number - 1], frame)
        if not scene or not self._has_own_pictures(frame):
            return Stack(tuple(self._text(frame.words, number)), 2)
        picture = on_horizon(standing(scene, _UNDER_A_MAP))
        return Stack((picture, *self._text(frame.words, number)), 3)

    def _entries(self, frame: Frame, numbers: range) -> list[Block]:
        """The segments' entries side by side, or one under another where they are long."""
        look, most = frame.look(scales(frame)[0]), frame.fit(_NARROWEST_ENTRY)
        # The number of columns that leaves the fewest gaps in the last row.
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
        route = self.scenery.map_or_route(frame, numbers, large=not parts.narrow(frame))
        blocks = [route, *self._entries(frame, numbers)]
        return _PAGING.sheet(frame, self.track, pages_before, blocks).fit(frame)

    def _pages(self, frame: Frame) -> list[Page]:
        return _PAGING.pages(frame, self.scenery, self._stretch)

    def pages(self, frame: Frame) -> list[Page]:
        """The pages, with a picture over each description, unless that takes a page more."""
        pages = self._pages(frame)
        if len(pages) == 1 or not self._has_own_pictures(frame):
            return pages
        return min(pages, replace(self, illustrated=False)._pages(frame), key=len)
