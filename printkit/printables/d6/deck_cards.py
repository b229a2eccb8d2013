"""The fronts and backs of a user's own cards."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from msgspec.structs import replace

from printkit.art import figure, illustration
from printkit.art.segment_scenes import Scene
from printkit.document import theme
from printkit.document.drawing.figures import Figure, Group, Lettering
from printkit.document.drawing.marks import Mark, Rect
from printkit.document.drawing.paths import Matrix
from printkit.document.layout.blocks import SPRING, Align, Block, Drawing, Stack, Text
from printkit.document.layout.engine import lay
from printkit.document.pages import PageArt, Sheet
from printkit.document.sizes import Frame
from printkit.document.theme import BLURB, Look
from printkit.errors import note
from printkit.inputs.deck import DeckRow
from printkit.inputs.pictures.segment_picture import SCENE_IDS
from printkit.printables import parts
from printkit.printables.d6 import card_parts
from printkit.printables.d6.card_fitting import Card, fits_at
from printkit.printables.d6.card_parts import CardSizes
from printkit.printables.zine.full_page_pictures import FullPicture
from printkit.user_pictures import picture_figure

# The shares of a card's height that are kept for its title and text, at least and at most.
_LEAST_SLOT, _LARGEST_SLOT = 0.36, 0.6
# A card that needs smaller type than this gets it alone.
_LEAST_SHARED_SCALE = 0.88
_BETWEEN_PARAGRAPHS = 4
_LONGEST_LABEL = 30
_CHECK_SIDE = 7
_CHECK_ROWS = 2
_EMOJI_BOX, _EMOJI_SIZE, _EMOJI_BASELINE = 100, 68, 76


def _checks(width: float, height: float, look: Look) -> Iterator[Mark]:
    """A band of a checkered flag."""
    side = height / _CHECK_ROWS
    count = round(width / side)
    for column in range(count):
        top = side * (column % _CHECK_ROWS)
        yield Rect(column * width / count, top, width / count, side, weight=0, fill=theme.ACCENT)


_FLAG = Drawing("", _checks, _CHECK_ROWS * _CHECK_SIDE)


def _emoji(emoji: str) -> Figure:
    lettering = Lettering(emoji, _EMOJI_SIZE, centered=True)
    placed = Group((lettering,), Matrix.placing(_EMOJI_BOX / 2, _EMOJI_BASELINE))
    return Figure(_EMOJI_BOX, _EMOJI_BOX, emoji, (placed,))


def _paragraphs(text: str, align: Align = "left") -> tuple[Block, ...]:
    from printkit.markdown import emphasis

    return tuple(Text(spans, BLURB, align) for spans in emphasis.paragraphs(text))


def _is_a_label(text: str) -> bool:
    """Whether a back's text is a few plain words, which are then set as large as a title."""
    return len(text) <= _LONGEST_LABEL and not set(text) & set("*_\\<\n")


class DeckCards:
    """Makes the cards of a deck's table.

    It reads the picture files at once, so that a bad one stops the job before it starts.
    """

    def __init__(self, name: str, rows: Sequence[DeckRow], has_backs: bool) -> None:
        self._name, self._rows, self._has_backs = name, rows, has_backs
        named = dict.fromkeys(each for row in rows for each in (row.picture, row.back))
        self.files = {each: picture_figure(each) for each in named if isinstance(each, Path)}
        self._texts = {row: _paragraphs(row.text) for row in rows}

    def _scene(self, picture: str | Path, frame: Frame) -> Scene | None:
        if isinstance(picture, Path):
            return Scene(self.files[picture], may_crop=False)
        if picture in SCENE_IDS:
            return Scene(figure(f"segments/{picture}")) if frame.theme.scenes else None
        return Scene(_emoji(picture), may_crop=False) if picture else None

    def _words(self, row: DeckRow, sizes: CardSizes) -> Stack:
        return Stack((Text(row.title, sizes.title), *self._texts[row]), _BETWEEN_PARAGRAPHS)

    def _slot(self, sizes: CardSizes) -> float:
        """The height that every card keeps under its picture, so that all horizons are level."""
        frame = sizes.frame
        blocks = (self._words(row, sizes) for row in self._rows if row.picture)
        heights = [lay(block, frame.width, sizes.look).height for block in blocks]
        usual = [height for height in heights if height <= _LARGEST_SLOT * frame.height]
        return max([_LEAST_SLOT * frame.height, *usual])

    def _sheet(self, sizes: CardSizes, title: str, blocks: list[Block]) -> Sheet:
        return replace(card_parts.card(sizes.frame.words, title, blocks, _FLAG), ruled=False)

    def _front(self, row: DeckRow, slot: float, sizes: CardSizes) -> Sheet:
        label = card_parts.tab(sizes, row.kind)
        words = self._words(row, sizes)
        if scene := self._scene(row.picture, sizes.frame):
            blocks = [label, card_parts.poster(scene, sizes.picture), replace(words, height=slot)]
        else:
            title, *text = words.children
            blocks = [label, SPRING, title, parts.HORIZON, *text, SPRING, SPRING]
        return self._sheet(sizes, row.title, blocks)

    def _back_art(self, back: str | Path, frame: Frame) -> PageArt | None:
        """A back's picture, if it has about the card's shape and so can fill it."""
        if not isinstance(back, Path):
            return None
        picture = FullPicture(self.files[back], crop=None, ground=theme.PAPER)
        return picture.behind() if picture.is_cropped_on(frame.size) else None

    def _back(self, back: str | Path, sizes: CardSizes) -> Sheet:
        """A back, which says nothing of the front but what the row gives for it."""
        if self._back_art(back, sizes.frame):
            return Sheet(self._name, [SPRING], ruled=False)
        if isinstance(back, Path):
            picture = illustration(self.files[back], sizes.picture, grow=1)
            return Sheet(self._name, [picture], ruled=False)
        if back and not _is_a_label(back):
            middle = _paragraphs(back, "center")
        else:
            middle = (Text(back or self._name, theme.TITLE, "center"),)
        return self._sheet(sizes, self._name, [_FLAG, SPRING, *middle, SPRING])

    def cards(self, frame: Frame) -> list[Card]:
        slot = cache(self._slot)

        def front(row: DeckRow, sizes: CardSizes) -> Sheet:
            return self._front(row, slot(sizes), sizes)

        def card(row: DeckRow) -> Card:
            face, back = partial(front, row), partial(self._back, row.back)
            is_wordy = not fits_at(frame, face, _LEAST_SHARED_SCALE)
            front_runs_on = is_wordy and not fits_at(frame, face)
            back_runs_on = self._has_backs and not fits_at(frame, back)
            # Large print tries these cards only to see whether it needs whole pages.
            if (front_runs_on or back_runs_on) and not frame.theme.large_print:
                note(
                    f"The card {row.title!r} has too much text, and continues on another. "
                    "To shuffle it, shorten it or choose larger cards."
                )
            plain, art = partial(self._back, ""), self._back_art(row.back, frame)
            return Card(
                face, back, plain, row.copies, apart=is_wordy, back_apart=True, back_art=art
            )

        return [card(row) for row in self._rows]
