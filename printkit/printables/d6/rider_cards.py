"""A rider's card: a portrait, the dice to roll, and the baselines of the vehicle."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.art import paddock
from printkit.document import theme
from printkit.document.drawing.figures import Figure
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    SPRING,
    Block,
    Column,
    Panel,
    Row,
    Stack,
    Table,
    Text,
    Width,
)
from printkit.document.layout.engine import lay
from printkit.document.sizes import MM
from printkit.document.text.direction import isolated
from printkit.document.theme import DATA, LABEL, SMALL, Look, Style
from printkit.games.d6.riders import Rider
from printkit.games.d6.vehicles import SPEEDS, VEHICLES, Vehicle
from printkit.games.dice import signed
from printkit.printables import parts
from printkit.printables.d6 import speed_tables, wording

_CARD_HEIGHT = 76 * MM
# For a card's number and its horizon.
_AROUND_PORTRAIT = 25
_GAP = 3
_LEAST_PORTRAIT = 18 * MM
_NAME_STYLES = (theme.NAME, theme.PERSON, theme.SUBHEADING)
_NAME_LINES = 2


class Racer(NamedTuple):
    """A card and a token share a number and a face. With no rider they are to be filled in."""

    number: int
    face: Figure
    rider: Rider | None = None
    vehicle: Vehicle | None = None
    """None where neither the rider nor a track says."""

    @property
    def name(self) -> str:
        return self.rider.name if self.rider else ""

    @property
    def is_secret(self) -> bool:
        return self.rider is not None and self.rider.npc


def _is_short(text: Text, width: float, look: Look) -> bool:
    box = lay(text, width, look)
    line = look.size(text.style) * text.style.leading
    return not box.cramped and round(box.height / line) <= _NAME_LINES


def _name(name: str, width: float, look: Look) -> Text:
    texts = [Text(name, style._replace(level=theme.HEADING.level)) for style in _NAME_STYLES]
    return next((text for text in texts if _is_short(text, width, look)), texts[-1])


def _figure(label: str, value: object, style: Style) -> Block:
    return Stack((Text(label, LABEL), Text(str(value), style)), 0)


def _baselines(vehicle: Vehicle | None) -> Table:
    """A vehicle's, or where it is not known every vehicle's."""
    vehicles = [vehicle] if vehicle else list(VEHICLES.values())
    names = ("Baseline",) if vehicle else tuple(each.name for each in vehicles)
    columns = [Column("" if vehicle else "Baseline", names, NATURAL, theme.HEAD, "left", pad=0)]
    for speed in SPEEDS:
        cells = tuple(str(each.speeds.get(speed, speed_tables.UNAVAILABLE)) for each in vehicles)
        columns.append(Column(speed.short, cells, Width(share=1, natural=True), DATA, pad=0))
    return Table("Baselines", tuple(columns))


def _dice(rider: Rider, vehicle: Vehicle | None) -> list[Block]:
    parts_of_pool = (
        _figure("Skill", rider.skill, theme.NUMBER),
        _figure("Maneuverability", rider.maneuverability, theme.NUMBER),
    )
    pool = Stack((Text("Pool", LABEL, "right"), Text(str(rider.pool), theme.TAG, "right")), 0)
    blocks: list[Block] = [
        Row((*parts_of_pool, pool), (NATURAL, NATURAL, SHARE), theme.GAP, align=1)
    ]
    blocks.append(_baselines(vehicle))
    ridden = vehicle or wording.USUAL_VEHICLE
    if penalty := ridden.penalty(rider.wrong_skill):
        blocks.append(
            parts.prose(f"**Wrong skill:** {signed(penalty)} to every difficulty.", SMALL)
        )
    if rider.speed or rider.npc:
        blocks.append(parts.prose(f"**Keeps to** {rider.speed_on(ridden).name}.", SMALL))
    return blocks


def _to_fill_in(vehicle: Vehicle | None) -> list[Block]:
    return [
        parts.line("name", "Name"),
        Row((parts.line("team", "Team"), parts.line("pool", "Pool")), (Width(0, 3), Width(0, 2))),
        _baselines(vehicle),
    ]


def _words(racer: Racer, for_players: bool, width: float, look: Look) -> Block:
    rider = racer.rider
    if not rider:
        return Stack(tuple(_to_fill_in(racer.vehicle)), _GAP)
    about = [isolated(rider.team)] if rider.team else []
    if racer.vehicle:
        about.append(wording.vehicle_name(racer.vehicle))
    who = Stack((_name(rider.name, width, look), Text(" · ".join(about), theme.STORY)), 0)
    if racer.is_secret and for_players:
        return who
    return Stack((who, SPRING, *_dice(rider, racer.vehicle)), _GAP, grow=1)


def _card(racer: Racer, for_players: bool, portrait: float, below: Block) -> Block:
    kind = "NPC · for the GM" if racer.is_secret and not for_players else "Rider"
    corners = (Text(str(racer.number), theme.TAG), Text(kind, LABEL, "right"))
    picture = paddock.portrait(racer.face, portrait, f"Rider {racer.number}’s portrait")
    top = (Row(corners, (NATURAL, SHARE)), picture, parts.HORIZON)
    # Room to spare goes to the words if they can use it, which keeps the horizons level.
    head = Stack(top, 0, grow=0 if below.grow else 1)
    body = Stack((head, below), _GAP, height=_CARD_HEIGHT, grow=1)
    return Panel(body, heavy=True, grow=1, key=f"cards/{racer.number}")


def cards(racers: Sequence[Racer], for_players: bool, width: float, look: Look) -> list[Block]:
    """A row, with portraits as large as its fullest card allows. Players see no NPC's dice."""
    belows = [_words(racer, for_players, width, look) for racer in racers]
    fullest = max(lay(below, width, look).height for below in belows)
    portrait = max(_CARD_HEIGHT - _AROUND_PORTRAIT - fullest, _LEAST_PORTRAIT)
    pairs = zip(racers, belows, strict=True)
    return [_card(racer, for_players, portrait, below) for racer, below in pairs]
