"""Items of a TOML array in brackets, moved and removed together with their comments.

tomlkit keeps a comment at its place in the array, so here the array is cut up as text.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import tomlkit
from tomlkit.items import Array, Item

_GAP = re.compile(r"(?:[\s,]|#.*)*")
_COMMA = re.compile(r"^([ \t]*),", re.MULTILINE)
_UP_TO_AN_EMPTY_LINE = re.compile(r"(?:.*\n)*[ \t]*\n")


class _Gap(NamedTuple):
    """What stands between two items, without the comma."""

    beside: str
    """The rest of the first one's line."""
    apart: str
    """Empty lines, and the comments that they set apart."""
    above: str
    """The comments that touch the second one, and its indent."""

    @classmethod
    def of(cls, text: str) -> "_Gap":
        beside, _, below = _COMMA.sub(r"\1", text).partition("\n")
        apart = _UP_TO_AN_EMPTY_LINE.match(below)
        end = apart.end() if apart else 0
        return cls(beside.rstrip(), below[:end], below[end:])


def _gaps(array: Array) -> list[str]:
    """Before each item, and after the last."""
    text, at, gaps = array.as_string(), len("["), []
    for spelled in (*(array.item(index).as_string() for index in range(len(array))), "]"):
        gap = _GAP.match(text, at)
        assert gap
        gaps.append(gap[0])
        at = gap.end() + len(spelled)
    return gaps


def arranged(array: Array, wanted: Sequence[int | Item]) -> Any:
    """An array of these old items, by their indexes, and new ones."""
    items = [(array.item(each) if isinstance(each, int) else each).as_string() for each in wanted]
    if "\n" not in "".join(spelled := _gaps(array)):
        return tomlkit.value(f"[{', '.join(items)}]")
    gaps = [_Gap.of(each) for each in spelled]
    indent = gaps[0].above.rpartition("\n")[2] or "    "
    lines = []
    for each, item in zip(wanted, items, strict=True):
        if isinstance(each, int):
            lines.append(f"{gaps[each].above or indent}{item},{gaps[each + 1].beside}\n")
        else:
            lines.append(f"{indent}{item},\n")
    # Comments that stand apart stay above their item, or else above the next that is kept.
    for at, gap in reversed(list(enumerate(gaps))):
        later = [each for each in wanted if isinstance(each, int) and each >= at]
        if later:
            place = wanted.index(min(later))
            lines[place] = gap.apart + lines[place]
        else:
            lines.insert(len(items), gap.apart)
    return tomlkit.value(f"[{gaps[0].beside}\n{''.join(lines)}{gaps[-1].above}]")
