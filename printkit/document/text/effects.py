"""What a span of text may have beyond its font."""

from typing import NamedTuple


class Effects(NamedTuple):
    struck: bool = False
    marked: bool = False
    note: int = 0
    """The number of the footnote that it calls."""
    by_user: bool = False
    """It is in the user's language, and its quotes are already as they should print."""
    lang: str = ""
    """Layout fills this in, on pages that mix languages."""


NO_EFFECTS = Effects()
BY_USER = Effects(by_user=True)
