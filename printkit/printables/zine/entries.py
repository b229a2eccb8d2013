"""The kinds of page that a zine file may list, their keys, and how an entry becomes pages."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.declare.parameters import Form
from printkit.document.jobs import Job, Pages
from printkit.inputs.folder import Folder
from printkit.inputs.zine import Entry
from printkit.printables import registry
from printkit.printables.declaration import Declaration, Shelf
from printkit.printables.scrib_doon.solo_races import SoloJob
from printkit.printables.zine import page_kinds
from printkit.printables.zine.page_kinds import ZineContext

OTHER_NAMES = {"track": "cards"}
"""Kinds of page that go by a second name."""
_PREVIEW = InputField(
    "preview",
    kind="switch",
    help="Whether a release's previews may show it. They never show a key or a pit board.",
    label="Shop previews",
    folded=True,
    names={"": "Automatic", "true": "Shown", "false": "Left out"},
    usual="no page for the GM, nor your own pages in a zine that has one",
)
_ID = InputField(
    "id",
    fields.name,
    help="A name by which a text can refer to this page's number.",
    label="Name to refer to",
    hint="Write {page:NAME} in a text for this page’s number.",
    folded=True,
)
BACKGROUND = InputField(
    "background",
    kind="file",
    help="A picture behind its pages. Over a dark one, the words stand on a panel.",
    shown_as="picture",
    usual="none",
    folded=True,
)
_FOR_EVERY_KIND = {key.name: key for key in (_PREVIEW, _ID, BACKGROUND)}
_PUBLIC_SHELVES = (Shelf.RULES, Shelf.SCRIB_DOON, Shelf.CHASE, Shelf.PRINTER)


def page_forms() -> dict[str, Form[Any]]:
    """What makes each kind of page."""
    forms: dict[str, Form[Any]] = {kind.__name__: Form(kind) for kind in page_kinds.KINDS}
    for name, declaration in registry.all_declared().items():
        if declaration.in_zines:
            forms[name] = declaration.form
    return forms | {other: forms[name] for other, name in OTHER_NAMES.items()}


def zine_settings(form: Form[Any]) -> list[InputField]:
    return [*(each for each in form.settings.values() if each.in_zines), *_FOR_EVERY_KIND.values()]


def _declared(entry: Entry) -> Declaration[Any] | None:
    """The entry's printable, or None for the kinds that only zines have."""
    name = OTHER_NAMES.get(entry.kind, entry.kind)
    return registry.declared(name) if name in registry.PRINTABLES else None


def public(entries: Sequence[Entry], has_covers: bool) -> list[bool]:
    """For each entry, whether anyone may see it. In a GM's zine, any text may hold a secret."""
    shelves = [each and each.shelf for each in map(_declared, entries)]
    is_for_players = all(shelf in _PUBLIC_SHELVES for shelf in shelves if shelf)
    usual = [shelf in _PUBLIC_SHELVES if shelf else is_for_players for shelf in shelves]
    if not has_covers and entries[0].kind == "picture":
        usual[0] = True  # It is the cover.
    pairs = zip(entries, usual, strict=True)
    return [entry.values.get(_PREVIEW.name, is_public) for entry, is_public in pairs]


def _key(setting: InputField, folder: Folder) -> InputField:
    parse = setting.read
    if setting.kind == "file":
        parse = partial(folder.find_unless_built_in, built_in=setting.suggestions)
    return replace(setting, parse=parse)


def page_keys(folder: Folder) -> dict[str, list[InputField]]:
    """Each kind of page with its keys. The files that they name must be in the folder."""
    return {
        kind: [_key(setting, folder) for setting in zine_settings(form)]
        for kind, form in page_forms().items()
    }


def prepare(entry: Entry, form: Form[Any], zine: ZineContext) -> Pages:
    """What makes the entry's pages for a frame. Its files are read and its keys checked now."""
    values = {key: value for key, value in entry.values.items() if key not in _FOR_EVERY_KIND}
    names_a_file = any(isinstance(value, Path) for value in values.values())
    if entry.encoding and names_a_file and "encoding" in form.settings:
        values.setdefault("encoding", entry.encoding)
    if "house_rules" in form.settings:
        values.setdefault("house_rules", zine.rules)
    arguments = form.arguments(values)
    if "zine" in form.parameters:
        arguments["zine"] = zine
    declared = _declared(entry)
    if declared and declared.zine_defaults:
        arguments = declared.zine_defaults(arguments, zine.seed) | arguments
    made: Job | Pages = form.call(arguments)
    if declared:
        zine.featured.add_printable(entry.kind, declared, values, arguments)
    if isinstance(made, SoloJob):
        zine.solo_runs.append(made.races)
        zine.featured.add_courses(made.races.courses)
    if not isinstance(made, Job):
        return made
    zine.inner_seeds += [made.seed or "", *made.inner_seeds]
    # The entry's files may name others, as a track names its pictures.
    zine.folder.used.extend(made.sources)
    return made.pages
