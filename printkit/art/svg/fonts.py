"""An SVG's text in the theme's fonts, with the fallbacks that all other text has.

resvg drops letters from a line whose fonts give different numbers of glyphs. So it only ever gets
one glyph for each character. The theme's fonts come without their ligatures, and all other letters
are shaped here, and put in a stand-in font under spare codes.
"""

from collections.abc import Iterable
from io import BytesIO
from itertools import groupby
from unicodedata import bidirectional
from xml.etree.ElementTree import Element

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from printkit.art.svg.elements import inherited, unsupported
from printkit.document.text.faces import face_of
from printkit.document.text.fallback import main_font
from printkit.document.text.fonts import BOLD_WEIGHT, REGULAR_WEIGHT, Typeface
from printkit.document.text.letters import graphemes, is_plain, no_font_has, without_hints
from printkit.document.text.shaping import Cluster, line_clusters, missing
from printkit.document.theme import BOLD, BOLD_ITALIC, ITALIC, REGULAR, Theme

# By whether it is bold, and whether it is italic.
_ROLES = {
    (False, False): REGULAR,
    (True, False): BOLD,
    (False, True): ITALIC,
    (True, True): BOLD_ITALIC,
}
_BOLD_WEIGHTS = ("bold", "bolder", "600", "700", "800", "900")
_FAMILY = "theme"
_SPANS = ("text", "tspan", "textPath", "a")
_CASES = {"uppercase": str.upper, "lowercase": str.lower, "capitalize": str.title}
# Kerning, the placing of marks, and small capitals. None of them changes the number of glyphs.
_FEATURES = ("kern", "mark", "mkmk", "smcp")
_SMALL_CAPITALS = "70%"
_OTHER_END = {"start": "end", "end": "start"}
_EMBEDDED_RIGHT_TO_LEFT = "\u202b{}\u202c"
_RIGHT_TO_LEFT = ("R", "AL")
_NEUTRAL = ("AN", "EN", "CS", "ES", "ET", "ON")
# For private use; and unassigned, but running right to left.
_SPARE_CODES = range(0xF0000, 0xFFFFE)
_SPARE_RIGHT_TO_LEFT_CODES = range(0x1E960, 0x1EC70)
_JOINER = "\u200d"
_NORMAL_WIDTH = 5
_ITALIC_IN_OS2, _ITALIC_IN_HEAD = 0b01, 0b10


def _look(style: dict[str, str]) -> tuple[bool, bool]:
    """Whether text is bold, and whether it is italic."""
    return style.get("font-weight") in _BOLD_WEIGHTS, style.get("font-style", "normal") != "normal"


def _saved(font: TTFont) -> bytes:
    font.save(out := BytesIO())
    return out.getvalue()


def _theme_font(font: Typeface, letters: Iterable[str], bold: bool, italic: bool) -> bytes:
    """The font with only these letters, under the name and style by which resvg is to find it."""
    subset = TTFont(BytesIO(font.of_letters(letters, _FEATURES).data), recalcBBoxes=False)
    FontBuilder(font=subset).setupNameTable({"familyName": _FAMILY, "psName": _FAMILY})
    style = subset["OS/2"]
    style.usWeightClass = BOLD_WEIGHT if bold else REGULAR_WEIGHT
    style.usWidthClass = _NORMAL_WIDTH
    style.fsSelection = _ITALIC_IN_OS2 if italic else 0
    subset["head"].macStyle = _ITALIC_IN_HEAD if italic else 0
    return _saved(subset)


def _stand_in_font(clusters: dict[str, Cluster], like: Typeface) -> bytes:
    """A font with one glyph for each cluster, and the heights of `like`."""
    outlines, metrics = {".notdef": T2CharStringPen(0, None).getCharString()}, {".notdef": (0, 0)}
    names = {ord(code): f"u{ord(code):X}" for code in clusters}
    for name, cluster in zip(names.values(), clusters.values(), strict=True):
        assert cluster.font
        advance, scale = round(cluster.advance * like.units), like.units / cluster.font.units
        pen = T2CharStringPen(advance, None)
        for glyph, x, y in cluster.glyphs:
            placed = TransformPen(pen, (scale, 0, 0, scale, scale * x, scale * y))
            cluster.font.outlines.draw_glyph_with_pen(glyph, placed)
        outlines[name], metrics[name] = pen.getCharString(), (max(advance, 0), 0)
    builder = FontBuilder(like.units, isTTF=False)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap(names)
    builder.setupCFF("stand-in", {}, outlines, {})
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=like.ascent, descent=like.descent)
    builder.setupNameTable({"familyName": "stand-in", "psName": "stand-in"})
    builder.setupOS2()
    builder.setupPost()
    return _saved(builder.font)


