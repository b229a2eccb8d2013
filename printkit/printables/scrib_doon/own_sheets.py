"""Sets a pilot's pages as that pilot reads: in their language, and in large print."""

from functools import lru_cache

from printkit.document.languages import in_language
from printkit.document.sizes import Frame
from printkit.games.scrib_doon.garage import Garage
from printkit.words.language import same_language


@lru_cache(maxsize=64)
def _frame(frame: Frame, lang: str, large_print: bool) -> Frame:
    theme = frame.theme
    # Words that are in the pilot's language already may be the organizer's own wording.
    if lang and not same_language(lang, theme.words.lang):
        theme = in_language(theme, lang)
    return frame.in_theme(theme.in_large_print() if large_print else theme)


def frame_for(garage: Garage, frame: Frame) -> Frame:
    """The frame of this garage's own pages. What its pilot did not ask for is as in `frame`."""
    # A zine is one book, in one language and one size of type.
    return frame if frame.bound else _frame(frame, garage.lang, garage.large_print)
