"""What a maker tells a print shop about a zine: its trim, safe margin, spine and previews."""

import re
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, NamedTuple

from printkit.declare.input_field import InputField
from printkit.declare.parameters import Ask
from printkit.document.sizes import CARDS, MAX_MARGIN, MM, PAPERS, Size, parse_margin, parse_size
from printkit.errors import PrintkitError, blaming, quoted
from printkit.inputs.zine import ZineFile
from printkit.inputs.zine_keys import FOR_THE_SHOP

GROUP = "For a print shop"
MOST_CHOSEN_PREVIEWS = 8
_MAX_SPINE = 60 * MM
_TRIMS = {**PAPERS, "a6": CARDS["a6"], "b5": Size(176 * MM, 250 * MM)}
_PAGE_OR_SPREAD = re.compile(r"([0-9]{1,4})(?: ?[-–] ?([0-9]{1,4}))?")


def _ask(name: str, placeholder: str = "") -> InputField:
    """The option that does what a zine file's key does."""
    key = FOR_THE_SHOP[name]
    return Ask(key.help, placeholder, usual=key.usual, label=key.label, group=GROUP)


Bleed = Annotated[
    str | None,
    Ask(
        "How far pictures run past the cut, such as 3mm.",
        "LENGTH",
        usual="none; in a release, 3mm",
        group=GROUP,
    ),
]
Trim = Annotated[str | None, _ask("trim", "NAME|WxH")]
Safe = Annotated[str | None, _ask("safe", "LENGTH")]
Spine = Annotated[str | None, _ask("spine", "LENGTH")]
BlackInside = Annotated[bool, _ask("black_inside")]
Previews = Annotated[str | None, _ask("previews", "PAGES")]


class ShopSettings(NamedTuple):
    """Lengths are in points. A setting is None where nobody gave it."""

    trim: Size | None = None
    safe: float | None = None
    spine: float | None = None
    black_inside: bool = False
    previews: tuple[range, ...] | None = None
    """Each preview's pages, counted from 0."""


def _preview(text: str) -> range:
    if found := _PAGE_OR_SPREAD.fullmatch(text.strip()):
        first, last = int(found[1]), int(found[2] or found[1])
        if first and last - first in (0, 1):
            return range(first - 1, last)
    raise PrintkitError(
        f"{quoted(text.strip())} is not a page, or two in a row.", "Write previews like 4-5, 9."
    )


def _previews(text: str) -> tuple[range, ...]:
    chosen = tuple(_preview(each) for each in re.split("[,;]", text) if each.strip())
    if len(chosen) > MOST_CHOSEN_PREVIEWS:
        raise PrintkitError(f"A release has up to {MOST_CHOSEN_PREVIEWS} previews.", "Name fewer.")
    return chosen


_PARSERS: dict[str, Callable[[Any], Any]] = {
    "trim": partial(parse_size, "trim", named=_TRIMS),
    "safe": partial(parse_margin, "The safe margin", most=MAX_MARGIN),
    "spine": partial(parse_margin, "The spine", most=_MAX_SPINE),
    "black_inside": bool,
    "previews": _previews,
}


def shop_settings(source: ZineFile, is_mini: bool, **given: object) -> ShopSettings:
    """The zine file's settings, with those that are `given` in their place."""
    values = {}
    problems = source.problems()
    for name, typed in source.shop.items():
        with problems.at(name, name):
            values[name] = _PARSERS[name](typed)
    problems.report()
    if is_mini:
        # The file's measures are those of its booklet.
        values = {"previews": values.get("previews")}
    for name, typed in given.items():
        if typed:
            with blaming(name):
                values[name] = _PARSERS[name](typed)
    return ShopSettings(**values)
