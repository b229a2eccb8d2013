"""The "Your files" page: making, listing and removing files, their thumbnails and their ZIP."""

from http import HTTPStatus
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, render_template, request, url_for
from msgspec import Struct

from printkit.declare.fields import in_words
from printkit.inputs.pictures.bitmaps import read_thumbnail
from printkit.studio.controls import Record
from printkit.studio.download_store import NamelessFile
from printkit.studio.editors import draft_store, folder_zip, new_files, recognition, removed_files
from printkit.studio.editors.kinds import EDITABLE, find_kind
from printkit.studio.guards import INERT
from printkit.studio.state import is_awaited, sent, studio
from printkit.studio.workspace import version_of
from printkit.user_pictures import is_svg

blueprint = Blueprint("files", __name__)

_THUMBNAIL_PIXELS = 360


def _address(kind: str, name: str, tab: str = "") -> str:
    return url_for("editors.editor.page", kind=kind, name=name, _anchor=tab or None)


@blueprint.app_template_global()
def kinds_of_file() -> list[dict[str, Any]]:
    return [
        {"kind": kind, "examples": {id: in_words(id) for id in kind.examples}}
        for kind in EDITABLE.values()
    ]


@blueprint.get("/")
def page() -> str:
    return render_template("editors/files.html")


def listed_files() -> list[Record]:
    """The folder's files for the scripts. One that has an editor has its `href`."""
    workspace, files = studio().workspace, []
    waiting = draft_store.waiting(workspace)
    for found in recognition.files_in(workspace):
        file: Record = found._asdict() | {"unsaved": found.name in waiting}
        if found.kind in EDITABLE:
            file["href"] = _address(found.kind, found.name)
        files.append(file)
    return files


@blueprint.get("/files")
def listing() -> Record:
    workspace = studio().workspace
    return {
        "files": listed_files(),
        "removed": removed_files.removed_in(workspace),
        "sizes": removed_files.largest_first(workspace),
    }


class _New(Struct):
    kind: str
    title: str
    example: str = ""


@blueprint.post("/new")
def new() -> Record:
    asked = sent(_New)
    kind = find_kind(asked.kind, EDITABLE)
    name = new_files.make(studio().workspace, kind, asked.title, asked.example)
    return {"href": _address(kind.id, name, kind.first_tab)}


class _Deal(Struct):
    kind: str


@blueprint.post("/deal")
def deal() -> Record:
    kind = find_kind(sent(_Deal).kind, EDITABLE)
    return {"href": _address(kind.id, new_files.deal(studio().workspace, kind))}


class _Named(Struct):
    name: str


@blueprint.post("/remove")
def remove() -> Record:
    return {"name": removed_files.put_away(studio().workspace, sent(_Named).name)}


@blueprint.post("/restore")
def restore() -> Record:
    return {"name": removed_files.put_back(studio().workspace, sent(_Named).name)}


@blueprint.post("/delete")
def delete() -> Record:
    removed_files.delete(studio().workspace, sent(_Named).name)
    return {}


@blueprint.get("/printkit-files.zip")
def zipped() -> Response:
    kept = NamelessFile()
    folder_zip.pack(studio().workspace, kept.file)
    headers = {"Content-Disposition": "attachment", "Content-Length": str(kept.file.tell())}
    return Response(kept.blocks(), mimetype="application/zip", headers=headers)


@blueprint.get("/unzip")
def check_zip() -> Record:
    """Refuses a ZIP by its `name` and `size`, before it is sent."""
    folder_zip.check_zip_size(request.args["name"], request.args.get("size", 0, type=int))
    return {}


@blueprint.post("/unzip")
def unzip() -> Record:
    return folder_zip.unpack(studio().workspace, request.args["name"], request.get_data())._asdict()


def small_picture(name: str) -> bytes:
    """A picture's thumbnail. Call it in a worker, which a damaged picture may bring down."""
    return read_thumbnail(Path(name), _THUMBNAIL_PIXELS)


@blueprint.get("/thumbnail")
def thumbnail() -> Response:
    name = request.args["name"]
    data = studio().workspace.read(name)
    response = Response(headers={"Content-Security-Policy": INERT, "Cache-Control": "no-cache"})
    response.set_etag(version_of(data))
    if response.make_conditional(request).status_code == HTTPStatus.NOT_MODIFIED:
        return response
    if is_svg(Path(name)):
        response.data, response.mimetype = data, "image/svg+xml"
    else:
        response.data = studio().workers.run(small_picture, name, is_wanted=is_awaited)
        response.mimetype = "image/png"
    return response
