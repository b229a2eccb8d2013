"""An SVG's text in the theme's fonts, with the fallbacks that all other text has.

resvg's own search for a missing letter fails on ligatures and mixed scripts. So it is given
families that have no letter in common, and each run of text names the family that has its letters.
"""

from collections.abc import Iterator
from io import BytesIO
from itertools import groupby
from xml.etree.ElementTree import Element

from printkit.art.svg.tree import inherited, unsupported
from printkit.document.faces import face_of
from printkit.document.fallback import font_for
from printkit.document.fonts import BOLD_WEIGHT, REGULAR_WEIGHT, Typeface
from printkit.document.letters import graphemes, inked, no_font_has
from printkit.document.theme import BOLD, BOLD_ITALIC, ITALIC, REGULAR, Theme

_ROLES = (REGULAR, BOLD, ITALIC, BOLD_ITALIC)
_SPANS = ("text", "tspan", "textPath", "a")
_CASES = {"uppercase": str.upper, "lowercase": str.lower, "capitalize": str.title}
_SMALL_CAPITALS = "70%"
_OTHER_END = {"start": "end", "end": "start"}
_RIGHT_TO_LEFT = "\u202b{}\u202c"
_NORMAL_WIDTH = 5
_ITALIC_IN_OS2, _ITALIC_IN_HEAD = 0b01, 0b10

_Family = tuple[Typeface, ...]
"""A font for each of the roles."""


def _font_file(font: Typeface, letters: set[str], family: str, role: str) -> bytes:
    """The font with only these letters, under the name and style by which resvg is to find it."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.ttLib import TTFont

    subset = TTFont(BytesIO(font.of_letters(letters).data), recalcBBoxes=False)
    names = {"familyName": family, "psName": f"{family}-{role}"}
    FontBuilder(font=subset).setupNameTable(names)
    style = subset["OS/2"]
    style.usWeightClass = BOLD_WEIGHT if role in (BOLD, BOLD_ITALIC) else REGULAR_WEIGHT
    style.usWidthClass = _NORMAL_WIDTH
    is_italic = role in (ITALIC, BOLD_ITALIC)
    style.fsSelection = _ITALIC_IN_OS2 if is_italic else 0
    subset["head"].macStyle = _ITALIC_IN_HEAD if is_italic else 0
    subset.save(out := BytesIO())
    return out.getvalue()


class _Setter:
    def __init__(self, theme: Theme) -> None:
        self._faces = [face_of(theme, role) for role in _ROLES]
        self._names: dict[_Family, str] = {}
        self._letters: dict[_Family, set[str]] = {}
        self._last: _Family = ()

    def _family_for(self, letter: str) -> str:
        if letter in " \t\r\n":
            letter = " "
            # A space after a word stays in its run, which an underline or a textLength needs whole.
            if self._last and all(font.member.has(letter) for font in self._last):
                self._letters[self._last].add(letter)
                return self._names[self._last]
        fonts = tuple(filter(None, (font_for(face, letter) for face in self._faces)))
        if len(fonts) < len(_ROLES):
            raise no_font_has(inked(letter)[0])
        self._last = fonts if letter[0].isalpha() else ()
        self._letters.setdefault(fonts, set()).add(letter)
        return self._names.setdefault(fonts, f"family{len(self._names)}")

    def first_family(self, text: str) -> str:
        self._last = ()
        return self._family_for(graphemes(text.strip() or " ")[0])

    def files(self) -> list[bytes]:
        return [
            _font_file(font, self._letters[fonts], name, role)
            for fonts, name in self._names.items()
            for font, role in zip(fonts, _ROLES, strict=True)
        ]

    def runs(self, text: str | None, style: dict[str, str]) -> Iterator[Element]:
        """A span for each stretch of one family and size."""
        text = _CASES.get(style.get("text-transform", ""), str)(text or "")
        if style.get("direction") == "rtl" and text.strip():
            text = _RIGHT_TO_LEFT.format(text)
        # Few fonts have small capitals of their own, so they are made as a browser makes them.
        in_capitals = style.get("font-variant") == "small-caps"

        def look(letter: str) -> tuple[str, bool]:
            is_small = in_capitals and letter.islower()
            return self._family_for(letter.upper() if is_small else letter), is_small

        for (family, is_small), letters in groupby(graphemes(text), look):
            span = Element("tspan", {"font-family": family})
            span.text = "".join(letters)
            if is_small:
                span.text = span.text.upper()
                span.set("font-size", _SMALL_CAPITALS)
            yield span


def _append(parent: Element, runs: Iterator[Element], main: str) -> None:
    """Most runs need no span, which would part them from their element's baseline and length."""
    for run in runs:
        if run.attrib != {"font-family": main}:
            parent.append(run)
        elif len(parent):
            parent[-1].tail = f"{parent[-1].tail or ''}{run.text}"
        else:
            parent.text = run.text


def set_text(root: Element, theme: Theme) -> list[bytes]:
    """Names a family for all the text under `root`, and gives the font files."""
    in_text = {each for text in root.iter("text") for each in text.iter() if each.tag in _SPANS}
    if not in_text:
        return []
    setter = _Setter(theme)
    spans = [(element, style) for element, style in inherited(root, {}) if element in in_text]
    for element, style in spans:
        main = setter.first_family("".join(element.itertext()))
        element.attrib.update({"font-family": main, "font-variant": "normal"})
        if style.get("direction") == "rtl":
            anchor = style.get("text-anchor", "start")
            element.set("text-anchor", _OTHER_END.get(anchor, anchor))
        text, children = element.text, list(element)
        element.text, element[:] = None, []
        _append(element, setter.runs(text, style), main)
        for child in children:
            tail, child.tail = child.tail, None
            element.append(child)
            _append(element, setter.runs(tail, style), main)
        if "textLength" in element.attrib and len(element) > len(children):
            raise unsupported("stretched text in several fonts", "Turn the text into paths")
    return setter.files()
