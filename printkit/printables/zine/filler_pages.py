"""Pages worth having, for wherever a zine needs one more."""

from collections.abc import Callable, Iterator
from itertools import count, cycle

from printkit import art
from printkit.document.layout.blocks import SHARE, Block, Option, Row, Stack, Ticks, Width
from printkit.document.layout.measure import TooSmallError
from printkit.document.pages import Page, Sheet, notes, scales
from printkit.document.sizes import Frame
from printkit.games.scrib_doon.courses import custom_course
from printkit.games.scrib_doon.garage import STOCK
from printkit.printables import parts
from printkit.printables.scrib_doon import scoresheet
from printkit.printables.zine.featured_games import D6, PODRACE

NOTES = "Notes"
_OWN_COURSE = custom_course("Your Own Course", turns=10)
_FACES = "Faces in the Field"
_HELMET = 52
_FACE_WIDTH, _FACE_HEIGHT = 160, 105
_HEAD_HEIGHT = 45
_SIDES = Ticks((Option("friend", "Friend"), Option("enemy", "Enemy")), one_of=True, key="side")
_SEGMENT = "Your Own Segment"
_SKETCH_HEIGHT = 60

Spare = Callable[[Frame, str], Page | None]
"""Takes a seed for its pictures, and gives no page where it would need more than one."""


def _single(frame: Frame, title: str, key: str, blocks: list[Block]) -> Page | None:
    return Sheet(title, blocks, key=key).single(frame, scales(frame))


def notes_page(frame: Frame, seed: str, title: str = NOTES) -> Page:
    head = parts.masthead(frame, "In your own hand", title, scene=art.landscape(seed))
    if page := _single(frame, title, "notes", [head, notes("", 3)]):
        return page
    raise TooSmallError


def _own_course(frame: Frame, seed: str) -> Page | None:
    first, *more = scoresheet.pages(frame, _OWN_COURSE, STOCK)
    if more or not (play := first.play):
        return None
    # It is no race of the zine's season, so the garage does not pass through it.
    return first._replace(play=lambda: play()._replace(subject=None))


def _face(frame: Frame, seed: str, number: int) -> Block:
    who: Block = Stack((parts.line("name", "Name"), _SIDES), 5)
    if frame.theme.scenes:
        helmet = art.illustration(art.helmet(f"{seed} {number}"), _HELMET, alt="A racer's helmet")
        who = Row((helmet, who), (Width(_HELMET), SHARE), 5, align=1)
    return Stack((who, notes("")), 0, grow=1, key=str(number))


def _faces(frame: Frame, seed: str) -> Page | None:
    across = frame.fit(_FACE_WIDTH)
    down = max(int((frame.height - _HEAD_HEIGHT) // _FACE_HEIGHT), 1)
    faces = [_face(frame, seed, at + 1) for at in range(across * down)]
    flavor = "Name the racers that you meet, and note what they did."
    head = parts.masthead(frame, "A printkit extra", _FACES, flavor=flavor)
    return _single(frame, _FACES, "faces", [head, parts.grid(faces, across, 10, grow=1)])


def _own_segment(frame: Frame, seed: str) -> Page | None:
    flavor = "One dominant feature, and what it does to a rider."
    named = (parts.line("name", "Name"), parts.line("modifier", "Modifier", kind="number"))
    blocks = [
        parts.masthead(
            frame, "A printkit extra", _SEGMENT, flavor=flavor, scene=art.landscape(seed)
        ),
        Row(named, (Width(share=2), SHARE)),
        parts.doodle("Sketch it", _SKETCH_HEIGHT),
        notes("The feature, to read aloud", grow=0.3, key="feature"),
        notes("What failure means here", grow=0.3, key="failure"),
        notes("Complications", 3, grow=0.4, key="complications"),
    ]
    return _single(frame, _SEGMENT, "segment", blocks)


_BY_GAME: dict[str | None, tuple[Spare, ...]] = {
    PODRACE: (_faces, _own_course),
    D6: (_own_segment, _faces),
}


def spares(frame: Frame, game: str | None, seed: str) -> Iterator[Page]:
    """Without end: those for the game in turn, and a page for notes after each round."""
    makers = cycle((*_BY_GAME.get(game, ()), notes_page))
    for number, make in zip(count(), makers):
        if page := make(frame, f"{seed} {number}"):
            yield page._replace(bookmark="")