class _Setter:
    """Codes text for resvg, and then gives the font files that the coded text needs."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._fonts = {look: main_font(face_of(theme, role)) for look, role in _ROLES.items()}
        self._letters = {" "}
        (space,) = line_clusters(" ", face_of(theme, REGULAR), 0, False)
        self._stand_ins = {" ": space}
        self._codes: dict[Cluster, str] = {}
        self._spare = {False: iter(_SPARE_CODES), True: iter(_SPARE_RIGHT_TO_LEFT_CODES)}

    def files(self) -> list[bytes]:
        own = [_theme_font(font, self._letters, *look) for look, font in self._fonts.items()]
        return [*own, _stand_in_font(self._stand_ins, self._fonts[False, False])]

    def _is_own(self, letter: str) -> bool:
        """Whether resvg can set it, in any style."""
        if not letter.strip(" \t\r\n") or not without_hints(letter):
            return True
        has = (font.member.has(letter) and not font.thickened for font in self._fonts.values())
        return is_plain(letter) and all(has)

    def _new_code(self, cluster: Cluster) -> str:
        """A code that takes the cluster's place when resvg sorts a line by direction."""
        first = cluster.text[0]
        is_free = self._stand_ins.get(first, cluster).text == cluster.text
        if is_free and bidirectional(first) in _NEUTRAL and not self._is_own(first):
            return first
        if code := next(self._spare[cluster.right_to_left], None):
            return chr(code)
        raise unsupported("very many different letters", "Turn the text into paths")

    def _stand_in(self, cluster: Cluster) -> str:
        if char := missing(cluster):
            raise no_font_has(char)
        if cluster not in self._codes:
            self._codes[cluster] = code = self._new_code(cluster)
            self._stand_ins[code] = cluster
        # Lists of places, such as x="1 2 3", count every character.
        return self._codes[cluster].ljust(len(cluster.text), _JOINER)

    def lacks_small_capital(self, letter: str, style: dict[str, str]) -> bool:
        features = self._fonts[_look(style)].member.face.get_language_feature_tags("GSUB")
        return letter.islower() and not ("smcp" in features and self._is_own(letter))

    def coded(self, text: str, style: dict[str, str]) -> str:
        """The text as resvg is to get it."""
        face = face_of(self._theme, _ROLES[_look(style)])
        coded = []
        for (is_own, backward), letters in groupby(
            graphemes(text), lambda each: (self._is_own(each), _runs_backward(each))
        ):
            run = "".join(letters)
            if is_own:
                self._letters.update(run)
                coded.append(run)
            else:
                clusters = line_clusters(run, face, 0, backward)
                coded += map(self._stand_in, reversed(clusters) if backward else clusters)
        return "".join(coded)


def _runs_backward(letter: str) -> bool:
    return bidirectional(letter[0]) in _RIGHT_TO_LEFT


def _append(parent: Element, text: str | None, style: dict[str, str], setter: _Setter) -> None:
    """Adds text at the end of an element, with the styles that resvg does not know."""
    text = _CASES.get(style.get("text-transform", ""), str)(text or "")
    if style.get("direction") == "rtl" and text.strip():
        text = _EMBEDDED_RIGHT_TO_LEFT.format(text)
    if any(map(_runs_backward, text)):
        # Spacing would break the strokes that join Arabic letters.
        parent.set("letter-spacing", "0")
    # Small capitals that the font lacks are made as a browser makes them.
    in_capitals = style.get("font-variant") == "small-caps"
    for is_small, letters in groupby(
        text, lambda letter: in_capitals and setter.lacks_small_capital(letter, style)
    ):
        run = "".join(letters)
        if is_small:
            parent.append(Element("tspan", {"font-size": _SMALL_CAPITALS}))
            parent[-1].text = setter.coded(run.upper(), style)
        elif len(parent):
            parent[-1].tail = setter.coded(run, style)
        else:
            parent.text = setter.coded(run, style)


def set_text(root: Element, theme: Theme) -> list[bytes]:
    """Rewrites all the text under `root` for the font files that it gives."""
    in_text = {each for text in root.iter("text") for each in text.iter() if each.tag in _SPANS}
    if not in_text:
        return []
    setter = _Setter(theme)
    spans = [(element, style) for element, style in inherited(root, {}) if element in in_text]
    for element, style in spans:
        element.set("font-family", _FAMILY)
        if style.get("direction") == "rtl":
            anchor = style.get("text-anchor", "start")
            element.set("text-anchor", _OTHER_END.get(anchor, anchor))
        text, children = element.text, list(element)
        element.text, element[:] = None, []
        _append(element, text, style, setter)
        for child in children:
            tail, child.tail = child.tail, None
            element.append(child)
            _append(element, tail, style, setter)
    return setter.files()
