"""A zine. Its pages' forms come from the printables' declarations."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from printkit.declare.fields import MAX_TEXT
from printkit.declare.parameters import Form, Setting, in_words
from printkit.document.theme import THEMES
from printkit.inputs.folder import Folder
from printkit.inputs.house_rules import read_rules
from printkit.inputs.zine import PAGE, top_keys
from printkit.printables import registry
from printkit.printables.declaration import Shelf
from printkit.printables.scrib_doon.settings import course_names, upgrade_names
from printkit.printables.zine import entries
from printkit.studio.catalog import FOR_ALL, GAMES, title_of
from printkit.studio.editors.controls import (
    Control,
    Look,
    Record,
    Variant,
    labelled,
    of_fields,
    of_setting,
)
from printkit.studio.editors.kinds.house_rules import NAMING_RULES
from printkit.studio.editors.kinds.kind import Kind, View, readable_values
from printkit.studio.editors.kinds.theme import ACCENTS
from printkit.studio.editors.kinds.track import LANGUAGE

_FIRST_PAGES = 16
_RULES = "house_rules"
_WRITING = f"Markdown. Drop pictures on it. Over {MAX_TEXT:,} characters need a file."
_OWN_GROUP = "Your own, and extras"
_OWN_PAGES: dict[str, dict[str, Look]] = {
    "text": {
        "text": Look(widget="markdown", help=_WRITING, unless="file", folded=False),
        "file": Look(label="From a file", takes="markdown", opens=True, usual="Written here"),
    },
    "picture": {
        "file": Look(label="Picture", widget="picture", help="", usual="Choose a picture"),
        "caption": Look(folded=False),
        "fill": Look(label="Fill the page", folded=False),
    },
    "pdf": {"file": Look(label="PDF", takes="pdf", help=""), "pages": Look(folded=False)},
    "contents": {"text": Look(widget="prose", folded=False)},
    "notes": {"title": Look(folded=False)},
}
_OWN_LABELS = {"pdf": "PDF pages", "key": "Answer key", "record": "Season record"}
_STARTS = {"text": {"text": "# A new page\n\nWrite here.\n"}}


def _control(page: str, setting: Setting) -> Control:
    control = of_setting(setting)
    control = replace(control, shown=setting.name == "title")
    if setting.kind == "file":
        # A parameter that names a kind of file is called after it.
        control = replace(control, takes=setting.name.replace("_", "-"))
    if setting.name == _RULES:
        control = replace(control, usual="As the zine’s", help="")
    return replace(control, **_OWN_PAGES.get(page, {}).get(setting.name, {}))


def _group(shelf: Shelf) -> str:
    return next((game for game, _, shelves in GAMES if shelf in shelves), FOR_ALL)


def _variant(page: str, form: Form[Any]) -> Variant:
    controls = tuple(_control(page, setting) for setting in entries.zine_settings(form))
    summary = form.opening_paragraph
    name = entries.OTHER_NAMES.get(page, page)
    if name not in registry.PRINTABLES:
        label = _OWN_LABELS.get(page, in_words(page))
        return Variant(label, summary, controls, _STARTS.get(page, {}), _OWN_GROUP)
    declaration = registry.declared(name)
    start = {}
    for control in controls:
        value = declaration.opening.get(control.key)
        if isinstance(value, list | str):
            start[control.key] = value[0] if isinstance(value, list) and not control.many else value
    # A second name is read, but not offered.
    group = _group(declaration.shelf) if name == page else ""
    return Variant(title_of(name, declaration), summary, controls, start, group)


@cache
def _controls() -> tuple[Control, ...]:
    variants = {page: _variant(page, form) for page, form in entries.page_forms().items()}
    offered = {page: variant.label for page, variant in variants.items() if variant.group}
    cover = Look(widget="picture", usual="printkit’s art", short=True, folded=True)
    looks: dict[str, Look] = {
        "title": {},
        "subtitle": Look(short=True),
        "author": Look(short=True),
        "cover": cover | Look(label="Front cover", folded=False),
        "back": cover | Look(label="Back cover", folded=False),
        "blurb": Look(widget="prose"),
        "licence": Look(widget="prose"),
        "theme": Look(widget="file", takes="theme", choices=labelled(THEMES), help=""),
        "accent": Look(widget="color", choices=ACCENTS, help=""),
        _RULES: NAMING_RULES,
        "seed": {},
        "covers": Look(
            widget="switch",
            label="Add covers",
            usual="true",
            help="Without them, your first and last pages serve.",
        ),
        "cover_title": Look(
            widget="switch", label="Put the title on my cover picture", usual="true", help=""
        ),
        "crop": Look(
            widget="switch",
            label="Cover pictures",
            choices={"": "Cropped if they nearly fit", "true": "Cropped", "false": "Whole"},
            help="",
        ),
        "lang": LANGUAGE,
    }
    keys = top_keys(Folder(Path()), THEMES)
    at_once = ("title", "subtitle", "author", "cover", "back")
    for field, help in keys.items():
        usual = Look(help="") if field.name in at_once else Look(help=help, folded=True)
        looks[field.name] = usual | looks.get(field.name, {})
    looks[PAGE.name] = Look(
        label="Pages",
        widget="list",
        noun="page",
        help="Drop pictures, PDFs or Markdown files here to make pages of them.",
        controls=(Control("kind", "Kind of page", "choice", required=True, choices=offered),),
        variants=variants,
        # A key has only the races above it.
        last="key",
    )
    return of_fields((*keys, PAGE), looks)


def _choices(path: Path, _: str) -> Record:
    keys = (key for key in top_keys(Folder(path.parent), THEMES) if key.name == _RULES)
    rules = read_rules(readable_values(path, keys).get(_RULES))
    return {"choices": {"courses": course_names(rules), "upgrades": upgrade_names(rules)}}


ZINE = Kind(
    "zine",
    "Zine",
    "Your words and pictures, bound with any of the sheets.",
    "segments/market",
    controls=_controls,
    title_key="title",
    views=(
        View("Spreads", "zine", "file", {"layout": "pages"}, _FIRST_PAGES, True, "Booklet"),
        View("Booklet", "zine", "file"),
        View("Mini zine", "zine", "file", {"layout": "mini"}),
    ),
    facts=_choices,
)
MARKDOWN = Kind("markdown", "Text")
