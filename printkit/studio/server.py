"""The studio as a server: a socket on the loopback address, waitress on it, and the workers."""

import logging
import secrets
import socket
from pathlib import Path
from threading import Event
from typing import Any

import waitress
from waitress import wasyncore

from printkit.errors import note
from printkit.studio import tasks
from printkit.studio.app import create_app
from printkit.studio.guards import HOST, Guard, with_policy
from printkit.studio.state import Studio
from printkit.studio.worker_pool import WorkerPool
from printkit.studio.workspace import MAX_ZIP_BYTES, Workspace

_ANY_PORT = 0
_SECRET_BYTES = 16
_THREADS = 16
_SECONDS_BETWEEN_LOOKS = 0.2


def _bound(port: int) -> socket.socket:
    if not hasattr(socket, "SO_EXCLUSIVEADDRUSE"):
        return socket.create_server((HOST, port))
    # Windows would let another program take the port over.
    found = socket.socket()
    found.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
    found.bind((HOST, port))
    return found


def _listening(port: int) -> socket.socket:
    try:
        return _bound(port)
    except OSError:
        other = _bound(_ANY_PORT)
        note(f"Port {port} is in use or not allowed, so the studio takes {other.getsockname()[1]}.")
        return other


class Server:
    def __init__(self, folder: Path, port: int = _ANY_PORT) -> None:
        listening = _listening(port)
        self.port: int = listening.getsockname()[1]
        secret = secrets.token_hex(_SECRET_BYTES)
        self.address = f"http://{HOST}:{self.port}/{secret}/"
        workspace = Workspace(folder)
        self._workers = WorkerPool(workspace.root, tasks.warm_up)
        self.studio = Studio(workspace, self._workers)
        self._stopping = Event()
        self._channels: dict[int, Any] = {}
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress = waitress.create_server(
            with_policy(Guard(create_app(self.studio), secret, self.port)),
            map=self._channels,
            sockets=[listening],
            threads=_THREADS,
            max_request_body_size=MAX_ZIP_BYTES + 1,
            # So that a view can tell when the browser has hung up.
            channel_request_lookahead=1,
        )

    def run(self) -> None:
        """Until `stop` is called, or Ctrl-C is pressed."""
        try:
            while not self._stopping.is_set():
                wasyncore.loop(_SECONDS_BETWEEN_LOOKS, map=self._channels, count=1)
        finally:
            self._workers.close()
            self._waitress.task_dispatcher.shutdown()
            wasyncore.close_all(self._channels)

    def stop(self) -> None:
        self._stopping.set()
