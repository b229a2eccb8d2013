"""The state that one studio's views share, and how they read a request."""

from dataclasses import dataclass, field
from threading import Event
from typing import TypeVar

import msgspec
from flask import current_app, request

from printkit.errors import PrintkitError
from printkit.studio.download_store import DownloadStore
from printkit.studio.task_running import Runner
from printkit.studio.workspace import Workspace

T = TypeVar("T")

SECONDS_CACHED = 86_400
"""The secret is in each address, so nothing cached outlives one run of the studio."""

HAS_HUNG_UP = "waitress.client_disconnected"
ON_PROGRESS = "printkit.on_progress"
"""Keys of a request's environment, each for a function that its server gives."""


@dataclass(frozen=True)
class Studio:
    workspace: Workspace
    workers: Runner
    site: str | None = None
    """The path of the browser edition's static files. None on a computer."""
    downloads: DownloadStore = field(default_factory=DownloadStore)
    pictures: dict[str, bytes] = field(default_factory=dict)
    """The pictures on the first screen, by printable."""
    visited: Event = field(default_factory=Event)


def studio() -> Studio:
    found: Studio = current_app.extensions["studio"]
    return found


def sent(shape: type[T]) -> T:
    """The request's JSON body, checked against a msgspec Struct."""
    try:
        return msgspec.json.decode(request.get_data(), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise PrintkitError(f"The studio cannot read this: {error}.", "Reload the page.") from None


def is_awaited() -> bool:
    """Whether the browser still waits for the answer to this request."""
    return not request.environ[HAS_HUNG_UP]()


def tell_progress(progress: object) -> None:
    """Gives a server that takes one request at a time the answer to a GET of this address."""
    if listener := request.environ.get(ON_PROGRESS):
        listener(msgspec.json.encode(progress).decode())
