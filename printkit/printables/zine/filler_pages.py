"""Pages to write and draw on, which fill a gap before a spread or pad out the last sheet."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle, repeat
from typing import NamedTuple

from printkit import art
from printkit.document.layout.blocks import SHARE, Block, Option, Row, Stack, Ticks, Width
from printkit.document.layout.measure import TooSmallError
from printkit.document.pages import Page, Sheet, notes, scales
from printkit.document.play import Spare
from printkit.document.sizes import Frame
from printkit.games.scrib_doon.courses import custom_course
from printkit.games.scrib_doon.garage import STOCK
from printkit.printables import parts
from printkit.printables.scrib_doon import scoresheet
from printkit.printables.zine.featured_games import D6, PODRACE
from printkit.words import Phrase, content

BLANK = "blank"
_KICKER = Phrase("In your own hand")
_FACES = Phrase("Faces in the Field")
_SEGMENT = Phrase("Your Own Segment")
_NOTES = Phrase("Notes")
_SKETCHES = Phrase("Sketches")
_OWN_COURSE = custom_course(content("Your Own Course"), turns=10)
_HELMET = 52
_FACE_WIDTH, _FACE_HEIGHT = 160, 105
_HEAD_HEIGHT = 45
_SKETCH_HEIGHT = 60

_Maker = Callable[[Frame, str], Page | None]
"""Takes a seed for its pictures, and gives no page where it would need more than one."""


class Filler(NamedTuple):
    id: str
    page: Page


def _single(frame: Frame, title: str | Phrase, key: str, blocks: list[Block]) -> Page | None:
    return Sheet(title, blocks, key=key).single(frame, scales(frame))


def notes_page(frame: Frame, seed: str, title: str | None = None) -> Page:
    """Lines to write on, under the maker's title or else ours."""
    chosen = _NOTES if title is None else title
    head = parts.masthead(frame, _KICKER, frame.words.of(chosen), scene=art.landscape(seed))
    if page := _single(frame, chosen, "notes", [head, notes("", 3)]):
        return page
    raise TooSmallError


def _own_course(frame: Frame, seed: str) -> Page | None:
    first, *more = scoresheet.pages(frame, _OWN_COURSE, STOCK)
    if more or not (play := first.play):
        return None
    # It is no race of the zine's season, so the garage does not pass through it.
    return first._replace(play=lambda: play()._replace(subject=None))


def _face(frame: Frame, seed: str, number: int) -> Block:
    words = frame.words
    sides = (Option("friend", words("Friend")), Option("enemy", words("Enemy")))
    side = Ticks(sides, one_of=True, key="side")
    who: Block = Stack((parts.line("name", words("Name")), side), 5)
    if frame.theme.scenes:
        alt = words("A racer's helmet")
        helmet = art.illustration(art.helmet(f"{seed} {number}"), _HELMET, alt=alt)
        who = Row((helmet, who), (Width(_HELMET), SHARE), 5, align=1)
    return Stack((who, notes("")), 0, grow=1, key=str(number))


def _faces(frame: Frame, seed: str) -> Page | None:
    across = frame.fit(_FACE_WIDTH)
    down = max(int((frame.height - _HEAD_HEIGHT) // _FACE_HEIGHT), 1)
    faces = [_face(frame, seed, at + 1) for at in range(across * down)]
    title = frame.words(_FACES)
    flavor = frame.words("Name the racers that you meet, and note what they did.")
    head = parts.masthead(frame, _KICKER, title, flavor=flavor)
    return _single(frame, title, "faces", [head, parts.grid(faces, across, 10, grow=1)])


def _own_segment(frame: Frame, seed: str) -> Page | None:
    words = frame.words
    title = words(_SEGMENT)
    flavor = words("One dominant feature, and what it does to a rider.")
    named = (
        parts.line("name", words("Name")),
        parts.line("modifier", words("Modifier"), kind="number"),
    )
    blocks = [
        parts.masthead(frame, _KICKER, title, flavor=flavor, scene=art.landscape(seed)),
        Row(named, (Width(share=2), SHARE)),
        parts.doodle(words("Sketch it"), _SKETCH_HEIGHT),
        notes(words("The feature, to read aloud"), grow=0.3, key="feature"),
        notes(words("What failure means here"), grow=0.3, key="failure"),
        notes(words("Complications"), 3, grow=0.4, key="complications"),
    ]
    return _single(frame, title, "segment", blocks)


def _sketch(frame: Frame, seed: str) -> Page | None:
    title = frame.words(_SKETCHES)
    head = parts.masthead(frame, _KICKER, title, scene=art.landscape(seed))
    board = parts.doodle(frame.words("Draw what you saw"), _SKETCH_HEIGHT)
    return _single(frame, title, "sketch", [head, board])


_MAKERS: dict[str, _Maker] = {
    "faces": _faces,
    "course": _own_course,
    "segment": _own_segment,
    "notes": notes_page,
    "sketch": _sketch,
}
_BY_GAME: dict[str | None, tuple[str, ...]] = {
    PODRACE: ("faces", "course"),
    D6: ("segment", "faces"),
}


def spares() -> list[Spare]:
    """The sheet of each kind of filler."""
    titles = {"faces": _FACES, "segment": _SEGMENT, "notes": _NOTES, "sketch": _SKETCHES}
    course = Spare(
        scoresheet.key_of(_OWN_COURSE),
        Phrase.content(_OWN_COURSE.name),
        scoresheet.play_of(_OWN_COURSE, STOCK).identity,
    )
    return [course, *(Spare(key, title) for key, title in titles.items())]


def usual(game: str | None, has_notes: bool) -> list[str]:
    """The ids of the fillers for a zine that chooses none."""
    return [*_BY_GAME.get(game, ()), *([] if has_notes else ["notes"]), "sketch"]


def fillers(frame: Frame, ids: Sequence[str], seed: str, *, repeats: bool) -> Iterator[Filler]:
    """Endless pages: each of these once and then blanks, unless it `repeats` them."""
    once = [id for at, id in enumerate(ids) if id == BLANK or id not in ids[:at]]
    blank = Filler(BLANK, Page(frame, frame.look(1), parts.NOTHING, sheet=BLANK))
    for number, id in zip(count(), cycle(ids) if repeats else once):
        if id == BLANK:
            yield blank
        elif page := _MAKERS[id](frame, f"{seed} {number}"):
            yield Filler(id, page._replace(title=""))
    yield from repeat(blank)
