"""Compiles Python for Pyodide, which would otherwise spend most of its start on that."""

from pathlib import Path
from tempfile import TemporaryDirectory

import cache
from pins import PYODIDE
from tools import WEB, Files, run, write_folder

_COMPILER = WEB / "compile.mjs"


def compiled(files: Files) -> Files:
    """The same files, with a .pyc in the place of each .py. Docstrings stay: they are help."""
    compiler = cache.digest(PYODIDE.sha256.encode(), _COMPILER.read_bytes()).encode()
    keys = {
        name: cache.digest(compiler, name.encode(), source)
        for name, source in files.items()
        if name.endswith(".py")
    }
    known = {name: code for name, key in keys.items() if (code := cache.kept(key))}
    if missing := {name: files[name] for name in keys if name not in known}:
        for name, code in _compile(missing).items():
            cache.keep(keys[name], code)
            known[name] = code
    others = {name: data for name, data in files.items() if name not in keys}
    return others | {f"{name}c": code for name, code in known.items()}


def _compile(sources: Files) -> Files:
    with TemporaryDirectory() as scratch:
        runtime, folder = Path(scratch, "pyodide"), Path(scratch, "sources")
        write_folder(runtime, PYODIDE.files)
        write_folder(folder, sources)
        run("node", _COMPILER, runtime, folder)
        return {name: (folder / f"{name}c").read_bytes() for name in sources}
