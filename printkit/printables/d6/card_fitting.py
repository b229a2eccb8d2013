"""Chooses the sizes that all the cards of a deck share, and makes their fronts and backs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from printkit.document import theme
from printkit.document.layout.measure import TooSmallError
from printkit.document.pages import Page, PageArt, Sheet, one_sheet
from printkit.document.sizes import Frame
from printkit.printables import parts
from printkit.printables.d6 import card_parts
from printkit.printables.d6.card_parts import CardSizes

# Each a scale of type, and the height of a head's picture as a share of the card's. With the first
# sizes all sections keep their places. The second are for decks too full for that.
_Ladder = Sequence[tuple[float, float]]
_ON_A_CARD: tuple[_Ladder, _Ladder] = (
    ((1.06, 0.3), (1, 0.29), (0.95, 0.29), (0.95, 0.25)),
    ((0.95, 0.25), (0.88, 0.24), (0.82, 0.2)),
)
_ON_A_SMALL_CARD = (
    ((1, 0.28), (0.95, 0.26), (0.88, 0.26), (0.82, 0.24), (0.76, 0.24), (0.7, 0.2)),
    ((0.7, 0.2),),
)
_ON_A_PAGE: tuple[_Ladder, _Ladder] = (
    ((1.3, 0.32), (1.15, 0.3), (1.08, 0.26), (1.08, 0.2)),
    ((1.08, 0.2), (1, 0.2), (1, 0.12), (0.88, 0.12)),
)
_SMALL_CARD_WIDTH = 200
# Headings and gaps can still shrink this far once the text is at its smallest.
_PAST_THE_FLOOR = 0.8
_KEY = "cards"

Side = Callable[[CardSizes], Sheet]
"""Makes one side of one card, in whichever sizes it is given."""


class Card(NamedTuple):
    """One card of a deck. A side with too much text runs on to further cards."""

    front: Side
    back: Side
    spare: Side
    """Fills the other side of such a further card. It must hold no secret."""
    copies: int = 1
    apart: bool = False
    """It has sizes of its own, so that a wordy card does not shrink the type of the rest."""
    back_apart: bool = False
    """Its back has sizes of its own, so that no front can be told from the back's type."""
    back_art: PageArt | None = None
    """Lies behind its back, and runs into any bleed."""


CardMaker = Callable[[Frame], Sequence[Card]]
"""Gives a deck's cards in order, for cards of this frame."""


def _sizes_to_try(frame: Frame) -> list[CardSizes]:
    """From the roomiest to the tightest."""
    roomy, full = _ON_A_CARD if parts.narrow(frame) else _ON_A_PAGE
    if frame.width < _SMALL_CARD_WIDTH:
        roomy, full = _ON_A_SMALL_CARD
    tries = [CardSizes(frame, scale, share * frame.height, strict=True) for scale, share in roomy]
    tries += [CardSizes(frame, scale, share * frame.height) for scale, share in full]
    smallest = frame.floor / theme.CARD_TEXT.size
    for scale in (smallest, smallest * _PAST_THE_FLOOR):
        if scale < tries[-1].scale:
            tries.append(tries[-1]._replace(scale=scale))
    return tries


def _fits(side: Side, sizes: CardSizes) -> bool:
    return side(sizes).single(sizes.frame, [sizes.scale]) is not None


def fits_at(frame: Frame, side: Side, least_scale: float = 0) -> bool:
    """Whether one card holds the side in type of at least this scale."""
    choices = _sizes_to_try(frame)
    large_enough = [sizes for sizes in choices if sizes.scale >= least_scale] or choices[:1]
    return _fits(side, large_enough[-1])


def _can_continue(side: Side, sizes: CardSizes) -> bool:
    """Whether the side can run on over several cards. A long name in large type may fill each."""
    try:
        _pages(side, sizes)
    except TooSmallError:
        return False
    return True


def _chosen(frame: Frame, sides: Iterable[Side]) -> CardSizes:
    """The roomiest sizes that keep each side to one card, where any sizes can."""
    choices = _sizes_to_try(frame)
    for side in sides:
        if _fits(side, choices[0]):
            continue
        is_enough = _fits if _fits(side, choices[-1]) else _can_continue
        while len(choices) > 1 and not is_enough(side, choices[0]):
            del choices[0]
    return choices[0]


def _pages(side: Side, sizes: CardSizes) -> list[Page]:
    return card_parts.pages(side(sizes), sizes)


def _copied(pages: Sequence[Page], copies: int) -> list[Page]:
    """A card's pages so many times, of which only the first has a bookmark."""
    return [*pages, *[page._replace(title="") for page in pages] * (copies - 1)]


def _in_turn(card: Card, sizes: CardSizes) -> Iterator[Page]:
    """Front and back pages in turn. A side that runs out of pages first gets the spare."""

    def as_a_back(side: Side) -> list[Page]:
        return _pages(side, _chosen(sizes.frame, [side]) if card.back_apart else sizes)

    backs = [page._replace(art=card.back_art) for page in as_a_back(card.back)]
    for front, back in zip_longest(_pages(card.front, sizes), backs):
        yield front or as_a_back(card.spare)[0]
        yield (back or as_a_back(card.spare)[0])._replace(title="")


def _front(card: Card, sizes: CardSizes) -> list[Page]:
    return _pages(card.front, sizes)


def _deck(
    cards: Sequence[Card],
    frame: Frame,
    sides: Callable[[Card], Sequence[Side]],
    pages_of: Callable[[Card, CardSizes], Iterable[Page]],
) -> list[Page]:
    """The cards' pages, in the sizes that suit these `sides` of each."""
    shared = _chosen(frame, (side for card in cards if not card.apart for side in sides(card)))
    pages: list[Page] = []
    for card in cards:
        sizes = _chosen(frame, sides(card)) if card.apart else shared
        pages += _copied(list(pages_of(card, sizes)), card.copies)
    return one_sheet(_KEY, pages)


def fronts(make: CardMaker, frame: Frame) -> list[Page]:
    return _deck(make(frame), frame, lambda card: [card.front], _front)


def two_sided(make: CardMaker, frame: Frame) -> list[Page]:
    """Each card's front, and then its back."""

    def sized_together(card: Card) -> list[Side]:
        return [card.front] if card.back_apart else [card.front, card.back]

    return _deck(make(frame), frame, sized_together, _in_turn)
