"""Sets a knockout bracket: a column of blanks for each round, joined by lines."""

from collections.abc import Iterator

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.drawing.marks import Line, Mark, across
from printkit.document.layout.blocks import SPRING, Blank, Block, Drawing, Row, Stack, Text, Width
from printkit.document.theme import HAIRLINE, Look
from printkit.markdown.story import Bracket
from printkit.words import Words

_ROUND, _JOINT = Width(share=8), Width(share=1)


def _seeding(size: int) -> list[int]:
    """The places from top to bottom, so that the two best can meet only in the final."""
    order = [1]
    while len(order) < size:
        order = [each for place in order for each in (place, 2 * len(order) + 1 - place)]
    return order


def _joints(width: float, height: float, look: Look, matches: int) -> Iterator[Mark]:
    """Joins each pair of lines to the winner's. A blank's line is half a row under its middle."""
    slot, middle = height / matches, width / 2
    for match in range(matches):
        upper, winner, lower = ((match + at) * slot + look.row / 2 for at in (0.25, 0.5, 0.75))
        yield Line(((0, upper), (middle, upper), (middle, lower), (0, lower)), HAIRLINE)
        yield across(middle, width, winner, HAIRLINE)


def _head(words: Words, number: int, places: int) -> str:
    if places == 1:
        return words.in_context("of a knockout bracket", "Winner")
    if places == 2:
        return words.in_context("of a knockout bracket", "Final")
    return words.in_context("of a knockout bracket", "Round {number}", number=number)


def block_of(bracket: Bracket, words: Words) -> Block:
    """It takes the height that its page has to spare."""
    heads: list[Block] = []
    columns: list[Block] = []
    for number in range(1, bracket.size.bit_length() + 1):
        places = bracket.size >> (number - 1)
        head = _head(words, number, places)
        blanks = [Blank(f"{head}, {at + 1}", shape="ruled") for at in range(places)]
        if number == 1:
            blanks = [Blank(str(place), shape="line") for place in _seeding(places)]
        else:
            heads.append(Stack(()))
            columns.append(Drawing("", _joints, 0, (places,), grow=1))
        slots = (
            Stack((SPRING, replace(blank, key=str(at)), SPRING), 0, grow=1)
            for at, blank in enumerate(blanks, 1)
        )
        heads.append(Text(head, theme.CALLOUT))
        columns.append(Stack(tuple(slots), 0, grow=1, key=f"round-{number}"))
    widths = tuple(_JOINT if at % 2 else _ROUND for at in range(len(columns)))
    rows = (
        Row(tuple(heads), widths, 0, align=1, joined=True),
        Row(tuple(columns), widths, 0, joined=True, grow=1),
    )
    return Stack(rows, 2, keep=True, grow=1, key=bracket.key)
