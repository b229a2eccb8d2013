"""The tables of what maneuvers are worth and do."""

from printkit.document.layout.blocks import NATURAL, SHARE, Column, Table, Text
from printkit.document.theme import CARD_HEAD, NUMBER, Style
from printkit.games.d6.maneuvers import MANEUVERS, SPEED_MANEUVERS, Maneuver
from printkit.games.dice import signed
from printkit.printables import parts
from printkit.printables.parts.columns import headed
from printkit.words import Words

_AROUND_PRICE = 4


def _effect(words: Words, maneuver: Maneuver) -> str:
    if maneuver.effect:
        return words.content(maneuver.effect)
    return words("{price} overage", price=signed(maneuver.price))


def tables(words: Words, style: Style, grow: float = 0) -> list[Table]:
    """The maneuvers, and the speed maneuvers. The page needs the footnote on rulings."""

    def name(maneuver: Maneuver) -> Text:
        return Text((parts.bold(words.content(maneuver.name)),), style)

    kinds = {words("Maneuver"): MANEUVERS, words("Speed\nmaneuver"): SPEED_MANEUVERS}
    # So that the columns of both tables line up.
    widest = tuple(map(name, (*MANEUVERS, *SPEED_MANEUVERS)))

    def table(kind: str, maneuvers: tuple[Maneuver, ...]) -> Table:
        names = tuple(map(name, maneuvers))
        prices = tuple(signed(each.price) for each in maneuvers)
        effects = tuple(_effect(words, each) for each in maneuvers)
        columns = (
            Column(parts.ruling(kind), names, NATURAL, style, "left", widest=widest),
            Column(words("Difficulty"), prices, NATURAL, NUMBER, pad=_AROUND_PRICE),
            Column(words("If you pass"), effects, SHARE, style, "left"),
        )
        return Table(
            kind.replace("\n", " "),
            tuple(headed(each, CARD_HEAD) for each in columns),
            grow=grow,
        )

    return [table(kind, maneuvers) for kind, maneuvers in kinds.items()]
