"""A deck's table: a card for each row."""

import re
from functools import cache, partial
from os import PathLike
from pathlib import Path, PurePath
from typing import NamedTuple

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems
from printkit.errors import within
from printkit.inputs.folder import Folder
from printkit.inputs.pictures.segment_picture import SCENE_IDS, readable_picture
from printkit.inputs.tables.reader import read_table
from printkit.inputs.text import PICTURE_SUFFIXES

MAX_ROWS = 500
MAX_COPIES = 100
MAX_CARDS = 1000
MAX_LINES = 200
LINE_BREAK = re.compile(r"\r\n?|\n|<br ?/?>", re.IGNORECASE)


class DeckRow(NamedTuple):
    """One card, as its row gives it."""

    title: str
    text: str = ""
    picture: str | Path = ""
    """A built-in scene's id, one emoji, or a file."""
    copies: int = 1
    back: str | Path = ""
    """A text, or a picture's file."""
    kind: str = ""


def _card_text(cell: str) -> str:
    typed = fields.text(cell)
    within("A card's number of lines", len(LINE_BREAK.split(typed)), 1, MAX_LINES)
    return typed


def _back(cell: str, folder: Folder) -> str | Path:
    typed = _card_text(cell)
    is_a_file = PurePath(typed).suffix.casefold() in PICTURE_SUFFIXES
    return readable_picture(typed, folder) if is_a_file else typed


def deck_columns(path: Path | None = None) -> tuple[InputField, ...]:
    """The columns of the deck file at `path`."""
    folder = Folder(path.parent if path else Path(), "deck")
    return (
        InputField(
            "title",
            fields.name,
            required=True,
            aliases=("card title", "card name", "name", "card"),
            short=True,
        ),
        InputField(
            "text",
            _card_text,
            aliases=("card text", "description", "effect", "body"),
            shown_as="prose",
            help="Write **bold** and *italic*. A new line is a new line on the card.",
        ),
        InputField(
            "picture",
            cache(partial(readable_picture, folder=folder)),
            aliases=("image", "art"),
            shown_as="picture",
            suggestions=SCENE_IDS,
            figures="segments",
            emoji=True,
            usual="None",
        ),
        InputField(
            "copies",
            fields.Number(0, MAX_COPIES),
            aliases=("quantity", "qty", "count"),
            usual=1,
            help="0 leaves the card out.",
            short=True,
        ),
        InputField(
            "back",
            cache(partial(_back, folder=folder)),
            aliases=("card back", "back text"),
            shown_as="prose",
            usual="The deck’s name",
            help="A text or a picture’s file, for a deck that is printed with backs.",
        ),
        InputField(
            "kind",
            fields.name,
            aliases=("type", "card type", "category"),
            help="A label, such as Event or Gear.",
            short=True,
            in_summary=True,
        ),
    )


def read_deck(file: str | PathLike[str], *, encoding: str | None = None) -> list[DeckRow]:
    """The cards in a CSV, TSV, XLSX or ODS file, without those that have no copies."""
    path = Path(file)
    problems = Problems(path)
    rows, count = [], 0
    for place, values in read_table(path, deck_columns(path), MAX_ROWS, problems, encoding):
        row = DeckRow(**values)
        if count <= MAX_CARDS < count + row.copies:
            cause = f"Here the deck passes {MAX_CARDS:,} cards."
            problems.add(f"{place} (copies)", cause, "Ask for fewer, or split the deck.", "copies")
        count += row.copies
        if row.copies:
            rows.append(row)
    problems.report()
    if not rows:
        problems.add("copies", "Every card has 0 copies.", "Give one of them 1 or more.", "copies")
        problems.report()
    return rows
