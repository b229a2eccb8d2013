"""Puts the pages of finished PDFs in their places: WeasyPrint's, and those that users bring."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import Any

from pypdf import PdfReader, PdfWriter

from printkit.document.drawing.paths import Matrix
from printkit.document.foreign import Foreign, form_name
from printkit.document.plans import Plan, Slot
from printkit.document.sizes import Size
from printkit.pdf_objects import add, content_of, entries, listed, put, saved

_FORM = {"/Type": "/XObject", "/Subtype": "/Form"}


def _form(pdf: PdfWriter, page: Any, box: Iterable[float]) -> Any:
    """A page of another file as a form in this one."""
    copied = {key: page[key].clone(pdf) for key in ("/Resources", "/Group") if key in page}
    return add(pdf, {**_FORM, **copied, "/BBox": box}, content_of(page))


def _drawing(name: str, matrix: Matrix | Iterable[float]) -> bytes:
    return f"q {' '.join(f'{number:.6f}' for number in matrix)} cm {name} Do Q\n".encode()


def _offer(sheet: Any, forms: dict[str, Any]) -> None:
    """Adds forms to a sheet's resources."""
    resources = entries(sheet["/Resources"])
    put(sheet, {"/Resources": resources | {"/XObject": entries(resources.get("/XObject")) | forms}})


def _underlay(pdf: PdfWriter, sheet: Any, code: Iterable[bytes]) -> None:
    """Draws under all that a sheet has, so that marks to cut and fold by stay on top."""
    put(sheet, {"/Contents": [add(pdf, {}, b"".join(code)), *listed(sheet["/Contents"])]})


def impose(pages: bytes, size: Size, sheets: bytes, plan: Plan) -> bytes:
    """The `sheets`, which hold the marks and bookmarks, with `pages` placed on them."""
    pdf, forms = PdfWriter(BytesIO(sheets), keep_initial_header=True), []
    for at, page in enumerate(PdfReader(BytesIO(pages)).pages):
        forms.append(_form(pdf, page, plan.bleed_box(at, size)))
        put(forms[-1], {"/TrimBox": (0, 0, *size)})
    for sheet, side in zip(pdf.pages, plan.sides, strict=True):
        _offer(sheet, {f"/P{slot.page}": forms[slot.page] for slot in side.slots})
        code = (_drawing(f"/P{slot.page}", slot.matrix(size, plan.paper)) for slot in side.slots)
        _underlay(pdf, sheet, code)
    return saved(pdf)


def _as_placed(pdf: PdfWriter, page: Any, foreign: Foreign, size: Size) -> Any:
    """A form that shows a user's page where it lies on ours."""
    form = _form(pdf, page, foreign.bleed.transformed(foreign.from_pdf.inverse()))
    y_up = Matrix(1, 0, 0, -1, 0, size.height)
    own = {"/BBox": foreign.shown.transformed(y_up), "/Resources": {"/XObject": {"/Page": form}}}
    code = _drawing("/Page", foreign.from_pdf.then(foreign.to_page).then(y_up))
    return add(pdf, _FORM | own, code)


def insert(
    data: bytes, foreign: Mapping[int, Foreign], size: Size, plan: Plan | None, tagged: bool
) -> bytes:
    """Stamp pages of other PDFs where blank pages hold their places.

    A tagged file already calls for each, inside its tag, and lacks only the form.
    """
    sources = {file: PdfReader(BytesIO(file)) for file in {each.pdf for each in foreign.values()}}
    pdf = PdfWriter(BytesIO(data), keep_initial_header=True)
    forms = {
        at: _as_placed(pdf, sources[own.pdf].pages[own.number], own, size)
        for at, own in foreign.items()
    }
    paper = plan.paper if plan else size
    for at, sheet in enumerate(pdf.pages):
        for slot in plan.sides[at].slots if plan else [Slot(at, 0, 0)]:
            if slot.page in forms:
                name = form_name(slot.page)
                _offer(sheet, {name: forms[slot.page]})
                if not tagged:
                    _underlay(pdf, sheet, [_drawing(name, slot.matrix(size, paper))])
    return saved(pdf)
