"""How both overviews of a track are paged: a stretch of the route at a time, under one title."""

from collections.abc import Callable
from typing import NamedTuple

from printkit.document import theme
from printkit.document.layout.blocks import Block, Text
from printkit.document.pages import Page, Sheet, one_sheet
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.games.d6.track import Track
from printkit.printables import parts
from printkit.printables.d6 import wording
from printkit.printables.d6.scenery import Scenery
from printkit.words import Phrase


class RoutePages(NamedTuple):
    """What sets one kind of overview apart."""

    key: str
    kind: Phrase
    """Stands over the title."""
    title: Phrase
    """Has a place for the {track}."""
    gap: float

    def sheet(
        self,
        frame: Frame,
        track: Track,
        before: int,
        blocks: list[Block],
        rulings: bool = False,
        label: str = "",
    ) -> Sheet:
        """One stretch's blocks, under the masthead or, with pages `before` it, a running head."""
        words = frame.words
        name, location = words.content(track.name), words.content(track.location)
        again = parts.continued(words, name)
        foot = parts.footer(frame, wording.credit(words, track), label, rulings=rulings)
        if before:
            return Sheet("", [again(before + 1), *blocks], foot, again, self.gap)

        # The masthead has no scene, since the map is the page's picture.
        kicker = wording.kicker(words, words(self.kind))
        badge = wording.segments_badge(words, track)
        head: list[Block] = [parts.masthead(frame, kicker, name, *badge, flavor=location)]
        if track.description:
            style = theme.BRIEF_STORY if parts.wide(frame) else theme.STORY
            head.append(Text(words.content(track.description), style))
        title = Phrase(self.title.source, track=Phrase.content(isolated(track.name)))
        return Sheet(title, [*head, *blocks], foot, again, self.gap)

    def pages(
        self, frame: Frame, scenery: Scenery, stretch: Callable[[Frame, range, int], list[Page]]
    ) -> list[Page]:
        """All of them. `stretch` pages some segments, given how many pages come before."""
        found: list[Page] = []
        for numbers in scenery.stretches(frame):
            found += stretch(frame, numbers, len(found))
        return one_sheet(self.key, found)
