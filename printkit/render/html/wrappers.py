"""What goes around a block's HTML, whichever template set it, so that it works on a screen."""

import json
from collections.abc import Callable, Iterable

from markupsafe import Markup

from printkit.document.layout.blocks import Drawing, Spot, Stack, Table
from printkit.document.layout.boxes import Box
from printkit.document.theme import Look
from printkit.render.html import reflow

_SECRET = Markup(
    '<input class="unfold" type="checkbox" autocomplete="off" aria-label="Show {0}" '
    'data-show="Show {0}" data-hide="Hide {0}"><div class="folded">{1}</div>'
)
_PICKABLE = Markup('<div class="pickable">{}</div>')
_WITH_SPOTS = Markup('<div data-name="{}" data-spots="{}">{}</div>')


def _rounded(spots: Iterable[Spot]) -> list[list[float]]:
    return [[round(number, 2) for number in spot] for spot in spots]


def for_screen(html: Markup, box: Box, look: Look, field_name: Callable[[], str]) -> Markup:
    match block := box.block:
        case Stack() if block.secret:
            return _SECRET.format(block.secret, html)
        case Table() if any(column.reveals for column in block.columns):
            return _PICKABLE.format(html)
        case Drawing() if block.spots:
            drawn = filter(None, (box, reflow.redrawn(box, look)))
            spots = [_rounded(block.spots(each.width, each.height, look)) for each in drawn]
            return _WITH_SPOTS.format(field_name(), json.dumps(spots), html)
    return html
