"""Finds out why the pocket game does not fit on its panels."""

from dataclasses import replace

from printkit.document.layout.measure import TooSmallError
from printkit.document.sizes import Frame
from printkit.errors import PrintkitError, refusal
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.impose.folding import MINI_PAGES
from printkit.printables.zine import pocket

_PANELS = MINI_PAGES - 2
_CAUSES = {
    "actions": "The actions' names in these house rules are too long for a mini zine.",
    "shop": "The shop in these house rules is too long for a mini zine.",
    "courses": "The first short course in these house rules has too much text for a mini zine.",
}
"""By the part of the rules that takes the room."""


def _fits(frame: Frame, seed: str, rules: Ruleset) -> bool:
    try:
        return len(pocket.pages(frame, pocket.race_for(seed, rules), sheds=True)) <= _PANELS
    except TooSmallError:
        return False


def refusal_on(frame: Frame, seed: str, rules: Ruleset, is_narrowed: bool) -> PrintkitError:
    """An error that names the cause: the paper, or a part of the house rules that is too long."""
    if not _fits(frame, seed, SCRIB_DOON):
        if is_narrowed:
            cause = "The pocket game does not fit inside so wide a margin."
            return refusal(cause, "Use a smaller {margin}, or {layout:booklet}.", field="margin")
        cause = "The pocket game does not fit on this paper in this type."
        return refusal(cause, "Use a larger {paper}, or {layout:booklet}.", field="paper")
    causes = [
        cause
        for part, cause in _CAUSES.items()
        if not _fits(frame, seed, replace(SCRIB_DOON, **{part: getattr(rules, part)}))
    ]
    return refusal(
        " ".join(causes) or "These house rules have too many words for a mini zine.",
        "Shorten them, or use a larger {paper} or {layout:booklet}.",
        field="house_rules",
    )
