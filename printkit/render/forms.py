"""Turns the form fields that WeasyPrint makes into ones that every viewer shows and prints."""

from xml.etree.ElementTree import Element

from pikepdf import Dictionary, Name, Object, Pdf

from printkit.document import fonts, theme
from printkit.errors import PrintkitError

CSS = """
.ticks input, .pick input { appearance: auto !important }
.ring input:checked, .pick input:checked { border: 0 !important }
"""
_MULTILINE = 1 << 12


def name_fields(root: Element) -> dict[str, bool]:
    """Give each field a name of its own, since fields of one name share a value. Returns which are rings."""
    rings = {}
    fields = (
        (parent, child) for parent in root.iter() for child in parent if child.tag in ("input", "textarea")
    )
    for number, (parent, field) in enumerate(fields, 1):
        label = field.get("aria-label", "")
        field.set("name", name := f"{number} {label}".replace(".", ""))
        rings[name] = parent.get("class", "").startswith(("ring", "pick"))
    return rings


def _stream(pdf: Pdf, code: str, width: float, height: float, resources: Object) -> Object:
    box = [0, 0, width, height]
    return pdf.make_stream(code.encode(), Type=Name.XObject, Subtype=Name.Form, BBox=box, Resources=resources)


def _mark(width: float, height: float, ring: bool) -> str:
    if not ring:
        return f"1.5 w {0.2 * width:.2f} {0.48 * height:.2f} m {0.42 * width:.2f} {0.24 * height:.2f} l {0.82 * width:.2f} {0.78 * height:.2f} l S"
    left, right, middle, reach = 1, width - 1, height / 2, (height / 2 - 1) * 4 / 3
    over, under = (
        f"{a} {middle + up:.2f} {b} {middle + up:.2f} {b} {middle:.2f} c"
        for a, b, up in ((left, right, reach), (right, left, -reach))
    )
    return f"1.5 w {left} {middle:.2f} m {over} {under} s"


def _typed(value: str, font: str, size: float, width: float, height: float) -> str:
    glyphs = fonts.load(theme.REGULAR).face.charToGlyph
    return f"/Tx BMC BT {font} {size} Tf 1 {height / 2 - 0.35 * size:.2f} Td <{''.join(f'{glyphs[ord(c)]:04x}' for c in value)}> Tj ET EMC"


def finish(pdf: Pdf, rings: dict[str, bool]) -> None:
    if "/AcroForm" not in pdf.Root:
        raise PrintkitError("These pages have nothing to fill in. Leave out --fillable.")
    form = pdf.Root.AcroForm
    for field in form.Fields:
        left, top, right, bottom = map(float, field.Rect)
        (left, right), (bottom, top) = sorted((left, right)), sorted((bottom, top))
        field.Rect = [left, bottom, right, top]
        width, height = right - left, top - bottom
        if Name.Btn == field.FT:
            states = {"/Yes": _mark(width, height, rings[str(field.T)]), "/Off": ""}
            field.AP = Dictionary(
                N=Dictionary({k: _stream(pdf, v, width, height, Dictionary()) for k, v in states.items()})
            )
            field.V = field.AS = Name.Off if Name.Off == field.V else Name.Yes
            del field.MK
