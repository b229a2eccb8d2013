"""Turns the form fields that WeasyPrint makes into ones that every viewer shows and prints."""

from typing import Any
from xml.etree.ElementTree import Element

from pypdf import PdfWriter, Transformation
from pypdf.generic import TextStringObject

from printkit.document.drawing.marks import CHECK, Run
from printkit.document.drawing.paths import Area
from printkit.document.layout.blocks import Text
from printkit.document.layout.typesetting import TypesetText
from printkit.document.sizes import Size
from printkit.document.text.faces import face_of
from printkit.document.text.fallback import main_font
from printkit.document.theme import ENTRY, HEAVY, INK, Look, Theme
from printkit.pdf_objects import add, entries, listed, put
from printkit.render.field_fonts import ANY_ALPHABET, SIGNS, SIGNS_FONT, font_choice
from printkit.render.html.web_fonts import is_typeable
from printkit.render.metadata import nothing_to_fill_in

CSS = """
.ticks input, .pick input { appearance: auto !important }
.ring input:checked, .pick input:checked { border: 0 !important }
"""
_RADIO_FLAG = 1 << 15
# A Bézier curve reaches three quarters of the way to its control points.
_BULGE = 4 / 3


def name_fields(root: Element) -> dict[str, Element]:
    """Have WeasyPrint make a plain field of each input, under a number that `finish` looks up."""
    inputs = [element for element in root.iter() if element.tag in ("input", "textarea")]
    numbered = {str(number): field for number, field in enumerate(inputs, 1)}
    taken = set()
    for number, field in numbered.items():
        name = field.get("name", "")
        if field.get("type") == "radio":
            # WeasyPrint groups radio buttons page by page, but a choice may span two pages.
            field.attrib |= {"type": "checkbox", "data-option": field.get("value", number)}
        elif not name or name in taken:
            # Only a user's own template leaves a field with no name of its own.
            name = f"field-{number}"
        taken.add(name)
        field.attrib |= {"data-name": name, "name": number}
    # A field is no part of the page's drawing, so `finish` must turn it with its slot.
    for slot in root.iterfind(".//*[@data-turn]"):
        for field in slot.iterfind(".//*[@name]"):
            field.set("data-turn", slot.attrib["data-turn"])
    return numbered


def _stream(pdf: PdfWriter, code: str, size: Size, turn: int, fonts: dict[str, Any]) -> Any:
    form = {"/Type": "/XObject", "/Subtype": "/Form", "/Resources": {"/Font": fonts}}
    matrix = [round(number) for number in Transformation().rotate(turn).ctm]
    return add(pdf, {**form, "/BBox": (0, 0, *size), "/Matrix": matrix}, code.encode())


def _ink(theme: Theme) -> str:
    """The ink's red, green and blue, as PDF writes them."""
    channels = bytes.fromhex(theme.colors[INK].removeprefix("#"))
    return " ".join(f"{each / 255:.3g}" for each in channels)


def _tick(size: Size) -> str:
    start, low, end = (f"{x * size.width:.2f} {(1 - y) * size.height:.2f}" for x, y in CHECK)
    return f"{start} m {low} l {end} l S"


def _ring(size: Size) -> str:
    left, right, y = 1, round(size.width - 1, 2), round(size.height / 2, 2)
    bulge = (size.height / 2 - 1) * _BULGE
    over = f"{left} {y + bulge:.2f} {right} {y + bulge:.2f} {right} {y} c"
    under = f"{right} {y - bulge:.2f} {left} {y - bulge:.2f} {left} {y} c"
    return f"{left} {y} m {over} {under} s"


def _typed(text: Text, font: str, size: float, box: Size, theme: Theme) -> str:
    """A value in the field's font, which WeasyPrint embeds whole and addresses by glyph."""
    glyph = main_font(face_of(theme, ENTRY.font)).hb.get_nominal_glyph
    setting = TypesetText(text, box.width + 1, Look(size / text.style.size, 0, 0, theme))
    top = (box.height + setting.height) / 2
    runs = []
    for run in (mark for mark in setting.runs() if isinstance(mark, Run)):
        encoded = "".join(f"{glyph(ord(char)):04x}" for char in run.text)
        runs.append(f"1 0 0 1 {run.x:.2f} {top - run.y:.2f} Tm <{encoded}> Tj")
    return f"/Tx BMC BT {font} {size} Tf {_ink(theme)} rg {' '.join(runs)} ET EMC"


