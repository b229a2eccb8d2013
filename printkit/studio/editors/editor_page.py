"""An editor's page, and what its script asks for."""

import os
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import msgspec
from flask import Blueprint, render_template, request
from msgspec import Struct
from msgspec.structs import replace

from printkit.api.options import SETTINGS
from printkit.declare.fields import in_words
from printkit.errors import PrintkitError, lookup, within, without_notes
from printkit.inputs.text import BOOK_SUFFIXES, read_text, standing_in
from printkit.studio.controls import Record, control_of, controls_of
from printkit.studio.editors import draft_store, drafts, new_files
from printkit.studio.editors.cell_picks import picks_for
from printkit.studio.editors.drafts import Draft, Keep, PendingSave
from printkit.studio.editors.formats import pasted, text
from printkit.studio.editors.kinds import EDITABLE, KINDS, find_kind
from printkit.studio.editors.open_files import OpenText, open_file
from printkit.studio.print_order import PAPER
from printkit.studio.problems import as_data
from printkit.studio.state import sent, studio
from printkit.studio.workspace import version_of

blueprint = Blueprint("editor", __name__)

_ENCODINGS = {
    "cp1252": "Windows in Western Europe or the Americas",
    "cp1250": "Windows in Central Europe",
    "cp1251": "Windows in Cyrillic",
    "mac_roman": "Older Macs",
    "cp932": "Windows in Japanese",
}
_SAMPLE_LETTERS = 70


def _message(error: PrintkitError) -> str:
    return str(error).replace(f"{studio().workspace.root}{os.sep}", "")


def _name_of(path: Path) -> str:
    return Path(os.path.relpath(path, studio().workspace.root)).as_posix()


@blueprint.get("/<kind>/<path:name>")
def page(kind: str, name: str) -> str:
    found = find_kind(kind, EDITABLE)
    path = studio().workspace.path(name)
    about = {
        "name": name,
        "kind": found.id,
        "views": found.views,
        "probe": found.probe and control_of(found.probe),
        "beside": [(_name_of(file), id) for file, id in found.beside(path).items()],
        "editable": list(EDITABLE),
    }
    paper, chosen = SETTINGS[PAPER], studio().workspace.paper
    return render_template(
        "editors/editor.html",
        kind=found,
        name=name,
        about=msgspec.to_builtins(about),
        papers=paper.offered | {chosen: paper.offered.get(chosen, in_words(chosen))},
        paper=chosen,
    )


def _readings(path: Path) -> list[Record]:
    """How a file that is not Unicode would read in each of the usual encodings."""
    readings = []
    for encoding, label in _ENCODINGS.items():
        with suppress(PrintkitError):
            foreign = [word for word in read_text(path, encoding).split() if not word.isascii()]
            if sample := " ".join(foreign)[:_SAMPLE_LETTERS]:
                readings.append({"encoding": encoding, "label": label, "sample": sample})
    return readings


@blueprint.get("/part")
def part() -> Record:
    """A file's controls and values: those of its newest draft, unless it is asked for `afresh`."""
    name, kind = request.args["name"], find_kind(request.args["kind"])
    workspace = studio().workspace
    path = workspace.path(name)
    freed_at = draft_store.freed_at(workspace, name)
    closed = {"name": name, "kind": kind.id, "freed_at": freed_at, "locked": True}
    closed |= {"controls": [], "values": {}}
    draft = None if "afresh" in request.args else draft_store.newest(workspace, name)
    if draft and draft.kind != kind.id:
        draft = None
    try:
        data = draft.opened if draft else workspace.read(name)
        with without_notes():
            opened = open_file(kind, path, data)
    except PrintkitError as error:
        is_text = path.suffix.casefold() not in BOOK_SUFFIXES
        return closed | {"trouble": _message(error), "readings": is_text and _readings(path)}
    trouble = opened.trouble if isinstance(opened, OpenText) else None
    draft = draft or Draft(uuid4(), name, kind.id, data, version_of(data), opened.values)
    return {
        **msgspec.to_builtins(draft),
        "freed_at": freed_at,
        "unsaved": draft.values is not opened.values,
        # Writing a workbook anew would lose what printkit does not read, such as its charts.
        "locked": path.suffix.casefold() in BOOK_SUFFIXES,
        "controls": controls_of(opened.fields),
        "trouble": _message(trouble) if trouble else "",
    }


