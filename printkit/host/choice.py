"""The one place that tells a browser from a computer."""

import sys
from importlib import import_module
from typing import Any


def implementation(package: str) -> Any:
    """A package's `browser` module under Pyodide, and its `desktop` module anywhere else."""
    name = "browser" if sys.platform == "emscripten" else "desktop"
    return import_module(f"{package}.{name}")
