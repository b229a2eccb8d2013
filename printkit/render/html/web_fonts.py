"""The fonts of an HTML file: only those that its pages use, with only the letters that they use."""

import re
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from typing import Any

from printkit.document.drawing.marks import Run
from printkit.document.layout.boxes import Box
from printkit.document.text.faces import face_of
from printkit.document.text.fallback import main_font
from printkit.document.text.fonts import REGULAR_WEIGHT, Typeface
from printkit.document.text.letters import is_plain, tidy
from printkit.document.text.shaping import line_clusters
from printkit.document.text.typeable import TYPEABLE
from printkit.document.theme import FONT_ROLES, REGULAR, SHEET_ROLES, Theme
from printkit.render.html.redrawn_fonts import needs_redrawing, redraw
from printkit.render.html.woff import as_woff
from printkit.render.styling import data_url

_UNTYPEABLE = re.compile("[^\0-\u024f\ud800-\udfff]+")
# What a browser may draw of its own accord: spaces, hyphens, and the base for a stray mark.
_ALWAYS = frozenset(" \u00a0-\u2010\u25cc")
# The tick in a box, which the stylesheet draws.
_TICK = "✓"
_REMEMBERED, _REMEMBERED_BOXES = 8192, 1024


def is_typeable(text: str, theme: Theme) -> bool:
    """Whether the text font has it all, with no letter that needs shaping."""
    text = tidy(text)
    has = main_font(face_of(theme, REGULAR)).member.has
    return is_plain(text) and all(has(char) for char in text if char != "\n")


def _match(subset: Any, space: str | None, main: Typeface) -> None:
    """Gives a stand-in the main font's height and space, since WeasyPrint would use its own."""
    scale = subset["head"].unitsPerEm / main.units
    ascent, descent = round(main.ascent * scale), round(main.descent * scale)
    subset["hhea"].ascent, subset["hhea"].descent = ascent, descent
    if "OS/2" in subset:
        subset["OS/2"].sTypoAscender, subset["OS/2"].sTypoDescender = ascent, descent
    own_space = main.hb.get_nominal_glyph(ord(" "))
    if space and own_space:
        subset["hmtx"][space] = round(main.hb.get_glyph_h_advance(own_space) * scale), 0


@lru_cache(maxsize=32)
def _subset(font: Typeface, letters: frozenset[str], main: Typeface, packed: bool) -> bytes:
    data, numbers = font.of_letters(letters)
    must_redraw = not packed and needs_redrawing(font)
    if must_redraw or font != main:
        # Slow to load, and most files have only the theme's own fonts.
        from fontTools.ttLib import TTFont

        subset = TTFont(BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        # Or fontTools would read thousands of outlines to name them, and then write them again.
        names = [f"g{at}" for at in range(subset["maxp"].numGlyphs)]
        subset.setGlyphOrder(names)
        if must_redraw:
            redraw(subset, font, numbers)
        if font != main:
            space = font.hb.get_nominal_glyph(ord(" "))
            _match(subset, names[numbers[space]] if space else None, main)
        subset.save(out := BytesIO())
        data = out.getvalue()
    return as_woff(data) if packed else data


class WebFonts:
    """Notes letters as the pages go by, so that the file can stream and end with its fonts.

    A role's own font is the family of the role's name. Those that stand in for it are numbered.
    WeasyPrint wants them not `packed`, since it would stamp the time on each as it unpacks it.
    """

    def __init__(self, theme: Theme, *, packed: bool, whole_text_font: bool) -> None:
        self._theme = theme
        self._packed, self._whole_text_font = packed, whole_text_font
        self._letters: dict[str, dict[Typeface, set[str]]] = {
            role: {main_font(face_of(theme, role)): set()} for role in FONT_ROLES
        }
        self.files: dict[str, bytes] = {}
        """Fonts that are not `packed`, by URL. WeasyPrint is slow to parse them out of CSS."""
        self._typeable: set[str] = set()
        self.add_text = lru_cache(_REMEMBERED)(self._add_text)
        self.add_box = lru_cache(_REMEMBERED_BOXES)(self._add_box)

    def _add_text(self, role: str, text: str, right_to_left: bool = False) -> None:
        face = face_of(self._theme, role)
        by_font = self._letters.setdefault(role, {main_font(face): set()})
        for cluster in line_clusters(text, face, 0, right_to_left):
            if cluster.font:
                by_font.setdefault(cluster.font, set()).update(cluster.text)

    def _add_box(self, box: Box) -> None:
        for mark in box.marks:
            if isinstance(mark, Run):
                self.add_text(mark.font, mark.text, mark.right_to_left)
        for _, _, child in box.children:
            self.add_box(child)

    def add_typeable(self, role: str = REGULAR, *, ticks: bool = True) -> None:
        """Notes what people may type, as far as the role's own font has it, and their `ticks`."""
        if role not in self._typeable:
            self._typeable.add(role)
            self._letters[role][main_font(face_of(self._theme, role))].update(TYPEABLE)
        if ticks:
            self.add_text(role, _TICK)

    def add_anywhere(self, html: str, *, ticks: bool) -> None:
        """Notes letters that did not come through layout, and so may be in any role."""
        texts = [] if html.isascii() else _UNTYPEABLE.findall(html)
        for role in SHEET_ROLES:
            self.add_typeable(role, ticks=ticks)
            for text in texts:
                self.add_text(role, text)

    def _families(self, role: str) -> list[str]:
        return [role, *(f"{role}-{at}" for at in range(1, len(self._letters[role])))]

    def family_of(self, run: Run) -> str:
        """A run's font-family in SVG, where WeasyPrint does not see the page's variables."""
        self.add_text(run.font, run.text, run.right_to_left)
        return ", ".join(self._families(run.font))

    def _url(self, role: str, font: Typeface, letters: set[str]) -> str:
        main = main_font(face_of(self._theme, role))
        if self._whole_text_font and role == REGULAR and font == main:
            data = font.member.face.blob.data
        else:
            data = _subset(font, frozenset(letters | _ALWAYS), main, self._packed)
        if self._packed:
            return data_url(data, "font/woff")
        url = f"font:{sha256(data).hexdigest()}"
        self.files[url] = data
        return url

    def _rules(self, role: str) -> Iterator[str]:
        face, families = face_of(self._theme, role), self._families(role)
        slant = "italic" if face.italic else "normal"
        for family, (font, letters) in zip(families, self._letters[role].items(), strict=True):
            if letters:
                # A browser thickens a font that claims less weight than the text asks for.
                weight = REGULAR_WEIGHT if font.thickened and self._packed else face.weight
                yield (
                    f"@font-face {{ font-family: {family}; font-weight: {weight}; "
                    f"font-style: {slant}; src: url({self._url(role, font, letters)}) }}"
                )
        yield f":root {{ --{role}-fonts: {', '.join(families)}, sans-serif }}"

    def style(self) -> str:
        rules = [rule for role in self._letters for rule in self._rules(role)]
        return "\n".join(["<style>", *rules, "</style>\n"])
