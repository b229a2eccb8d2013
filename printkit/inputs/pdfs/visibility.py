"""Which of a PDF's layers, notes and form fields a viewer would print."""

from typing import Any

from pypdf import PdfReader
from pypdf.constants import AnnotationFlag

from printkit.pdf_objects import dictionaries, entries, put


def _ids(layers: object) -> set[int]:
    return {id(layer) for layer in dictionaries(layers)}


def _usage(layer: object, event: str) -> object:
    """The state that a layer asks for in "View" or in "Print", if any."""
    usage = entries(entries(layer).get("/Usage"))
    return entries(usage.get(f"/{event}")).get(f"/{event}State")


def settle_layers(pdf: PdfReader) -> None:
    """Writes into each layer whether it prints, in the form that PDFium puts above all others."""
    properties = entries(pdf.root_object.get("/OCProperties"))
    default = entries(properties.get("/D"))
    off = _ids(default.get("/OFF"))
    if default.get("/BaseState") == "/OFF":
        off |= _ids(properties.get("/OCGs")) - _ids(default.get("/ON"))
    for rule in map(entries, dictionaries(default.get("/AS"))):
        if rule.get("/Event") == "/Print":
            switched = dictionaries(rule.get("/OCGs"))
            off -= {id(layer) for layer in switched if _usage(layer, "Print") == "/ON"}
    for layer in dictionaries(properties.get("/OCGs")):
        # Viewers differ on a usage that no rule applies. Here it may only hide a layer.
        asked = _usage(layer, "Print") or _usage(layer, "View") or "/ON"
        state = "/OFF" if id(layer) in off else asked
        put(layer, {"/Usage": {"/Print": {"/PrintState": state}}})


def is_off(part: object) -> bool:
    """Whether this is a layer that does not print, or a rule that combines layers."""
    return _usage(part, "Print") == "/OFF" or entries(part).get("/Type") == "/OCMD"


def is_hidden(annotation: object) -> bool:
    own = entries(annotation)
    layers = dictionaries(entries(own.get("/OC")).get("/OCGs", own.get("/OC")))
    return bool(own.get("/F", 0) & AnnotationFlag.HIDDEN) or any(map(is_off, layers))


def printed_on(page: Any) -> list[Any]:
    """The page's notes and fields that print."""
    printed = []
    for annotation in dictionaries(page.get("/Annots")):
        own = entries(annotation)
        is_bare_link = own.get("/Subtype") == "/Link" and "/AP" not in own
        if is_bare_link or own.get("/Subtype") == "/Popup" or is_hidden(annotation):
            continue
        if own.get("/F", 0) & AnnotationFlag.PRINT:
            printed.append(annotation)
    return printed
