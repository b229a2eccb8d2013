"""Pyodide and Python's files, in the form that site/boot.js loads.

A pack is files joined and gzipped, so that it is small on a server that compresses nothing. It is
named by its content, so that a browser keeps across versions what did not change.
"""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby
from pathlib import Path
from posixpath import basename, dirname
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import cache
from file_system import STANDARD, library_of
from pins import NPM, PYODIDE
from tools import WEB, BuildError, Files, run, write_folder

_NAME_LENGTH = 16
_MOST_BYTES_IN_A_PACK = 2**20
# Pyodide's loader fetches its WebAssembly uncompressed, and waits for ever if that fails.
# With these changes it takes `wasm: {response, fail}` from boot.js.
_LOADER_CHANGES = {
    b"Ie(e.indexURL)": b"Ie(e.wasm)",
    b'_(e+"pyodide.asm.wasm")': b"e",
    b'console.warn("wasm instantiation failed!"),console.warn(l)': b"e.fail(l)",
}


def runtime_files(python: Files) -> Files:
    """The packs, their index python.json, and vendor/."""
    return _packed(python, _needed_at_start(python)) | _vendor()


def _needed_at_start(python: Files) -> set[str]:
    """The files that a first visit opens, found by rehearsing one under Node."""
    boot = {"boot.js": (WEB / "site" / "boot.js").read_bytes()}
    with TemporaryDirectory() as site:
        write_folder(Path(site), _packed(python, set()) | _vendor() | boot)
        return set(json.loads(run("node", WEB / "rehearse.mjs", site, WEB / "first_visit.py")))


def _packed(python: Files, at_start: set[str]) -> Files:
    site: Files = {}

    def add_pack(data: bytes) -> dict[str, object]:
        key = cache.digest(b"pack", data)
        # Not .gz, which some servers and browsers unpack on their own.
        name = f"packs/{key[:_NAME_LENGTH]}.bin"
        site[name] = cache.cached(key, lambda: gzip.compress(data, mtime=0))
        return {"path": name, "size": len(site[name])}

    def packs_of(names: set[str]) -> list[dict[str, object]]:
        return [
            add_pack(b"".join(group.values())) | {"files": _sizes_by_folder(group)}
            for group in _groups({name: python[name] for name in sorted(names)})
        ]

    index = {
        "wasm": add_pack(PYODIDE.files["pyodide.asm.wasm"]),
        "standardLibrary": f"/{STANDARD}",
        "info": json.loads(PYODIDE.files["pyodide-lock.json"])["info"],
        "atStart": packs_of(at_start),
        "onDemand": packs_of(python.keys() - at_start),
    }
    return site | {"python.json": json.dumps(index, separators=(",", ":")).encode()}


def _groups(files: Files) -> Iterator[Files]:
    """The files of each pack: neighbors in one library, or one large file."""
    libraries: defaultdict[str, list[str]] = defaultdict(list)
    for name in files:
        libraries[library_of(name)].append(name)
    for names in libraries.values():
        group: Files = {}
        for name in names:
            if group and sum(map(len, group.values())) + len(files[name]) > _MOST_BYTES_IN_A_PACK:
                yield group
                group = {}
            group[name] = files[name]
        yield group


def _sizes_by_folder(group: Files) -> list[tuple[str, list[tuple[str, int]]]]:
    """The files' names and sizes, in the pack's order."""
    return [
        (folder, [(basename(path), len(group[path])) for path in paths])
        for folder, paths in groupby(group, dirname)
    ]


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
    files["vendor/python_stdlib.zip"] = empty.getvalue()
    # This tells Node that the scripts are modules.
    files["package.json"] = b'{"type": "module"}'
    return files