def _draw(
    pdf: PdfWriter, field: Any, element: Element, fonts: dict[str, Any], theme: Theme
) -> None:
    """Draw a tick or a prefilled value. WeasyPrint leaves that to viewers, which get it wrong."""
    area = Area.around(Area(*map(float, field["/Rect"])).corners)
    classes = element.get("class", "").split()
    # Slots turn clockwise, and fields the other way.
    turn = -int(element.get("data-turn", 0)) % 360
    box = Size(area.height, area.width) if turn % 180 else Size(area.width, area.height)
    put(field, {"/Rect": area, "/MK": {"/R": turn}})

    if field["/FT"] == "/Btn":
        marked = "/" + element.get("data-option", "Yes")
        path = _ring(box) if "round" in classes else _tick(box)
        states = {marked: f"{_ink(theme)} RG {HEAVY} w {path}", "/Off": ""}
        looks = {name: _stream(pdf, code, box, turn, {}) for name, code in states.items()}
        state = "/Off" if field["/V"] == "/Off" else marked
        put(field, {"/AP": {"/N": looks}, "/V": state, "/AS": state})
        # For viewers that draw ticks anew: 4 is the tick in their built-in symbol font.
        put(field["/MK"], {"/CA": TextStringObject("4")})
        put(field, {"/DA": TextStringObject(f"/{SIGNS} 0 Tf {_ink(theme)} rg")})
    elif field["/FT"] == "/Tx":
        *_, font, size, _ = field["/DA"].split()
        centered, value = "to-center" in classes, str(field["/V"])
        choice = font_choice(font.removeprefix("/"), float(size), value, theme)
        # A user's CSS may give fields several fonts, and only one can have the second name.
        if fonts.setdefault(f"/{ANY_ALPHABET}", fonts[font]) is not fonts[font]:
            choice = f"{font} {size} Tf"
        put(field, {"/DA": TextStringObject(f"{choice} {_ink(theme)} rg"), "/Q": int(centered)})
        if value and is_typeable(value, theme):
            text = Text(value, ENTRY, "center" if centered else "left")
            code = _typed(text, font, float(size), box, theme)
            put(field, {"/AP": {"/N": _stream(pdf, code, box, turn, {font: fonts[font]})}})


def _join(option: Any, group: Any) -> None:
    """Make a tick one of a group's radio buttons."""
    if option["/V"] != "/Off":
        put(group, {"/V": option["/V"]})
    for key in ("/T", "/V", "/FT"):
        del option[key]
    put(option, {"/Parent": group})
    group["/Kids"].append(option.indirect_reference)


def finish(pdf: PdfWriter, elements: dict[str, Element], theme: Theme) -> None:
    """Give the fields their inputs' names and their looks, and group the either-or choices."""
    if "/AcroForm" not in pdf.root_object:
        raise nothing_to_fill_in()
    form: Any = pdf.root_object["/AcroForm"]
    fonts = entries(form["/DR"].get("/Font"))
    fonts[f"/{SIGNS}"] = add(pdf, {f"/{key}": f"/{value}" for key, value in SIGNS_FONT.items()})
    named: dict[str, Any] = {}
    for field in listed(form["/Fields"]):
        element = elements[field["/T"]]
        name = TextStringObject(element.attrib["data-name"])
        put(field, {"/T": name, "/TU": TextStringObject(element.get("aria-label") or name)})
        _draw(pdf, field, element, fonts, theme)
        if "data-option" not in element.attrib:
            named[name] = field
            continue
        if name not in named:
            group = {"/FT": "/Btn", "/Ff": _RADIO_FLAG, "/T": name, "/TU": name, "/V": "/Off"}
            named[name] = add(pdf, {**group, "/Kids": []})
        _join(field, named[name])
    put(form, {"/Fields": named.values(), "/DR": {"/Font": fonts}, "/NeedAppearances": False})
