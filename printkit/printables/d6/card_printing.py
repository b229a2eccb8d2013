"""The options that all decks share, and how their cards go on the paper."""

from contextlib import suppress
from functools import lru_cache, partial
from typing import Annotated, Any

from printkit.declare.input_field import InputField
from printkit.declare.parameters import Ask
from printkit.document.jobs import Job, Target
from printkit.document.layout.measure import TooSmallError
from printkit.document.pages import Document, Page
from printkit.document.sizes import CARDS, EDGE, Frame, parse_margin, parse_size
from printkit.errors import blaming, note, refusal
from printkit.impose import atlas, cutting, sides
from printkit.printables.d6 import card_fitting
from printkit.printables.d6.card_fitting import CardMaker
from printkit.words import Phrase

SHEET, PAGES, ATLAS = LAYOUTS = ("sheet", "pages", "atlas")
USUAL_SIZE = "3.5x5"
NO_BACKS = cutting.BACKS[0]

CardSize = Annotated[
    str,
    Ask(
        f"{', '.join(CARDS)}, or such as 70x100mm.",
        "NAME|WxH",
        suggestions=CARDS,
        in_zines=False,
        label="Card size",
        names={id: f"{id.capitalize()} ({size})" for id, size in CARDS.items()},
        hint="",
        common=True,
    ),
]
CardLayout = Annotated[
    str | None,
    Ask(
        "A grid to cut up, a card to a page, or one PNG for a virtual tabletop.",
        choices=LAYOUTS,
        usual=f"{SHEET}; PNG: {PAGES}",
        names={
            "": "Automatic",
            SHEET: "A grid to cut up",
            PAGES: "A card to a page",
            ATLAS: "One picture for a virtual tabletop",
        },
        hint="Automatic is a grid, but a PNG for each card.",
        in_zines=False,
    ),
]


def backs_option(help: str, hint: str) -> InputField:
    """The option that gives cards backs, and says how those are printed."""
    names = {
        **{flip: f"Two-sided, {flip} flip" for flip in sides.FLIPS},
        cutting.FOLD: "One-sided, to fold over",
    }
    return Ask(help, choices=cutting.BACKS, in_zines=False, names=names, hint=hint, common=True)


PlayersBacks = Annotated[
    str,
    backs_option(
        "The players' side, by duplex or to fold over.", "The players’ side of each card."
    ),
]


def _check_atlas(target: Target, bleed: float) -> None:
    if target.format != "png":
        raise refusal("{layout:atlas} is a picture.", "Write it as PNG.", field="layout")
    if bleed or target.given_margin is not None:
        raise refusal(
            "An atlas is not printed, so it has no {bleed} or {margin}.",
            "Leave them out.",
            field="bleed" if bleed else "margin",
        )


class CardPrinting:
    """How a deck is to be printed. Making one checks the options."""

    def __init__(
        self, size: str, layout: str | None, backs: str, bleed: str | None, back_offset: str | None
    ) -> None:
        with blaming("size"):
            self._size = parse_size("card size", size, CARDS)
        with blaming("bleed"):
            self._bleed = parse_margin("The bleed", bleed, cutting.MAX_BLEED)
        with blaming("back_offset"):
            self._offset = sides.parse_offset(back_offset)
        self._layout, self._backs = layout, backs
        self._flip = backs if backs in sides.FLIPS else None
        self._needs_a_sheet = bool(back_offset) or backs == cutting.FOLD
        self.has_backs = backs != NO_BACKS
        self._pages = lru_cache(maxsize=1)(self._fitted)
        """Keeps the last layout, which a PDF and its HTML share."""
        if back_offset and not self._flip:
            raise refusal(
                "{back_offset} moves duplex backs.",
                "Add {backs:long-edge} or {backs:short-edge}, or leave it out.",
                field="back_offset",
            )

    def _layout_for(self, target: Target) -> str:
        layout = self._layout or (PAGES if target.format == "png" else SHEET)
        if layout != SHEET and self._needs_a_sheet:
            raise refusal(
                "{back_offset} and {backs:fold} need cards on a sheet.",
                "Use {layout:sheet}.",
                field="layout",
            )
        if layout == ATLAS:
            _check_atlas(target, self._bleed)
        elif layout == PAGES and self._bleed:
            target.refuse_margin()
        return layout

    def _fitted(self, cards: CardMaker, frame: Frame) -> list[Page]:
        return (card_fitting.two_sided if self.has_backs else card_fitting.fronts)(cards, frame)

    def _in_large_print(self, cards: CardMaker, frame: Frame, target: Target) -> list[Page]:
        """The cards at their own size if each holds its words, and else each a whole page."""
        with suppress(TooSmallError):
            pages = self._pages(cards, frame)
            wanted = sum(card.copies for card in cards(frame)) * (2 if self.has_backs else 1)
            if len(pages) == wanted and not any(page.box().cramped for page in pages):
                return pages
        if frame.size.width >= target.paper.width:
            return self._pages(cards, frame)
        note(f"Large print does not fit cards of {frame.size}, so each is a whole page.")
        return self._pages(cards, Frame.of(target.paper, target.theme, target.margin))

    def _arrange(self, title: Phrase, cards: CardMaker, target: Target) -> Document:
        layout = self._layout_for(target)
        # Only a card that is a page of its own has the paper's edges.
        frame = Frame.of(self._size, target.theme, target.margin if layout == PAGES else EDGE)
        if target.theme.large_print:
            pages = self._in_large_print(cards, frame, target)
        else:
            pages = self._pages(cards, frame)
        size, count = pages[0].frame.size, len(pages) // 2 if self.has_backs else len(pages)
        most_pixels = None
        if layout == ATLAS:
            grid = atlas.Atlas.of(count, size, self.has_backs)
            note(grid.advice())
            plan, most_pixels = grid.plan(), atlas.MOST_PIXELS
        elif layout == PAGES:
            plan = cutting.shop_pages(len(pages), size, self._bleed)
        elif size != self._size:
            plan = sides.two_sided(size, self._offset, len(pages), self._flip or "")
        else:
            plan = cutting.card_sheets(count, size, target, self._backs, self._bleed, self._offset)
        return Document(
            target.theme.words(title),
            size,
            lambda: pages,
            target.theme,
            plan,
            None if layout == ATLAS else self._flip,
            most_pixels=most_pixels,
        )

    def job(self, title: Phrase, name: str, cards: CardMaker, **facts: Any) -> Job:
        """The job that prints these cards. `facts` are any more of Job's attributes."""
        return Job(
            title,
            name,
            partial(card_fitting.fronts, cards),
            arrange=partial(self._arrange, title, cards),
            usual_format="png" if self._layout == ATLAS else None,
            **facts,
        )
