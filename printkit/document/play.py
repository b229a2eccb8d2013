"""What a sheet declares for play on a screen: which game it is, and where its formulas are."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from printkit.words import Phrase


class Play(NamedTuple):
    """A sheet's game and formulas. It is made only for HTML, so that a print run pays nothing."""

    identity: object
    """Plain values for JSON, never worded. Sheets that differ in them keep their games apart."""
    declare: Callable[..., object] | None = None
    """Is called with a `Sums` and the `args`. A document's gets each sheet's `Play` in between."""
    args: tuple[Hashable, ...] = ()
    """Sheets with equal ones and the same blanks share their formulas."""
    given: Mapping[str, object] = {}
    """Working values that differ from one such sheet to the next, by key."""
    subject: object = None
    """What the document's own formulas need to know of the sheet."""
    switches: Mapping[str, str] = {}
    """For a page with no scripts, by the key of a column whose picks reveal two lines: the key
    of the tick that makes the second count, and not the first."""
    details: object = None
    """More plain values that keep games apart. Release 0.2.0 went by `identity` alone, so a sheet
    that has these starts with a copy of the game that 0.2.0 saved for it."""
    spares: Sequence["Spare"] = ()
    """Of a document: the sheets that only some papers or releases give it."""


class Spare(NamedTuple):
    """A sheet that a file may lack, and whose entries it then still shows."""

    key: str
    title: Phrase
    identity: object = None
