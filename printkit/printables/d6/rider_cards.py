"""A rider's card: a portrait, a bio, the dice to roll, and on the GM's cards the secrets."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.art import portraits
from printkit.document import theme
from printkit.document.drawing.figures import Figure
from printkit.document.layout.blocks import (
    NATURAL,
    ROOMY,
    SHARE,
    Aside,
    Block,
    Column,
    Panel,
    Row,
    Span,
    Stack,
    Table,
    Text,
    Width,
)
from printkit.document.layout.boxes import TextBox
from printkit.document.layout.engine import lay
from printkit.document.sizes import MM, Frame
from printkit.document.text.direction import isolated
from printkit.document.theme import BRIEF, BRIEF_STORY, LABEL, Look
from printkit.games.d6.riders import Rider, Stat
from printkit.games.d6.vehicles import SPEEDS, SWOOP, VEHICLES, Vehicle
from printkit.games.dice import signed
from printkit.printables import parts
from printkit.printables.d6 import speed_tables, wording
from printkit.words import Words

_CARD_HEIGHT = 76 * MM
# A bio, stats and notes that need more than this follow the cards, where they can run on.
_MOST_TEXT = 45 * MM
_GAP = 3
_PORTRAIT, _LEAST_PORTRAIT = 17 * MM, 6 * MM
# For the line over a portrait, and the horizon under it.
_AROUND_PORTRAIT = 25
_NAME_STYLES = (theme.NAME, theme.PERSON, theme.SUBHEADING)
_NAME_LINES = 2


class Racer(NamedTuple):
    """Whom a card and its token show. With no rider, they are blank to fill in."""

    number: int
    face: Figure
    rider: Rider | None = None
    vehicle: Vehicle | None = None
    """None where neither the rider nor a track says."""
    for_gm: bool = False
    """The card stays with the GM, and shows all. Any other can be handed to a player."""

    @property
    def name(self) -> str:
        return self.rider.name if self.rider else ""

    @property
    def stats(self) -> list[Stat]:
        """Those that the card may show."""
        stats = self.rider.stats if self.rider else ()
        return [stat for stat in stats if stat.public or self.for_gm]


def _is_short(text: Text, width: float, look: Look) -> bool:
    box = lay(text, width, look)
    return isinstance(box, TextBox) and not box.cramped and box.line_count <= _NAME_LINES


def _name(name: str, width: float, look: Look) -> Text:
    """The name in the largest style that keeps it to a few lines."""
    texts = [Text(name, style._replace(level=theme.HEADING.level)) for style in _NAME_STYLES]
    return next((text for text in texts if _is_short(text, width, look)), texts[-1])


def _baselines(card: Frame, vehicle: Vehicle | None) -> list[Block]:
    """The baselines of a vehicle, or where it is not known of every vehicle."""
    words, vehicles = card.words, VEHICLES.values()
    if vehicle:
        speeds = wording.by_speed(words, vehicle.speeds)
        return [parts.prose(words("**Baselines:** {speeds}", speeds=speeds), BRIEF)]
    names = tuple(words.content(each.name) for each in vehicles)
    columns = [Column(words("Baseline"), names, NATURAL, BRIEF, "left", pad=0)]
    for speed in SPEEDS:
        cells = tuple(str(each.speeds.get(speed, speed_tables.UNAVAILABLE)) for each in vehicles)
        columns.append(Column(words.content(speed.short), cells, ROOMY, theme.NUMBER, pad=0))
    return [*parts.tables(card, Table(words("Baselines"), tuple(columns)), scale=1)]


def _dice(card: Frame, rider: Rider, vehicle: Vehicle | None) -> list[Block]:
    words = card.words
    sum_of_pool = words(
        "Skill **{skill}** + maneuverability **{maneuverability}**",
        skill=words.dice(rider.skill),
        maneuverability=words.dice(rider.maneuverability),
    )
    blocks: list[Block] = [parts.prose(sum_of_pool, BRIEF), *_baselines(card, vehicle)]
    ridden = vehicle or SWOOP
    if penalty := ridden.penalty(rider.wrong_skill):
        wrong = words("**Wrong skill:** {penalty} to every difficulty.", penalty=signed(penalty))
        blocks.append(parts.prose(wrong, BRIEF))
    if rider.speed or rider.npc:
        speed = words.content(rider.speed_on(ridden).name)
        blocks.append(parts.prose(words("**Keeps to** {speed}.", speed=speed), BRIEF))
    return blocks


def _bio(words: Words, rider: Rider) -> list[Block]:
    return [Text(words.content(rider.bio), BRIEF_STORY)] if rider.bio else []


def _stats_and_notes(words: Words, racer: Racer, rider: Rider) -> list[Block]:
    pieces: list[str | Span] = []
    for stat in racer.stats:
        pieces += (" · ", parts.bold(isolated(stat.name)), " ", isolated(stat.value))
    blocks: list[Block] = [Text(tuple(pieces[1:]), BRIEF)] if pieces else []
    if racer.for_gm and rider.notes:
        blocks.append(Aside(Text(words.content(rider.notes), BRIEF)))
    return blocks


def _texts(words: Words, racer: Racer) -> list[Block]:
    """All that the user wrote for a card, however long."""
    rider = racer.rider
    return [*_bio(words, rider), *_stats_and_notes(words, racer, rider)] if rider else []


def _has_room_for_texts(card: Frame, racer: Racer) -> bool:
    needed = lay(Stack(tuple(_texts(card.words, racer)), _GAP), card.width, card.look(1)).height
    return needed <= min(_MOST_TEXT, max(card.height - _CARD_HEIGHT, 0))


def overflow(card: Frame, racer: Racer) -> list[Block]:
    """The texts that are too long for a rider's card, under their name. Most have none."""
    if _has_room_for_texts(card, racer):
        return []
    head = Text(f"{_kind(card.words, racer)} · {racer.number}", LABEL)
    return [
        Stack((head, Text(racer.name, theme.SECTION)), 0, keep=True),
        *_texts(card.words, racer),
    ]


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


