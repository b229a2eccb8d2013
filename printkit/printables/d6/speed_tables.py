"""Tables with the speeds along one side: baselines, difficulties and chances."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.drawing.marks import with_minus
from printkit.document.layout import measure
from printkit.document.layout.blocks import NATURAL, SHARE, Cell, Column, Table, Text, Width
from printkit.document.sizes import Frame
from printkit.document.text.letters import NO_BREAK_SPACE
from printkit.games.d6.track import Segment
from printkit.games.d6.vehicles import SPEEDS, VEHICLES, Speed, Vehicle
from printkit.printables import parts
from printkit.printables.parts.columns import headed
from printkit.words import Phrase

Chances = tuple[str, Mapping[str, float]]
"""Who rolls, and their chance by the name of each speed that they have."""

UNAVAILABLE = "–"
# Long names wrap, and get most of the spare room.
_SHARE_OF_SPARE = 2.5
_LONG_NAME_SHARE = 1 / 3
_VEHICLE_SHARES = (1, 1.15, 0.9)
_TIGHT_FRAME = 200
_BETWEEN_COLUMNS = 2 * theme.GAP
_USUAL_CARD_SCALE = 0.95
_DIFFICULTY = Phrase("Difficulty")


def _headed(column: Column) -> Column:
    return headed(column, theme.CARD_HEAD)


@lru_cache(maxsize=16)
def _heads(frame: Frame) -> dict[Speed, str]:
    """Each speed's head: its short name where the longer ones do not fit side by side."""
    words = frame.words
    labels = {speed: _unbroken(words.content(speed.label)) for speed in SPEEDS}
    columns = (_headed(Column(head, (), pad=1)) for head in (words(_DIFFICULTY), *labels.values()))
    needed = sum(measure.column_need(each, frame.look(_USUAL_CARD_SCALE)) for each in columns)
    if frame.width >= max(needed, _TIGHT_FRAME):
        return labels
    return _short_heads(frame)


def _short_heads(frame: Frame) -> dict[Speed, str]:
    return {speed: _unbroken(frame.words.content(speed.short)) for speed in SPEEDS}


def _fits(frame: Frame, table: Table) -> bool:
    return measure.table_width(table, frame.look(_USUAL_CARD_SCALE)) <= frame.width


def _unbroken(head: str) -> str:
    return head.replace(" ", NO_BREAK_SPACE)


def baselines(frame: Frame, across: int = 1) -> list[Table]:
    """Every vehicle's baseline at each speed, for one of so many columns `across` the page."""
    words = frame.words
    names = tuple(words.content(speed.name) for speed in SPEEDS)
    shares = tuple(words.content(speed.share) for speed in SPEEDS)
    style = theme.BRIEF if parts.wide(frame) else theme.DATA
    of_top_speed = words.in_context("a column of percentages", "Of top\nspeed")
    columns = [
        Column(words("Baseline"), names, Width(share=1.8), style, "left"),
        Column(of_top_speed, shares, Width(share=0.9), style),
    ]
    for vehicle, share in zip(VEHICLES.values(), _VEHICLE_SHARES, strict=True):
        cells = tuple(str(vehicle.speeds.get(speed, UNAVAILABLE)) for speed in SPEEDS)
        columns.append(Column(words.content(vehicle.name), cells, Width(share=share), style))
    table = parts.large_heads(frame, Table(words("Baselines by speed and vehicle"), tuple(columns)))
    column = (frame.width - (across - 1) * _BETWEEN_COLUMNS) / across
    return parts.tables(frame._replace(width=column), table)


def difficulties(
    frame: Frame, segment: Segment, vehicle: Vehicle, odds: Sequence[Chances] = ()
) -> list[Table]:
    """What to roll at each speed, in large figures, and under them a small row for any `odds`."""
    words = frame.words
    corner = words.in_context("two labels, one over the other", "Speed\nBaseline")
    names: tuple[Cell, ...] = (words(_DIFFICULTY), *(Text(name, theme.FINE) for name, _ in odds))
    columns = [Column(corner, names, NATURAL, theme.CARD_HEAD, "left", pad=0)]
    for speed, target in segment.targets(vehicle).items():
        head = f"{_heads(frame)[speed]}\n{vehicle.speeds[speed]}"
        figure = Text(with_minus(str(target)), theme.FIGURE, "center")
        percents = (words.percent(by_speed[speed.name]) for _, by_speed in odds)
        columns.append(Column(head, (figure, *percents), SHARE, theme.FINE, pad=1))
    table = Table(words("Difficulty at each speed"), tuple(map(_headed, columns)))
    return parts.tables(frame, table)


def chances(
    frame: Frame,
    vehicle: Vehicle,
    label: str,
    rows: Iterable[Chances],
    style: theme.Style,
    more: Sequence[Column] = (),
) -> list[Table]:
    """Each row's chance at each speed, under the head `label`, and then any `more` columns."""
    words = frame.words
    names, by_speed = zip(*rows, strict=True)

    def table(first: Column, heads: Mapping[Speed, str]) -> Table:
        columns = [first]
        for speed in vehicle.speeds:
            cells = [
                words.percent(each[speed.name]) if speed.name in each else UNAVAILABLE
                for each in by_speed
            ]
            columns.append(Column(heads[speed], tuple(cells), SHARE, style, pad=1))
        return parts.large_heads(frame, Table(words("Chance at each speed"), (*columns, *more)))

    first, heads = Column(label, names, NATURAL, style, "left"), _heads(frame)
    # On a card, wrapped names or a second table would push rows on to a further card.
    if parts.narrow(frame) and not _fits(frame, table(first, heads)):
        heads = _short_heads(frame)
        if _fits(frame, whole := table(first, heads)):
            return parts.tables(frame, whole)
    if measure.column_need(first, frame.smallest) > frame.width * _LONG_NAME_SHARE:
        first = replace(first, width=Width(frame.width * _LONG_NAME_SHARE, _SHARE_OF_SPARE))
    return parts.tables(frame, table(first, heads))
