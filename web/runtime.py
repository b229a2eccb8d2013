"""Pyodide and Python's files, in the form that site/boot.js loads.

A pack is files joined and gzipped, so that it is small on a server that compresses nothing. It is
named by its content, so that a browser keeps across versions what did not change.
"""

import gzip
import json
from io import BytesIO
from zipfile import ZipFile

import cache
from file_system import STANDARD
from pins import NPM, PYODIDE
from tools import BuildError, Files

_PACKS = "packs/"
_NAME_LENGTH = 16
# Pyodide's loader fetches its WebAssembly uncompressed, and waits for ever if that fails.
# With these changes it takes `wasm: {response, fail}` from boot.js.
_LOADER_CHANGES = {
    b"Ie(e.indexURL)": b"Ie(e.wasm)",
    b'_(e+"pyodide.asm.wasm")': b"e",
    b'console.warn("wasm instantiation failed!"),console.warn(l)': b"e.fail(l)",
}


def runtime_files(groups: list[Files]) -> Files:
    """The packs, their index and vendor/. The first group is fetched at the start."""
    packs: Files = {}

    def add_pack(data: bytes) -> dict[str, object]:
        key = cache.digest(b"pack", data)
        # Servers unpack a .gz on their own, or do not.
        name = f"{_PACKS}{key[:_NAME_LENGTH]}.bin"
        packs[name] = cache.cached(key, lambda: gzip.compress(data, mtime=0))
        return {"path": name, "size": len(packs[name])}

    index = {
        "wasm": add_pack(PYODIDE.files["pyodide.asm.wasm"]),
        "standardLibrary": f"/{STANDARD}",
        "info": json.loads(PYODIDE.files["pyodide-lock.json"])["info"],
        "packs": [
            add_pack(b"".join(group.values())) | {"files": _sizes_by_folder(group)}
            for group in groups
        ],
    }
    return packs | _vendor() | {"python.json": json.dumps(index, separators=(",", ":")).encode()}


def _sizes_by_folder(group: Files) -> list[tuple[str, list[tuple[str, int]]]]:
    """The files' names and sizes in the pack's order, with each folder's path said once a run."""
    runs: list[tuple[str, list[tuple[str, int]]]] = []
    for path, data in group.items():
        folder, _, name = path.rpartition("/")
        if not runs or runs[-1][0] != folder:
            runs.append((folder, []))
        runs[-1][1].append((name, len(data)))
    return runs


def _vendor() -> Files:
    files = {
        f"vendor/{name}": package.files[source]
        for package in NPM.values()
        for source, name in package.scripts.items()
    }
    for old, new in _LOADER_CHANGES.items():
        if files["vendor/pyodide.js"].count(old) != 1:
            raise BuildError("This Pyodide has another loader. Adapt web/runtime.py to it.")
        files["vendor/pyodide.js"] = files["vendor/pyodide.js"].replace(old, new)
    # The loader insists on a zipped standard library, but the packs hold that.
    empty = BytesIO()
    ZipFile(empty, "w").close()
    # package.json tells Node that the scripts are modules.
    return files | {
        "vendor/python_stdlib.zip": empty.getvalue(),
        "package.json": b'{"type":"module"}',
    }
