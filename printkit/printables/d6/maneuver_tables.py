"""The tables of what maneuvers are worth and do."""

from printkit.document.layout.blocks import NATURAL, SHARE, Column, Table, Text
from printkit.document.theme import NUMBER, Style
from printkit.games.d6.maneuvers import MANEUVERS, SPEED_MANEUVERS, Maneuver
from printkit.games.dice import signed
from printkit.printables import parts
from printkit.words import Words

_AROUND_PRICE = 4


def _effect(words: Words, maneuver: Maneuver) -> str:
    if maneuver.effect:
        return words.content(maneuver.effect)
    return words("{price} overage", price=signed(maneuver.price))


def _table(
    words: Words, kind: str, maneuvers: tuple[Maneuver, ...], style: Style, grow: float
) -> Table:
    names = tuple(Text((parts.bold(words.content(each.name)),), style) for each in maneuvers)
    prices = tuple(signed(each.price) for each in maneuvers)
    effects = tuple(_effect(words, each) for each in maneuvers)
    columns = (
        Column(parts.ruling(kind), names, NATURAL, style, "left"),
        Column(words("Difficulty"), prices, NATURAL, NUMBER, pad=_AROUND_PRICE),
        Column(words("If you pass"), effects, SHARE, style, "left"),
    )
    return Table(kind, columns, grow=grow)


def tables(words: Words, style: Style, grow: float = 0) -> list[Table]:
    """The maneuvers, and the speed maneuvers. The page needs the footnote on rulings."""
    return [
        _table(words, words("Maneuvers"), MANEUVERS, style, grow),
        _table(words, words("Speed maneuvers"), SPEED_MANEUVERS, style, grow),
    ]
