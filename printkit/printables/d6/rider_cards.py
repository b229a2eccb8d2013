"""A rider's card: a portrait, the dice to roll, and the baselines of the vehicle."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.art import portraits
from printkit.document import theme
from printkit.document.drawing.figures import Figure
from printkit.document.layout.blocks import (
    NATURAL,
    ROOMY,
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
from printkit.document.layout.boxes import TextBox
from printkit.document.layout.engine import lay
from printkit.document.sizes import MM, Frame
from printkit.document.text.direction import isolated
from printkit.document.theme import DATA, LABEL, SMALL, Look
from printkit.games.d6.riders import Rider
from printkit.games.d6.vehicles import SPEEDS, SWOOP, VEHICLES, Vehicle
from printkit.games.dice import signed
from printkit.printables import parts
from printkit.printables.d6 import speed_tables, wording

_CARD_HEIGHT = 76 * MM
# For a card's number and its horizon.
_AROUND_PORTRAIT = 25
_GAP = 3
_SMALL_PORTRAIT, _LEAST_PORTRAIT = 18 * MM, 6 * MM
_NAME_STYLES = (theme.NAME, theme.PERSON, theme.SUBHEADING)
_NAME_LINES = 2


class Racer(NamedTuple):
    """Whom a card and its token show. With no rider, they are blank to fill in."""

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
    return isinstance(box, TextBox) and not box.cramped and box.line_count <= _NAME_LINES


def _name(name: str, width: float, look: Look) -> Text:
    """The name in the largest style that keeps it to a few lines."""
    texts = [Text(name, style._replace(level=theme.HEADING.level)) for style in _NAME_STYLES]
    return next((text for text in texts if _is_short(text, width, look)), texts[-1])


def _figure(label: str, value: object) -> Block:
    return Stack((Text(label, LABEL), Text(str(value), theme.NUMBER)), 0)


def _baselines(card: Frame, vehicle: Vehicle | None) -> list[Table]:
    """The baselines of a vehicle, or where it is not known of every vehicle."""
    vehicles = [vehicle] if vehicle else list(VEHICLES.values())
    words = card.words
    label = words("Baseline")
    names = (label,) if vehicle else tuple(words.content(each.name) for each in vehicles)
    columns = [Column("" if vehicle else label, names, NATURAL, theme.HEAD, "left", pad=0)]
    for speed in SPEEDS:
        cells = tuple(str(each.speeds.get(speed, speed_tables.UNAVAILABLE)) for each in vehicles)
        columns.append(Column(words.content(speed.short), cells, ROOMY, DATA, pad=0))
    return parts.tables(card, Table(words("Baselines"), tuple(columns)), scale=1)


def _dice(card: Frame, rider: Rider, vehicle: Vehicle | None) -> list[Block]:
    words = card.words
    parts_of_pool = (
        _figure(words("Skill"), rider.skill),
        _figure(words("Maneuverability"), rider.maneuverability),
    )
    pool = Stack(
        (
            Text(words.in_context("of dice", "Pool"), LABEL, "right"),
            Text(str(rider.pool), theme.TAG, "right"),
        ),
        0,
    )
    dice: Block = Row((*parts_of_pool, pool), (NATURAL, NATURAL, SHARE), theme.GAP, align=1)
    if lay(dice, card.width, card.look(1)).cramped:
        dice = Stack((Row(parts_of_pool, (NATURAL, SHARE), theme.GAP), pool), 0)
    blocks: list[Block] = [dice, *_baselines(card, vehicle)]
    ridden = vehicle or SWOOP
    if penalty := ridden.penalty(rider.wrong_skill):
        wrong = words("**Wrong skill:** {penalty} to every difficulty.", penalty=signed(penalty))
        blocks.append(parts.prose(wrong, SMALL))
    if rider.speed or rider.npc:
        speed = words.content(rider.speed_on(ridden).name)
        blocks.append(parts.prose(words("**Keeps to** {speed}.", speed=speed), SMALL))
    return blocks


def _to_fill_in(card: Frame, vehicle: Vehicle | None) -> list[Block]:
    words = card.words
    return [
        parts.line("name", words("Name")),
        Row(
            (
                parts.line("team", words("Team")),
                parts.line("pool", words.in_context("of dice", "Pool")),
            ),
            (Width(0, 3), Width(0, 2)),
        ),
        *_baselines(card, vehicle),
    ]


def _under_portrait(card: Frame, racer: Racer, for_players: bool) -> Block:
    words, rider = card.words, racer.rider
    if not rider:
        return Stack(tuple(_to_fill_in(card, racer.vehicle)), _GAP)
    about = [isolated(rider.team)] if rider.team else []
    if racer.vehicle:
        about.append(words(wording.VEHICLE_NAMES[racer.vehicle].alone))
    who = Stack(
        (_name(rider.name, card.width, card.look(1)), Text(" · ".join(about), theme.STORY)), 0
    )
    if racer.is_secret and for_players:
        return who
    return Stack((who, SPRING, *_dice(card, rider, racer.vehicle)), _GAP, grow=1)


def _card(card: Frame, racer: Racer, for_players: bool, portrait: float, below: Block) -> Block:
    words = card.words
    kind = words("NPC · for the GM") if racer.is_secret and not for_players else words("Rider")
    corners = (Text(str(racer.number), theme.TAG), Text(kind, LABEL, "right"))
    alt = words("Rider {number}’s portrait", number=racer.number)
    picture = portraits.portrait(racer.face, portrait, alt)
    top = (Row(corners, (NATURAL, SHARE)), picture, parts.HORIZON)
    # Room to spare goes to the text if it can use it, which keeps the horizons level.
    head = Stack(top, 0, grow=0 if below.grow else 1)
    body = Stack((head, below), _GAP, height=min(_CARD_HEIGHT, card.height), grow=1)
    return Panel(body, heavy=True, grow=1, key=f"cards/{racer.number}")


def cards(card: Frame, racers: Sequence[Racer], for_players: bool) -> list[Block]:
    """A row of cards, with portraits as large as the fullest allows.

    `card` is the most room that a card has inside. Players see no NPC's dice.
    """
    belows = [_under_portrait(card, racer, for_players) for racer in racers]
    fullest = max(lay(below, card.width, card.look(1)).height for below in belows)
    taken = _AROUND_PORTRAIT + fullest
    # A full card grows rather than shrink its portrait further, unless the page is too low.
    portrait = max(_CARD_HEIGHT - taken, _SMALL_PORTRAIT)
    portrait = max(min(portrait, card.height - taken), _LEAST_PORTRAIT)
    pairs = zip(racers, belows, strict=True)
    return [_card(card, racer, for_players, portrait, below) for racer, below in pairs]
