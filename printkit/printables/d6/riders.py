"""The riders printable: cards and tokens to cut out, and a position board."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from printkit import art
from printkit.art import portraits, tokens
from printkit.declare.parameters import Ask, FilePath, MadeBy
from printkit.document import theme
from printkit.document.drawing.figures import Figure
from printkit.document.jobs import Job
from printkit.document.layout import measure
from printkit.document.layout.blocks import Block, Row, Stack
from printkit.document.layout.engine import lay
from printkit.document.pages import Page, Sheet
from printkit.document.sizes import Frame
from printkit.errors import within
from printkit.games.d6.riders import MAX_RIDERS, Rider, check_speeds
from printkit.games.d6.track import Track
from printkit.games.d6.vehicles import SWOOP, Vehicle, find_vehicle
from printkit.inputs.riders import find_portraits, read_riders
from printkit.inputs.text import SHEET_SUFFIXES
from printkit.inputs.track import BUILT_IN, read_track
from printkit.printables import credits, parts
from printkit.printables.d6 import position_board, rider_cards, settings, wording
from printkit.printables.d6.rider_cards import Racer
from printkit.printables.d6.settings import GM, PLAYERS, VehicleId, for_whom
from printkit.printables.declaration import Encoding, Shelf, printable
from printkit.user_pictures import picture_figure
from printkit.words import Phrase

_USUAL_RIDERS = 6
_NARROWEST_CARD = 170
_SKETCH = 24
_HOW_TO_FOLD = Phrase(
    "**Cut** on the solid lines. **Fold** a token back on its dotted lines, glue or tape the tab "
    "behind the first face, and stand it up with the faces outward."
)


def _riders(
    riders: Annotated[
        FilePath | None,
        Ask(
            "A table of riders. Without one, the cards are blank.",
            "FILE",
            is_argument=True,
            suffixes=SHEET_SUFFIXES,
            common=True,
        ),
    ] = None,
    *,
    encoding: Encoding = None,
) -> Sequence[Rider]:
    return () if riders is None else read_riders(riders, encoding=encoding)


def _track(
    *,
    track: Annotated[
        FilePath | None,
        Ask(
            "For the board's route, and the riders' vehicle.",
            "TRACK",
            suggestions=BUILT_IN,
            suffixes=(".toml", *SHEET_SUFFIXES),
            common=True,
        ),
    ] = None,
    encoding: Encoding = None,
) -> Track | None:
    return None if track is None else read_track(track, encoding=encoding)


def _face(name: str, picture: str | Path) -> Figure:
    if isinstance(picture, Path):
        return picture_figure(picture)
    return portraits.emoji_portrait(picture) if picture else art.helmet(name)


def _spare(number: int, vehicle: Vehicle | None) -> Racer:
    """A blank card and token. The English label seeds its helmet in every edition."""
    face = art.helmet(f"Rider {number}", Phrase("Rider {number}", number=number))
    return Racer(number, face, vehicle=vehicle)


def _side_by_side(pieces: Sequence[Block]) -> Block:
    return Row(tuple(pieces)) if len(pieces) > 1 else Stack(tuple(pieces), keep=True)


def _cut_outs(frame: Frame, racers: Sequence[Racer], for_players: bool) -> list[Page]:
    """The pages of cards and tokens. They are never scaled, since tokens must suit the board."""
    words, title = frame.words, frame.words("Riders")
    look, across = frame.look(1), frame.fit(_NARROWEST_CARD)
    width = (frame.width + theme.GAP) / across - theme.GAP
    foot, again = parts.footer(frame, words(credits.D6)), parts.continued(words, title)
    around = lay(Stack((again(2), foot or parts.NOTHING)), frame.width, look).height + theme.GAP
    edges = 2 * measure.PANEL_PAD
    inside = frame._replace(width=width - edges, height=frame.height - around - edges)
    how = parts.prose(words(_HOW_TO_FOLD), theme.SMALL)
    blocks: list[Block] = [
        parts.running_head(title, words(wording.GAME)),
        parts.beside(tokens.standing_token(_SKETCH), _SKETCH, how, theme.GAP),
    ]
    for at in range(0, len(racers), across):
        row = racers[at : at + across]
        cards = _side_by_side(rider_cards.cards(inside, row, for_players))
        strips = _side_by_side(
            [tokens.token(each.number, each.name, each.face, width, look) for each in row]
        )
        # A small page may have room under the instructions for a token, but not for a card.
        blocks += (strips, cards) if parts.narrow(frame) else (cards, strips)
    sheet = Sheet(words("Rider cards and tokens"), blocks, foot, again, key="riders")
    return sheet.fit(frame, [look.scale], even=False)


@printable(Shelf.D6, in_name=("audience",), title="Rider cards and tokens")
def riders(
    riders: Annotated[Sequence[Rider] | FilePath, MadeBy(_riders)] = (),
    *,
    track: Annotated[Track | FilePath | None, MadeBy(_track)] = None,
    vehicle: VehicleId = None,
    audience: Annotated[str, for_whom("Players' cards hide NPCs' dice and speeds.")] = GM,
) -> Job:
    """Rider cards, fold-up tokens and a position board for a D6 race."""
    field = settings.each_rider(riders)
    within("The number of riders", len(field), 0, MAX_RIDERS)
    found = None if track is None else read_track(track)
    usual = find_vehicle(vehicle) if vehicle else found.vehicle if found else None
    check_speeds(field, usual or SWOOP)
    pictures = find_portraits(field)
    racers = [
        Racer(number, _face(rider.name, picture), rider, rider.vehicle or usual)
        for number, (rider, picture) in enumerate(zip(field, pictures, strict=True), 1)
    ]

    def pages(frame: Frame) -> list[Page]:
        # Room that would stay empty gets blank cards, for riders who join late.
        across = frame.fit(_NARROWEST_CARD)
        count = len(racers) + -len(racers) % across
        if parts.wide(frame) or not racers:
            count = max(count, _USUAL_RIDERS + -_USUAL_RIDERS % across)
        spares = [_spare(number, usual) for number in range(len(racers) + 1, count + 1)]
        cut_outs = _cut_outs(frame, [*racers, *spares], audience == PLAYERS)
        return [*cut_outs, *position_board.pages(frame, count, found)]

    files = (
        *(rider.source for rider in field),
        *pictures,
        *(settings.sources(found) if found else ()),
    )
    return Job(
        Phrase("Rider cards, tokens and position board"),
        f"riders {PLAYERS}" if audience == PLAYERS else "riders",
        pages,
        sources=tuple(dict.fromkeys(each for each in files if isinstance(each, Path))),
        style=settings.own_style(found) if found else {},
        details=(
            [rider.name for rider in field],
            found and found.name,
            usual and usual.id,
            audience,
        ),
    )
