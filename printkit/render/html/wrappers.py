"""What goes around a block's HTML, whichever template set it, so that it works on a screen."""

import json
from collections.abc import Callable, Iterable

from markupsafe import Markup

from printkit.document.layout.blocks import Drawing, Spot, Stack, Table
from printkit.document.layout.boxes import Box
from printkit.document.theme import Look
from printkit.render.html import reflow

_SECRET = Markup(
    '<input class="unfold" type="checkbox" autocomplete="off" aria-label="{0}" '
    'data-show="{0}" data-hide="{1}"><div class="folded">{2}</div>'
)
_PICKABLE = Markup('<div class="pickable" data-hint="{}">{}</div>')
_WITH_SPOTS = Markup('<div data-name="{}" data-spots="{}">{}</div>')


def _rounded(spots: Iterable[Spot], zoom: float = 1) -> list[list[float]]:
    return [[value, *(round(each * zoom, 2) for each in lengths)] for value, *lengths in spots]


def for_screen(html: str, box: Box, look: Look, field_name: Callable[[], str]) -> str:
    """Folds a secret away, says how to pick a code, or tells the scripts a drawing's spots."""
    match block := box.block:
        case Stack() if block.secret:
            return str(_SECRET.format(*block.secret, Markup(html)))
        case Table() if any(column.reveals for column in block.columns):
            how = look.words("Tap one code in each row to see its result.")
            final = look.words("Your first tap counts: change it only if you slipped.")
            return str(_PICKABLE.format(f"{how} {final}", Markup(html)))
        case Drawing() if block.spots:
            zoom, look = look.zoom, look.unzoomed
            spots = [_rounded(block.spots(box.width / zoom, box.height / zoom, look), zoom)]
            if narrow := reflow.redrawn(box, look):
                spots.append(_rounded(block.spots(narrow.width, narrow.height, look)))
            return str(_WITH_SPOTS.format(field_name(), json.dumps(spots), Markup(html)))
    return html
