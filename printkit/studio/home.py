"""The first screen: every printable by its picture, under what it is for."""

from threading import Lock
from typing import NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, Response, render_template, url_for

from printkit.errors import one_of
from printkit.printables import registry
from printkit.printables.purposes import PURPOSES, READY_ZINES
from printkit.studio import tasks
from printkit.studio.catalog import TILES, title_of
from printkit.studio.editors.kinds.zine import ZINE
from printkit.studio.state import SECONDS_CACHED, is_awaited, studio
from printkit.words import EDITIONS, ENGLISH

blueprint = Blueprint("home", __name__)

_ZINE = "zine"

# One at a time, so that a worker stays free for whoever has chosen already.
_DRAWING = Lock()


class _Tile(NamedTuple):
    name: str
    title: str
    summary: str
    address: str


def _tile(name: str) -> _Tile:
    if name == _ZINE:
        # The ready zines have tiles of their own.
        address = url_for("editors.files.page", new=ZINE.id)
        return _Tile(name, "Your own zine", ZINE.about, address)
    if ready := READY_ZINES.get(name):
        address = f"{url_for('printable.page', name=_ZINE)}?{urlencode(ready.settings)}"
        return _Tile(name, ENGLISH.of(ready.title), ready.summary, address)
    declaration = registry.declared(name)
    summary = declaration.form.opening_paragraph
    return _Tile(name, title_of(name, declaration), summary, url_for("printable.page", name=name))


def contents() -> dict[str, object]:
    """What index.html shows: each purpose with its heading and its tiles, and the editions."""
    groups = [
        (purpose, ENGLISH.of(purpose.heading), list(map(_tile, purpose.among(TILES))))
        for purpose in PURPOSES
    ]
    return {"groups": groups, "editions": ENGLISH.all_of(EDITIONS.values())}


@blueprint.get("/")
def index() -> str:
    return render_template("index.html", **contents())


@blueprint.get("/pictures/<name>.png")
def picture(name: str) -> Response:
    one_of("printable", name, TILES)
    known = studio().pictures
    with _DRAWING:
        if name not in known:
            known[name] = studio().workers.run(tasks.picture, name, is_wanted=is_awaited)
    headers = {"Cache-Control": f"private, max-age={SECONDS_CACHED}"}
    return Response(known[name], mimetype="image/png", headers=headers)
