"""Mends the structure tree that WeasyPrint makes, where it would break PDF/UA-1."""

import re
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import TextStringObject

from printkit.document import links
from printkit.document.theme import Theme
from printkit.pdf_objects import entries, listed, put
from printkit.render.headings import Headings
from printkit.words.language import ENGLISH

_HEADING = re.compile(r"/H(\d)")
# WeasyPrint drops an element's language. So our HTML wraps the user's passages in two more spans,
# and those that a wording leaves in English in four.
_SPANS_OF_USERS_LANGUAGE, _SPANS_OF_ENGLISH = 3, 5


def _link_in(kid: object) -> Any:
    annotation = entries(kid).get("/Obj")
    return annotation if entries(annotation).get("/Subtype") == "/Link" else None


def mend(pdf: PdfWriter, theme: Theme) -> None:
    """Keeps the levels of HTML's headings, marks languages, and puts annotations in their links."""
    root: Any = pdf.root_object["/StructTreeRoot"]
    # Each key is followed by its owner.
    owners, headings = root["/ParentTree"]["/Nums"], Headings()
    places = {owners[at]: at + 1 for at in range(0, len(owners), 2)}

    def visit(element: Any, link: Any, spans: int) -> None:
        spans = spans + 1 if element.get("/S") == "/Span" else 0
        if theme.mixes_languages and spans >= _SPANS_OF_USERS_LANGUAGE:
            lang = ENGLISH if spans >= _SPANS_OF_ENGLISH else theme.lang
            put(element, {"/Lang": TextStringObject(lang)})
        if heading := _HEADING.fullmatch(element.get("/S", "")):
            put(element, {"/S": f"/H{headings.next(int(heading[1]))}"})
        if element.get("/S") == "/Link":
            link = element
        kids = listed(element.get("/K"))
        put(element, {"/K": [kid for kid in kids if link is None or _link_in(kid) is None]})
        for kid in kids:
            annotation = _link_in(kid)
            if annotation is not None and link is not None:
                put(link, {"/K": [*link["/K"], kid]})
                owners[places[annotation["/StructParent"]]] = link.indirect_reference
                text = entries(annotation.get("/A")).get("/URI", theme.words(links.NO_TEXT))
                put(annotation, {"/Contents": TextStringObject(text)})
            elif "/S" in entries(kid):
                visit(kid, link, spans)

    put(listed(root["/K"])[0], {"/Lang": TextStringObject(theme.page_lang)})
    visit(root, None, 0)
