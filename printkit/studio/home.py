"""The first screen: every printable by its picture."""

from threading import Lock

from flask import Blueprint, Response, render_template

from printkit.errors import lookup
from printkit.printables import registry
from printkit.printables.declaration import Shelf
from printkit.studio import tasks
from printkit.studio.catalog import FOR_ALL, GAMES, title_of
from printkit.studio.state import SECONDS_CACHED, is_awaited, studio

blueprint = Blueprint("home", __name__)

_Tile = tuple[str, str, str]
"""A printable's name, title and summary."""

# One at a time, so that a worker stays free for whoever has chosen already.
_DRAWING = Lock()


def groups() -> list[tuple[str, str, list[_Tile]]]:
    """Each game's heading and figure, with its printables."""
    declared = registry.all_declared()
    of_games = {shelf for _, _, shelves in GAMES for shelf in shelves}
    others = (Shelf.ZINES, *(each for each in Shelf if each not in {*of_games, Shelf.ZINES}))
    found = []
    for heading, figure, shelves in (*GAMES, (FOR_ALL, "", others)):
        tiles = [
            (name, title_of(name, declaration), declaration.form.opening_paragraph)
            for shelf in shelves
            for name, declaration in declared.items()
            if declaration.shelf is shelf
        ]
        found.append((heading, figure, tiles))
    return found


@blueprint.get("/")
def index() -> str:
    return render_template("index.html", groups=groups())


@blueprint.get("/pictures/<name>.png")
def picture(name: str) -> Response:
    lookup("printable", name, registry.PRINTABLES)
    known = studio().pictures
    with _DRAWING:
        if name not in known:
            known[name] = studio().workers.run(tasks.picture, name, is_wanted=is_awaited)
    headers = {"Cache-Control": f"private, max-age={SECONDS_CACHED}"}
    return Response(known[name], mimetype="image/png", headers=headers)
