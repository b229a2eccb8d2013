"""Views that make a job's files, tell how far they are, and hand them over."""

import os
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from mimetypes import guess_type
from typing import Any, Literal
from urllib.parse import quote

from flask import Blueprint, Response, abort, request
from msgspec import Struct

from printkit.api.options import PACK, RELEASE
from printkit.studio import tasks
from printkit.studio.download_store import Download
from printkit.studio.guards import INERT, PDF
from printkit.studio.print_order import PrintOrder
from printkit.studio.state import is_awaited, sent, studio, tell_progress

blueprint = Blueprint("downloads", __name__, url_prefix="/downloads/<key>")


class _Request(Struct):
    order: PrintOrder
    format: Literal["pdf", "html", "png", "release", "pack"]
    to_print: bool = False
    """Fronts and backs then stay two files, to open, and are not zipped."""


@blueprint.post("")
def make(key: str) -> dict[str, Any]:
    """Makes the files, and answers when they are complete. To hang up is to cancel."""
    asked = sent(_Request)
    order = asked.order.on_paper(studio().workspace.paper)
    download = Download(is_zipped=not (asked.to_print and asked.format == "pdf"))
    studio().downloads.keep(key, download)
    folders = {RELEASE.name: tasks.release, PACK: tasks.pack}
    task = folders.get(asked.format) or partial(tasks.download, format=asked.format)

    def on_event(change: Callable[[Download], None]) -> None:
        change(download)
        tell_progress(progress(key))

    try:
        notes = studio().workers.run(task, order, is_wanted=is_awaited, on_event=on_event)
    except BaseException:
        download.close()
        download.files.clear()
        raise
    download.close()
    # Again, as the newest, since others may have come while it was made.
    studio().downloads.keep(key, download)
    return {"names": list(download.files), "notes": notes}


@blueprint.get("")
def progress(key: str) -> dict[str, Any]:
    download = studio().downloads.get(key) or Download(is_zipped=False)
    return {"done": download.done, "total": download.total, "unit": download.unit}


@blueprint.get("/<name>")
def file(key: str, name: str) -> Response:
    """Sends a file to be saved. With `?open` a PDF is shown; others could run users' text."""
    download = studio().downloads.get(key)
    if not download or name not in download.files:
        abort(
            HTTPStatus.NOT_FOUND, "The studio no longer has this file. Go back, and make it again."
        )
    kept = download.files[name]
    kind = guess_type(name)[0]
    is_shown = kind == PDF and "open" in request.args
    response = Response(kept.blocks(), mimetype=kind)
    disposition = "inline" if is_shown else "attachment"
    response.headers["Content-Disposition"] = f"{disposition}; filename*=UTF-8''{quote(name)}"
    response.content_length = os.fstat(kept.file.fileno()).st_size
    if not is_shown:
        response.headers["Content-Security-Policy"] = INERT
    return response
