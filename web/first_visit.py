"""Runs in Pyodide during the build: the requests from a first visit to its first preview."""

import json
from pathlib import Path

from printkit import art
from printkit.printables import registry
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
settings = dict(registry.declared("solo").opening)
ask("/preview", {"order": {"printable": "solo", "settings": settings, "seed": "FIRST-RACE"}})
# Another seed or sheet has other drawings, and all of them together are small.
for figure in Path(art.__file__).parent.rglob("*.svg"):
    figure.read_bytes()
