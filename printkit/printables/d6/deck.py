"""A track's deck: the sizes that all its cards share, and their fronts and backs in order."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from printkit.document import theme
from printkit.document.layout.measure import TooSmallError
from printkit.document.pages import Page, Sheet, one_sheet
from printkit.document.sizes import Frame
from printkit.games.d6.track import Track
from printkit.printables import parts
from printkit.printables.d6 import card_parts, reference_cards
from printkit.printables.d6.card_parts import CardSizes
from printkit.printables.d6.rollers import Roller, usual
from printkit.printables.d6.scenery import Scenery
from printkit.printables.d6.segment_cards import NamedOdds, SegmentCards
from printkit.printables.d6.settings import PLAYERS
from printkit.words import Words

# Each a scale of type, and the height of a head's picture as a share of the card's.
_ON_A_CARD = ((1, 0.22), (1, 0.17), (0.94, 0.17), (0.88, 0.16), (0.82, 0.15), (0.76, 0.14))
_ON_A_PAGE = ((1.15, 0.26), (1.08, 0.26), (1.08, 0.2), (1, 0.2), (1, 0.12), (0.88, 0.12))
# Headings and gaps can still shrink this far once the text is at its smallest.
_PAST_THE_FLOOR = 0.8

_SideMaker = Callable[[SegmentCards], Sheet]
"""Makes one side of one card, in whichever sizes it is given."""


def _sizes_to_try(frame: Frame) -> list[CardSizes]:
    """From the roomiest to the tightest."""
    steps = _ON_A_CARD if parts.narrow(frame) else _ON_A_PAGE
    tries = [CardSizes(frame, scale, share * frame.height) for scale, share in steps]
    smallest = frame.floor / theme.BODY.size
    for scale in (smallest, smallest * _PAST_THE_FLOOR):
        if scale < tries[-1].scale:
            tries.append(tries[-1]._replace(scale=scale))
    return tries


def _fits(side: _SideMaker, cards: SegmentCards) -> bool:
    return side(cards).single(cards.sizes.frame, [cards.sizes.scale]) is not None


def _can_continue(side: _SideMaker, cards: SegmentCards) -> bool:
    """Whether the side can run on over several cards. A long name in large type may fill each."""
    try:
        card_parts.pages(side(cards), cards.sizes)
    except TooSmallError:
        return False
    return True


@dataclass(frozen=True)
class Deck:
    """Makes the pages of a track's cards, for any size of card."""

    track: Track
    scenery: Scenery
    gm_rollers: Sequence[Roller]
    """With none, the GM's side shows the usual pools."""
    players_rollers: Sequence[Roller]
    scoring: str
    audience: str
    reference: bool

    def _odds(self, words: Words, rollers: Sequence[Roller]) -> NamedOdds:
        return [(each.label(words, self.track), each.odds(self.track)) for each in rollers]

    def _choices(self, frame: Frame) -> list[SegmentCards]:
        """The cards in each set of sizes, from the roomiest to the tightest."""
        tries = _sizes_to_try(frame)
        lowest, _, middle, _, highest = usual(self.track)
        pools = [middle] if tries[0].is_brief else [lowest, middle, highest]
        for_gm = self._odds(frame.words, self.gm_rollers or pools)
        for_players = self._odds(frame.words, self.players_rollers)
        return [
            SegmentCards(self.track, self.scenery, self.scoring, for_gm, for_players, sizes)
            for sizes in tries
        ]

    def _front(self, number: int, cards: SegmentCards) -> Sheet:
        if self.audience == PLAYERS:
            return cards.players_side(number, is_a_back=False)
        return cards.gm_side(number)

    def _back(self, number: int, cards: SegmentCards) -> Sheet:
        return cards.players_side(number, is_a_back=True)

    def _references(self, cards: SegmentCards) -> list[Sheet]:
        if not self.reference:
            return []
        return reference_cards.fronts(cards.sizes, self.track, self.scoring)

    def _reference(self, at: int, cards: SegmentCards) -> Sheet:
        return self._references(cards)[at]

    def _chosen(self, frame: Frame, *segment_sides: Callable[..., Sheet]) -> SegmentCards:
        """The cards in the roomiest sizes that keep each side to one card, where any sizes can."""
        choices = self._choices(frame)
        sides = [partial(side, number) for side in segment_sides for number in self.track.numbers]
        sides += [partial(self._reference, at) for at, _ in enumerate(self._references(choices[0]))]
        for side in sides:
            if _fits(side, choices[0]):
                continue
            is_enough = _fits if _fits(side, choices[-1]) else _can_continue
            while len(choices) > 1 and not is_enough(side, choices[0]):
                del choices[0]
        return choices[0]

    def fronts(self, frame: Frame) -> list[Page]:
        cards = self._chosen(frame, self._front)
        sheets = [self._front(number, cards) for number in self.track.numbers] + self._references(
            cards
        )
        pages = (page for sheet in sheets for page in card_parts.pages(sheet, cards.sizes))
        return one_sheet("cards", pages)

    def two_sided(self, frame: Frame) -> list[Page]:
        """Each card's front, for the GM, and then its back, for the players."""
        cards = self._chosen(frame, self._front, self._back)
        sizes = cards.sizes
        pages: list[Page] = []
        for number in self.track.numbers:
            front, back = self._front(number, cards), self._back(number, cards)
            pages += _in_turn(front, back, partial(cards.spare_side, number), sizes)

        route = self.scenery.strip(frame, sizes.look, 0)
        cover = partial(reference_cards.cover, sizes, self.track, route)
        backs = (reference_cards.your_turn(sizes, self.track, self.scoring), cover())
        for front, back in zip(self._references(cards), backs, strict=False):
            pages += _in_turn(front, back, cover, sizes)
        return one_sheet("cards", pages)


def _in_turn(
    front: Sheet, back: Sheet, spare: Callable[[], Sheet], sizes: CardSizes
) -> Iterator[Page]:
    """Front and back pages in turn. A side that runs out of pages first gets the `spare`."""
    fronts, backs = card_parts.pages(front, sizes), card_parts.pages(back, sizes)
    for front_page, back_page in zip_longest(fronts, backs):
        yield front_page or card_parts.pages(spare(), sizes)[0]
        yield (back_page or card_parts.pages(spare(), sizes)[0])._replace(bookmark="")
