"""The deck printable: cards from a table of the user's own."""

from pathlib import Path
from typing import Annotated

from printkit.declare.parameters import Ask, FilePath
from printkit.document.assets import TEMPLATES
from printkit.document.jobs import Job
from printkit.errors import note
from printkit.inputs.deck import read_deck
from printkit.inputs.text import SHEET_SUFFIXES
from printkit.inputs.track import name_from_file
from printkit.printables.d6.card_printing import (
    NO_BACKS,
    USUAL_SIZE,
    CardLayout,
    CardPrinting,
    CardSize,
    backs_option,
)
from printkit.printables.d6.deck_cards import DeckCards
from printkit.printables.declaration import (
    BackOffset,
    Bleed,
    Encoding,
    Kit,
    Sample,
    Shelf,
    printable,
)
from printkit.words import Phrase

_STARTER = TEMPLATES / "starters" / "deck.csv"

_File = Annotated[
    FilePath,
    Ask(
        "A table with the columns title, text, picture, copies, back and kind.",
        is_argument=True,
        label="Table of cards",
        holds=("deck",),
        suffixes=SHEET_SUFFIXES,
    ),
]
_Backs = Annotated[
    str,
    backs_option(
        "Print backs, by duplex or to fold over.", "Each card’s own back, or the deck’s name."
    ),
]


def _samples(kit: Kit) -> list[Sample]:
    return [Sample("deck", Phrase("An example deck of your own"), deck(_STARTER))]


@printable(Shelf.D6, samples=_samples, own_layout=True, title="Your own cards")
def deck(
    file: _File,
    *,
    size: CardSize = USUAL_SIZE,
    layout: CardLayout = None,
    backs: _Backs = NO_BACKS,
    bleed: Bleed = None,
    back_offset: BackOffset = None,
    encoding: Encoding = None,
) -> Job:
    """Cards from any table: events, gear, complications."""
    path = Path(file)
    rows = read_deck(path, encoding=encoding)
    printing = CardPrinting(size, layout, backs, bleed, back_offset)
    if not printing.has_backs and any(row.back for row in rows):
        note(f"{path}: the back column prints only on two-sided or folded cards. Ask for backs.")
    name = name_from_file(path) or path.name
    cards = DeckCards(name, rows, printing.has_backs)
    return printing.job(
        Phrase("{deck}: cards", deck=name),
        f"deck {path.stem}",
        cards.cards,
        sources=(path, *cards.files),
    )
