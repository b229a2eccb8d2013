"""A board on which the riders' tokens show their places. It lies in the players' sight."""

from math import ceil

from printkit.art import figure, starting_grid
from printkit.document import theme
from printkit.document.layout.blocks import Block, Panel, Row, Stack, Text
from printkit.document.layout.engine import lay
from printkit.document.pages import Page, Sheet
from printkit.document.sizes import MM, Frame
from printkit.games.d6.track import Track
from printkit.printables import credits, parts
from printkit.printables.d6 import wording
from printkit.printables.d6.scenery import MASTHEAD, Scenery
from printkit.words import Phrase, Words

_TITLE = Phrase("Position board")
_RING = 11 * MM
_RING_PITCH = 14 * MM
_BAY_HEIGHT = 16 * MM
_FEWEST_LANES = 2


def _segments(frame: Frame, track: Track | None) -> list[Block]:
    """A short track's own route, or else as many rings as there is room for."""
    rings = int(frame.width // _RING_PITCH)
    count = len(track.segments) if track else rings
    if count > rings:
        return []
    road = starting_grid.counter(count, _RING)
    if track and (scenery := Scenery(track, with_modifiers=False)).is_short(frame):
        road = scenery.one_lane(frame)
    how = frame.words("**Mark the current segment** with a coin.")
    return [Stack((parts.prose(how, theme.ENTRY), road), 3)]


def _head(frame: Frame, track: Track | None) -> list[Block]:
    words = frame.words
    kicker, title = words(wording.GAME), words("Position Board")
    if track:
        kicker, title = wording.kicker(words, words(_TITLE)), words.content(track.name)
    masthead = parts.masthead(frame, kicker, title, scene=figure(MASTHEAD), compact=True)
    if parts.narrow(frame):
        return [masthead]
    how = words("**After each segment, stand the tokens in order,** highest total first.†")
    ties = parts.ruled(words, wording.PLACES[1])
    return [masthead, *_segments(frame, track), parts.prose(f"{how} {ties}", theme.ENTRY)]


def _bays(words: Words) -> Block:
    labels = (words("Pit stop"), words("Out of the race"))
    return Row(
        tuple(Panel(Stack((Text(each, theme.PERSON),), height=_BAY_HEIGHT)) for each in labels)
    )


def pages(frame: Frame, riders: int, track: Track | None) -> list[Page]:
    """The board, in the fewest lanes that fit one page, or else on the fewest pages."""
    words, title = frame.words, frame.words(_TITLE)
    head, look = _head(frame, track), frame.look(1)
    credit = wording.credit(words, track) if track else words(credits.D6)
    foot = parts.footer(frame, credit, rulings=not parts.narrow(frame))
    around = Stack((*head, parts.NOTHING, _bays(words), foot or parts.NOTHING))
    room = frame.height - lay(around, frame.width, look).height - starting_grid.grid_height(0)
    rows = max(int(room // starting_grid.PLACE), 1)
    most_lanes = max(int((frame.width - 2 * starting_grid.KERB) // starting_grid.PLACE), 1)
    lanes = min(max(ceil(riders / rows), _FEWEST_LANES), most_lanes)

    places = [words.ordinal(place) for place in range(1, riders + 1)]
    grids = [
        starting_grid.starting_grid(places[at : at + rows * lanes], lanes, has_flag=not at)
        for at in range(0, riders, rows * lanes)
    ]
    blocks = [*head, *grids, _bays(words)]
    sheet = Sheet(_TITLE, blocks, foot, parts.continued(words, title), key="board")
    return sheet.fit(frame, [look.scale], even=False)
