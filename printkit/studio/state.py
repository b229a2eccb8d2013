"""The state that one studio's views share, and how they read a request."""

from dataclasses import dataclass, field
from threading import Event
from typing import TypeVar

import msgspec
from flask import current_app, request

from printkit.errors import PrintkitError
from printkit.studio.download_store import DownloadStore
from printkit.studio.worker_pool import WorkerPool
from printkit.studio.workspace import Workspace

T = TypeVar("T")

SECONDS_CACHED = 86_400
"""The secret is in each address, so nothing cached outlives one run of the studio."""


@dataclass(frozen=True)
class Studio:
    workspace: Workspace
    workers: WorkerPool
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
    return not request.environ["waitress.client_disconnected"]()
