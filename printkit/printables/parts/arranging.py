"""How much room a page has, and blocks set out in a grid."""

from collections.abc import Sequence

from printkit.document.layout.blocks import NOTHING, SHARE, Block, Row, Stack, Width
from printkit.document.sizes import Frame
from printkit.document.theme import GAP

_NARROW = 330
_WIDE = 500


def narrow(frame: Frame) -> bool:
    """Whether the page is as narrow as a card, a mini zine's panel or a quarter sheet."""
    return frame.width < _NARROW


def wide(frame: Frame) -> bool:
    """Whether the page is as wide as a full sheet of A4 or Letter."""
    return frame.width >= _WIDE


def grid(
    blocks: Sequence[Block], across: int, gap: float = GAP, grow: float = 0, align: float = 0
) -> Block:
    """The blocks in rows of `across` equal cells."""
    across = min(across, len(blocks))
    padded = (*blocks, *[NOTHING] * (-len(blocks) % across))
    rows = tuple(
        Row(padded[at : at + across], align=align, grow=grow)
        for at in range(0, len(padded), across)
    )
    return rows[0] if len(rows) == 1 else Stack(rows, gap, grow=grow)


def beside(picture: Block, width: float, text: Block, gap: float = 5) -> Row:
    """A picture of this width with its text level beside it, on a phone too."""
    return Row((picture, text), (Width(width), SHARE), gap, align=0.5, joined=True)