def _shows_dice(racer: Racer, rider: Rider) -> bool:
    return racer.for_gm or not rider.is_secret


def _under_portrait(card: Frame, racer: Racer) -> Block:
    words, rider = card.words, racer.rider
    if not rider:
        return Stack(tuple(_to_fill_in(card, racer.vehicle)), _GAP)
    about = [isolated(rider.team)] if rider.team else []
    if racer.vehicle:
        about.append(words(wording.VEHICLE_NAMES[racer.vehicle].alone))
    who = [_name(rider.name, card.width, card.look(1))]
    if about:
        who.append(Text(" · ".join(about), theme.BRIEF_HEAD))
    bio, more = _bio(words, rider), _stats_and_notes(words, racer, rider)
    if not _has_room_for_texts(card, racer):
        bio, more = [Text(words("More follows the cards."), BRIEF_STORY)], []
    dice = _dice(card, rider, racer.vehicle) if _shows_dice(racer, rider) else []
    return Stack((Stack(tuple(who), 0), *bio, *dice, *more), _GAP)


def _kind(words: Words, racer: Racer) -> str:
    if not racer.rider or not racer.for_gm:
        return words("Rider")
    if racer.rider.surprise:
        return words("Surprise · for the GM")
    return words("NPC · for the GM") if racer.rider.npc else words("For the GM")


def _card(card: Frame, racer: Racer, portrait: float, below: Block) -> Block:
    words, rider = card.words, racer.rider
    corners = (Text(str(racer.number), theme.COUNT), Text(_kind(words, racer), LABEL, "right"))
    alt = words("Rider {number}’s portrait", number=racer.number)
    picture: Block = portraits.portrait(racer.face, portrait, alt)
    if rider and _shows_dice(racer, rider):
        label = Text(words.in_context("of dice", "Pool"), LABEL, "right")
        pool = Stack((label, Text(words.dice(rider.pool), theme.TAG, "right")), 0)
        picture = Row((picture, pool), (SHARE, NATURAL), align=1, grow=1, joined=True)
    head = Stack((Row(corners, (NATURAL, SHARE)), picture, parts.HORIZON), 0, grow=1)
    body = Stack((head, below), _GAP, height=min(_CARD_HEIGHT, card.height), grow=1)
    # A player's rider may have a second card, for the GM.
    key = f"cards/{racer.number}-gm" if racer.for_gm else f"cards/{racer.number}"
    return Panel(body, heavy=True, grow=1, key=key)


def cards(card: Frame, racers: Sequence[Racer]) -> list[Block]:
    """A row of cards, whose portraits take the room that is left.

    `card` is the most room that a card has inside.
    """
    belows = [_under_portrait(card, racer) for racer in racers]
    fullest = max(lay(below, card.width, card.look(1)).height for below in belows)
    # A full card grows rather than shrink its portrait, unless the page is too low.
    portrait = max(min(_PORTRAIT, card.height - _AROUND_PORTRAIT - fullest), _LEAST_PORTRAIT)
    return [
        _card(card, racer, portrait, below) for racer, below in zip(racers, belows, strict=True)
    ]
