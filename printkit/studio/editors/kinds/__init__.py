"""The kinds of file that can be edited. Their fields are declared by their readers."""

from collections.abc import Mapping

from printkit.errors import lookup
from printkit.studio.editors.kinds.deck import DECK
from printkit.studio.editors.kinds.file_kind import FileKind
from printkit.studio.editors.kinds.house_rules import HOUSE_RULES
from printkit.studio.editors.kinds.league import LEAGUE, RESULTS
from printkit.studio.editors.kinds.players import PLAYERS
from printkit.studio.editors.kinds.theme import THEME
from printkit.studio.editors.kinds.track import RIDERS, TRACK
from printkit.studio.editors.kinds.zine import MARKDOWN, ZINE

EDITABLE = {
    kind.id: kind
    for kind in (TRACK, RIDERS, ZINE, LEAGUE, PLAYERS, DECK, HOUSE_RULES, THEME, MARKDOWN)
}
"""These open by themselves. The others open inside a file that names them."""
KINDS = EDITABLE | {RESULTS.id: RESULTS}


def find_kind(id: str, among: Mapping[str, FileKind] = KINDS) -> FileKind:
    return lookup("kind of file", id, among)