@blueprint.get("/take-over")
def take_over() -> Record:
    """A new id for the draft that a tab has stored, and the digest of the server's copy."""
    digest = draft_store.digest(studio().workspace, request.args["name"], request.args["id"])
    return {"id": str(uuid4()), "digest": digest}


class _Work(Struct):
    """What an editor sends with each request: its own file, and the drafts of all open ones."""

    name: str
    kind: str
    drafts: list[Draft]
    sent_at: int = 0
    probe: str = ""
    keep: Keep = ""


@blueprint.post("/check")
def check() -> Record:
    """Keeps the drafts, and gives their texts for the preview and the facts for the form."""
    work, workspace = sent(_Work), studio().workspace
    kind = find_kind(work.kind)
    placed = (replace(each, within=each.within or work.name) for each in work.drafts)
    pending = {each.name: PendingSave.of(each, workspace) for each in placed}
    changed = {name: each.data for name, each in pending.items() if each.is_changed}
    are_kept = [draft_store.keep(workspace, each, work.sent_at) for each in pending.values()]
    answer: Record = {
        "isKept": all(are_kept),
        # Another tab may have saved the very same.
        "versions": {name: each.on_disk for name, each in pending.items() if each.is_on_disk},
        "texts": {name: text.decoded(workspace.path(name), data) for name, data in changed.items()},
        "places": {name: each.places for name, each in pending.items()},
        "elsewhere": [name for name, each in pending.items() if each.is_changed_elsewhere],
    }
    if kind.facts:
        try:
            files = {workspace.path(name): data for name, data in changed.items()}
            with standing_in(files), without_notes():
                facts = kind.facts(workspace.path(work.name), work.probe)
            answer["facts"] = msgspec.to_builtins(facts, enc_hook=_name_of)
        except PrintkitError as error:
            # The preview reports the file's own.
            is_of_probe = kind.probe and error.problems[0].field == kind.probe.name
            answer["probeProblems"] = as_data(error) if is_of_probe and not error.file else []
    return answer


class _Cell(_Work, kw_only=True):
    table: str
    key: str
    text: str


@blueprint.post("/picks")
def picks() -> Record:
    """What a cell may hold under the rules that the drafts name, and what its text holds."""
    asked, workspace = sent(_Cell), studio().workspace
    files = {
        workspace.path(each.name): PendingSave.of(each, workspace).data for each in asked.drafts
    }
    with_rules = {id: kind.rules for id, kind in KINDS.items() if kind.rules}
    rules_of = lookup("kind of file", asked.kind, with_rules)
    with standing_in(files), without_notes():
        rules = rules_of(workspace.path(asked.name))
    return picks_for(rules, asked.table, asked.key, asked.text)


@blueprint.post("/save")
def save() -> Record:
    work = sent(_Work)
    return drafts.save(studio().workspace, work.drafts, work.keep)


class _Copy(Struct):
    name: str
    kind: str
    encoding: str = ""


@blueprint.post("/copy")
def copy() -> Record:
    asked = sent(_Copy)
    with without_notes():
        name = new_files.copy(studio().workspace, find_kind(asked.kind), asked.name, asked.encoding)
    return {"name": name}


class _DealAgain(Struct):
    kind: str
    values: dict[str, str]
    """The file's own texts."""
    records: list[Record]
    at: int


@blueprint.post("/deal-again")
def deal_again() -> Record:
    asked = sent(_DealAgain)
    dealers = {id: kind.deal_again for id, kind in KINDS.items() if kind.deal_again}
    at = within("The place", asked.at, 0, len(asked.records) - 1)
    return lookup("kind of file", asked.kind, dealers)(asked.values, asked.records, at)


class _Paste(Struct):
    kind: str
    text: str


@blueprint.post("/paste")
def paste() -> Record:
    asked = sent(_Paste)
    tables = {id: each.table for id, each in KINDS.items() if each.table}
    return pasted.read(asked.text, lookup("kind of table", asked.kind, tables).columns)
