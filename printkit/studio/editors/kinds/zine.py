"""A zine. Its pages' forms come from the printables' declarations."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from printkit.declare.fields import MAX_TEXT, in_words
from printkit.declare.input_field import InputField
from printkit.declare.parameters import Form
from printkit.document.theme import THEMES
from printkit.inputs.folder import Folder
from printkit.inputs.house_rules import read_rules
from printkit.inputs.zine_keys import PAGE, top_keys
from printkit.printables import registry
from printkit.printables.declaration import Shelf
from printkit.printables.scrib_doon.parameters import course_names, upgrade_names
from printkit.printables.zine import entries
from printkit.studio.catalog import title_of
from printkit.studio.controls import Record, Variant, adapted
from printkit.studio.editors.kinds.file_kind import FileKind, View, readable_values
from printkit.studio.editors.kinds.theme import ACCENTS

_FIRST_PAGES = 16
_RULES = "house_rules"
_WRITING = f"Markdown. Drop pictures on it. Over {MAX_TEXT:,} characters need a file."
_OWN_GROUP = "Your own, and extras"
_SHOWN = {"folded": False}
_OWN_PAGES: dict[str, dict[str, Record]] = {
    "text": {
        "text": {"shown_as": "markdown", "hint": _WRITING, "unless": "file", **_SHOWN},
        "file": {
            "label": "From a file",
            "holds": ("markdown",),
            "opens": True,
            "usual": "Written here",
        },
    },
    "picture": {
        "file": {
            "label": "Picture",
            "shown_as": "picture",
            "hint": "",
            "usual": "Choose a picture",
        },
        "caption": _SHOWN,
        "fill": {"label": "Fill the page", **_SHOWN},
    },
    "pdf": {"file": {"label": "PDF", "holds": ("pdf",), "hint": ""}, "pages": _SHOWN},
    "contents": {"text": _SHOWN},
    "colophon": {"text": _SHOWN},
    "notes": {"title": _SHOWN},
}
_OWN_LABELS = {"pdf": "PDF pages", "key": "Answer key", "record": "Season record"}
_GAME_GROUPS = {
    Shelf.SCRIB_DOON: "Scrib Doon",
    Shelf.CHASE: "The chase",
    Shelf.D6: "D6 racing",
}
_STARTS = {"text": {"text": "# A new page\n\nWrite here.\n"}}


def _page_field(page: str, field: InputField) -> InputField:
    field = replace(
        field, in_summary=field.name == "title", folded=field.folded and not field.required
    )
    if field.name == _RULES:
        field = replace(field, usual="As the zine’s", hint="")
    return replace(field, **_OWN_PAGES.get(page, {}).get(field.name, {}))


def _variant(page: str, form: Form[Any]) -> Variant:
    fields = [_page_field(page, setting) for setting in entries.zine_settings(form)]
    summary = form.opening_paragraph
    name = entries.OTHER_NAMES.get(page, page)
    if name not in registry.PRINTABLES:
        label = _OWN_LABELS.get(page, in_words(page))
        return Variant(fields, label, summary, _STARTS.get(page, {}), _OWN_GROUP)
    declaration = registry.declared(name)
    start = {}
    for field in fields:
        value = declaration.opening.get(field.name)
        if isinstance(value, list | str):
            start[field.name] = value[0] if field.takes_one else value
    # A second name is read, but not offered.
    group = _GAME_GROUPS.get(declaration.shelf, "For every game") if name == page else ""
    return Variant(fields, title_of(name, declaration), summary, start, group)


@cache
def _fields() -> list[InputField]:
    variants = {page: _variant(page, form) for page, form in entries.page_forms().items()}
    offered = {page: variant.label for page, variant in variants.items() if variant.group}
    kind = InputField("kind", required=True, label="Kind of page", shown_as="choice", names=offered)
    return adapted(
        (*top_keys(Folder(Path()), THEMES), PAGE),
        *("title", "subtitle", "author", "cover", "back", "blurb", "licence", "page_count"),
        *("theme", "accent", _RULES, "seed", "covers"),
        accent={"names": ACCENTS},
        # A key has only the races above it, so new pages go before it.
        page={"fields": [kind], "variants": variants, "last": "key"},
    )


def _choices(path: Path, _: str) -> Record:
    keys = (key for key in top_keys(Folder(path.parent), THEMES) if key.name == _RULES)
    rules = read_rules(readable_values(path, keys).get(_RULES))
    return {"choices": {"courses": course_names(rules), "upgrades": upgrade_names(rules)}}


ZINE = FileKind(
    "zine",
    "Zine",
    "Your words and pictures, bound with any of the sheets.",
    "segments/market",
    fields=_fields,
    title_key="title",
    views=(
        View("Spreads", "zine", "file", {"layout": "pages"}, _FIRST_PAGES, True, "Booklet"),
        View("Booklet", "zine", "file"),
        View("Mini zine", "zine", "file", {"layout": "mini"}),
    ),
    facts=_choices,
)
MARKDOWN = FileKind(
    "markdown",
    "Sheet or text",
    "A character sheet, a bracket or a zine’s story, in Markdown.",
    "segments/canyon",
    starter="sheet",
    views=(View("Sheet", "sheet", "file"),),
)
