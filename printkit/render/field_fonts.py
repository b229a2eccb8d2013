"""The fonts that form fields name, whichever writer makes them."""

from printkit.document.text.typeable import TYPEABLE
from printkit.document.theme import Theme

SIGNS = "ZaDb"
"""Viewers that draw ticks anew use this font, which they all have."""
SIGNS_FONT = {"Type": "Font", "Subtype": "Type1", "BaseFont": "ZapfDingbats"}
ANY_ALPHABET = "Wingdings3"
"""A second name for the font to type in.

PDFium, which is Chromium's viewer, uses a field's font for Western European letters alone, unless
the field calls it by a symbol font's name. Then it uses it for every letter.
"""
# For these PDFium must stay free to take a system font, since ours lacks their letters.
_IN_OTHER_SCRIPTS = {"ar", "fa", "he", "ja", "ko", "th", "ur", "yi", "zh"}


def font_choice(font: str, size: float, value: str, theme: Theme) -> str:
    """The operators that set a text field's font. PDFium heeds the first, and others the last."""
    in_other_script = theme.lang.partition("-")[0] in _IN_OTHER_SCRIPTS
    if in_other_script or any(each.isalpha() and each not in TYPEABLE for each in value):
        return f"/{font} {size} Tf"
    return f"/{ANY_ALPHABET} {size} Tf /{font} {size} Tf"
