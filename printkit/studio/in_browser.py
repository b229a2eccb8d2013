"""The studio as the browser edition runs it: the same app, called directly by python-worker.js."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from werkzeug.test import EnvironBuilder, run_wsgi_app

from printkit.garbage_collector import collect_seldom
from printkit.studio import tasks
from printkit.studio.app import create_app
from printkit.studio.guards import with_policy
from printkit.studio.state import HAS_HUNG_UP, ON_PROGRESS, Studio
from printkit.studio.task_running import InPlace
from printkit.studio.workspace import Workspace


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    blocks: Iterable[bytes]


class BrowserStudio:
    """The studio in a folder. `site` is the path of the edition's static files."""

    def __init__(self, folder: str, site: str) -> None:
        Path(folder).mkdir(exist_ok=True)
        os.chdir(folder)
        collect_seldom()
        self._studio = Studio(Workspace(Path(folder)), InPlace(), site)
        self._app = with_policy(create_app(self._studio), framed_by="'self'")

    def warm_up(self) -> None:
        self._studio.workers.run(tasks.warm_up)

    def answer(
        self,
        request: dict[str, Any],
        has_hung_up: Callable[[], bool],
        on_progress: Callable[[str], object],
    ) -> Answer:
        """Answers a request, which has a method, headers, a body, and its address in three parts.

        Those are the studio's `root`, the `path` from there and the `query`.
        """
        environ = EnvironBuilder(
            request["path"],
            request["root"],
            request["query"],
            request["method"],
            headers=request["headers"],
            data=bytes(request["body"]),
            environ_overrides={HAS_HUNG_UP: has_hung_up, ON_PROGRESS: on_progress},
        ).get_environ()
        blocks, status, headers = run_wsgi_app(self._app, environ)
        return Answer(int(status.split()[0]), headers.to_wsgi_list(), blocks)
