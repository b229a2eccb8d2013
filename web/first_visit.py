"""Runs in Pyodide during the build: the requests from a first visit to its first preview."""

import json

from printkit.studio.in_browser import BrowserStudio

studio = BrowserStudio("/printkit", "/")


def ask(path: str, sent: object = None) -> None:
    request = {
        "root": "https://localhost/app/tab/",
        "path": path,
        "query": "",
        "method": "POST" if sent else "GET",
        "headers": [("Content-Type", "application/json")] if sent else [],
        "body": json.dumps(sent).encode() if sent else b"",
    }
    answer = studio.answer(request, lambda: False, lambda progress: None)
    if answer.status != 200:
        raise RuntimeError(f"{path} gives {answer.status}: {b''.join(answer.blocks)!r}")


ask("/")
ask("/make/solo")
ask("/preview", {"order": {"printable": "solo", "settings": {}, "seed": "FIRST-RACE"}})
