"""The studio's steps for printing a document: its paper, its flip, and what to cut or fold."""

from printkit.document.pages import Document
from printkit.document.sizes import known_paper

_ACTUAL_SIZE = "Print at actual size (100%), never “fit to page”."
_PLATES = "Print each plate with its own drum. The preview only shows the two together."


def _is_for_a_shop(document: Document) -> bool:
    return bool(document.plan and document.plan.trim)


def _paper(document: Document) -> str:
    size = document.plan.paper if document.plan else document.size
    if _is_for_a_shop(document):
        return f"This is a file for a print shop: {size}, to be trimmed to {document.size}."
    name = known_paper(size)
    advice = f"Use {name} paper" if name else f"Use paper of {size}, or larger paper to trim"
    return f"{advice}, in landscape." if size.width > size.height else f"{advice}."


def _sides(document: Document, is_split: bool) -> list[str]:
    if not document.flip:
        return [] if _is_for_a_shop(document) else ["Print on one side only."]
    edge = document.flip.replace("-", " ")
    if not is_split:
        return [f"Print on both sides, and choose “flip on {edge}”."]
    return [
        "Print the fronts.",
        f"Turn the stack over on its {edge}, feed it again, and print the backs. Try one sheet "
        "first: some printers need the backs in reverse order.",
    ]


def steps(document: Document, is_split: bool) -> list[str]:
    """The steps, in English. With `is_split`, the fronts and the backs are in two files."""
    finishing = document.plan.steps if document.plan else ()
    plates = [_PLATES] if document.inks.kind == "riso" else []
    return [_paper(document), _ACTUAL_SIZE, *plates, *_sides(document, is_split), *finishing]
