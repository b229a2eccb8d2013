"""A section of the campaign, fitted to its page, and the sections together as one game."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from printkit.document.layout.blocks import Block
from printkit.document.pages import Page, Sheet, one_sheet, playable
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.games.scrib_doon.campaign.races import Heat
from printkit.printables import parts

SCALES = (1.12, 1.06, 1, 0.94, 0.88, 0.82)
_GAP = 5


class Section(NamedTuple):
    """What goes on one page, where the paper and the wording allow."""

    name: str
    title: str
    blocks: Sequence[Block]
    facing: bool = False
    scales: Sequence[float] = SCALES
    rulings: bool = False
    """It has a dagger to explain."""

    def pages(self, frame: Frame) -> list[Page]:
        footer = parts.footer(frame, "", rulings=self.rulings)
        sheet = Sheet(self.title, self.blocks, footer, gap=_GAP, ruled=False)
        first, *rest = (
            page._replace(body=replace(page.body, key=self.name))
            for page in sheet.fit(frame, self.scales)
        )
        # In large print a race takes more than a spread.
        return [first._replace(facing=self.facing and not frame.theme.large_print), *rest]


def as_game(pages: Sequence[Page], opener: Heat) -> list[Page]:
    """The pages as one sheet, whose formulas run from the first race to the ending."""

    def play() -> Play:
        from printkit.printables.campaign import campaign_sums

        return campaign_sums.campaign(opener.seed, opener.in_pocket)

    return one_sheet("campaign", playable(pages, play))
