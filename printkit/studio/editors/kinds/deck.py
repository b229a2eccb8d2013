"""The table of a user's own cards."""

from printkit.inputs.deck import deck_columns
from printkit.studio.controls import RecordList, adapted
from printkit.studio.editors.formats.table_form import ROWS
from printkit.studio.editors.kinds.file_kind import FileKind, View

DECK = FileKind(
    "deck",
    "Deck",
    "Cards of your own: events, gear, complications.",
    "segments/storm",
    table=RecordList(
        ROWS,
        label="Cards",
        noun="card",
        fields=adapted(deck_columns(), "title", "kind", "copies", "picture"),
        start={"title": "New card"},
    ),
    views=(
        View("Cards", "deck", "file"),
        View("Two-sided", "deck", "file", {"backs": "long-edge"}),
    ),
)
