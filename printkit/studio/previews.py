"""The views behind the preview pane."""

from typing import Annotated, Any

from flask import Blueprint
from msgspec import Meta, Struct

from printkit.studio import tasks
from printkit.studio.print_order import PrintOrder
from printkit.studio.state import is_awaited, sent, studio

blueprint = Blueprint("previews", __name__)

MOST_PAGES = 64
_MOST_PIXELS = 2000


class _Request(Struct):
    order: PrintOrder
    drafts: dict[str, str] = {}
    """Text to read in place of the files of these names."""
    pages: Annotated[int, Meta(ge=1, le=MOST_PAGES)] = 1
    pixels: Annotated[int, Meta(ge=1)] = 800


@blueprint.post("/preview")
def preview() -> dict[str, Any]:
    """Lays out the first pages. A pane hangs up when it has a newer request, which ends it."""
    asked = sent(_Request)
    pixels = min(asked.pixels, _MOST_PIXELS)
    order = asked.order.on_paper(studio().workspace.paper)
    return studio().workers.run(
        tasks.preview, order, asked.drafts, asked.pages, pixels, is_wanted=is_awaited
    )


@blueprint.post("/count")
def count() -> dict[str, int]:
    asked = sent(_Request)
    order = asked.order.on_paper(studio().workspace.paper)
    total = studio().workers.run(tasks.count_pages, order, asked.drafts, is_wanted=is_awaited)
    return {"total": total}


class _Paper(Struct):
    paper: str


@blueprint.post("/paper")
def remember_paper() -> dict[str, Any]:
    studio().workspace.remember_paper(sent(_Paper).paper)
    return {}
