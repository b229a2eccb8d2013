"""The riders printable: cards and tokens to cut out, and a position board."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from msgspec.structs import replace

from printkit import art
from printkit.art import portraits, tokens
from printkit.declare.parameters import Ask, FilePath, MadeBy
from printkit.document import theme
from printkit.document.drawing.figures import Figure
from printkit.document.jobs import Job, Target
from printkit.document.layout import measure
from printkit.document.layout.blocks import Block, Row, Stack
from printkit.document.layout.engine import lay
from printkit.document.pages import Document, Page, Sheet, one_sheet
from printkit.document.sizes import INCH, Frame, Size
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
# 512 pixels at the usual 150 dpi.
_DISC = Size(*[512 / 150 * INCH] * 2)
_HOW_TO_FOLD = Phrase(
    "**Cut** on the solid lines. **Fold** a token on its dotted lines, faces outward, and glue "
    "the tab inside."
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


def _side_by_side(pieces: Sequence[Block], across: int) -> Block:
    if across == 1:
        return Stack(tuple(pieces), keep=True)
    return Row((*pieces, *[parts.NOTHING] * (across - len(pieces))))


def _with_secrets(racers: Sequence[Racer]) -> list[Racer]:
    """The GM's cards. A player's own card stays fit to hand over, so its secrets get a second."""
    own, second = [], []
    for racer in racers:
        rider, in_full = racer.rider, racer._replace(for_gm=True)
        is_the_gms = bool(rider and rider.is_secret)
        own.append(in_full if is_the_gms else racer)
        if rider and not is_the_gms and (rider.notes or in_full.stats != racer.stats):
            second.append(in_full)
    return own + second


def _rows(racers: Sequence[Racer], across: int) -> list[Sequence[Racer]]:
    return [racers[at : at + across] for at in range(0, len(racers), across)]


def _cut_outs(frame: Frame, cards: Sequence[Racer], tokened: Sequence[Racer]) -> list[Page]:
    """The pages of cards and tokens. They are never scaled, since tokens must suit the board."""
    words, title = frame.words, frame.words("Riders")
    look, across = frame.look(1), frame.fit(_NARROWEST_CARD)
    width = (frame.width + theme.GAP) / across - theme.GAP
    foot, again = parts.footer(frame, words(credits.D6)), parts.continued(words, title)
    around = lay(Stack((again(2), foot or parts.NOTHING)), frame.width, look).height + theme.GAP
    edges = 2 * measure.PANEL_PAD
    inside = frame._replace(width=width - edges, height=frame.height - around - edges)
    how = parts.prose(words(_HOW_TO_FOLD), theme.SMALL if parts.narrow(frame) else theme.BRIEF)
    blocks: list[Block] = [
        parts.running_head(title, words(wording.GAME)),
        parts.beside(tokens.standing_token(_SKETCH), _SKETCH, how, theme.GAP),
    ]
    for row in _rows(tokened, across):
        strips = [tokens.token(each.number, each.name, each.face, width, look) for each in row]
        blocks.append(_side_by_side(strips, across))
    blocks += [
        _side_by_side(rider_cards.cards(inside, row), across) for row in _rows(cards, across)
    ]
    blocks += [block for racer in cards for block in rider_cards.overflow(inside, racer)]
    sheet = Sheet(Phrase("Rider cards and tokens"), blocks, foot, again, key="riders")
    return sheet.fit(frame, [look.scale], even=False)


def _sheets(
    frame: Frame, racers: Sequence[Racer], vehicle: Vehicle | None, audience: str
) -> list[Page]:
    cards = list(racers) if audience == PLAYERS else _with_secrets(racers)
    # Room that would stay empty gets blank cards, for riders who join late.
    spare_cards = _places(frame, len(cards)) - len(cards)
    last = _places(frame, len(racers) + spare_cards)
    spares = [_spare(number, vehicle) for number in range(len(racers) + 1, last + 1)]
    return _cut_outs(frame, [*cards, *spares[:spare_cards]], [*racers, *spares])


def _places(frame: Frame, riders: int) -> int:
    """So many riders, and as many more as fill the last row of cards or a first page."""
    across = frame.fit(_NARROWEST_CARD)
    count = max(riders, _USUAL_RIDERS) if parts.wide(frame) or not riders else riders
    return count + -count % across


def racers_of(field: Sequence[Rider], vehicle: Vehicle | None = None) -> list[Racer]:
    """The riders with their numbers and faces, on `vehicle` unless they have their own."""
    return [
        Racer(number, _face(rider.name, picture), rider, rider.vehicle or vehicle)
        for number, (rider, picture) in enumerate(zip(field, find_portraits(field), strict=True), 1)
    ]


def disc_tokens(racers: Sequence[Racer]) -> Job:
    """A round token to a page, with nothing around it."""
    title = Phrase("Rider tokens")

    def arrange(target: Target) -> Document:
        frame = Frame(_DISC, 0, 0, *_DISC, target.theme, theme.SMALLEST)
        discs = (tokens.disc(each.number, each.name, each.face) for each in racers)
        pages = one_sheet("tokens", (Page(frame, frame.look(1), disc) for disc in discs))
        return Document(
            target.theme.words(title), _DISC, lambda: pages, target.theme, transparent=True
        )

    return Job(title, "tokens", lambda _: (), arrange, usual_format="png")


@printable(Shelf.D6, in_name=("audience",), title="Rider cards and tokens")
def riders(
    riders: Annotated[Sequence[Rider] | FilePath, MadeBy(_riders)] = (),
    *,
    track: Annotated[Track | FilePath | None, MadeBy(_track)] = None,
    vehicle: VehicleId = None,
    audience: Annotated[
        str, for_whom("Players' cards hide NPCs' dice, the GM's notes and surprise riders.")
    ] = GM,
    tokens: Annotated[
        bool,
        Ask(
            "Only a round token for each rider, as a transparent PNG for a virtual tabletop.",
            label="Tokens for a screen",
            in_zines=False,
        ),
    ] = False,
) -> Job:
    """Rider cards, fold-up tokens and a position board for a D6 race."""
    field = settings.each_rider(riders, audience)
    within("The number of riders", len(field), 0, MAX_RIDERS)
    found = None if track is None else read_track(track)
    usual = find_vehicle(vehicle) if vehicle else found.vehicle if found else None
    check_speeds(field, usual or SWOOP)
    racers = racers_of(field, usual)
    files = (
        *(rider.source for rider in field),
        *find_portraits(field),
        *(settings.sources(found) if found else ()),
    )
    sources = tuple(dict.fromkeys(each for each in files if isinstance(each, Path)))
    ending = f" {PLAYERS}" if audience == PLAYERS else ""
    if tokens:
        spares = [_spare(number, usual) for number in range(1, _USUAL_RIDERS + 1)]
        return replace(disc_tokens(racers or spares), name=f"tokens{ending}", sources=sources)

    def pages(frame: Frame) -> list[Page]:
        # The board lies in the players' sight, so it has no place that waits for a surprise.
        places = _places(frame, len(settings.each_rider(field, PLAYERS)))
        return [
            *_sheets(frame, racers, usual, audience),
            *position_board.pages(frame, places, found),
        ]

    return Job(
        Phrase("Rider cards, tokens and position board"),
        f"riders{ending}",
        pages,
        sources=sources,
        style=settings.own_style(found) if found else {},
        details=(
            [rider.name for rider in field],
            found and found.name,
            usual and usual.id,
            audience,
        ),
    )
