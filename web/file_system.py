"""The files that Python finds in the browser."""

import pickle
from fnmatch import fnmatchcase
from io import BytesIO
from zipfile import ZipFile

import cache
from bytecode import compiled
from pins import NPM, PYODIDE, PYTHON, WHEELS
from tools import CHECKOUT, Files, read_folder

STANDARD = f"lib/python{PYTHON}/"
_PACKAGES = f"{STANDARD}site-packages/"
_NEVER_READ = ("*.dist-info/*", "*.data/*", "*.pyi", "*/README*")
# Babel's translated names and date patterns are 10 MB. printkit takes only numbers and lists.
_UNUSED_LOCALE_DATA = """
    compact_currency_formats compact_decimal_formats compound_unit_patterns currency_names
    currency_names_plural date_fields datetime_skeletons interval_formats languages meta_zones
    scripts territories time_zones unit_display_names unit_patterns variants
"""


def python_files() -> Files:
    """The standard library, the wheels and printkit, by their paths below the root."""
    with ZipFile(BytesIO(PYODIDE.files["python_stdlib.zip"])) as library:
        names = [name for name in library.namelist() if not name.endswith("/")]
        files = {STANDARD + name: library.read(name) for name in names}
    for wheel in WHEELS.values():
        used = {name: data for name, data in wheel.files.items() if _is_used(name)}
        files |= {_PACKAGES + name: _trimmed(name, data) for name, data in used.items()}
    files |= read_folder(CHECKOUT / "printkit", f"{_PACKAGES}printkit/")
    for folder in ("fonts", "templates"):
        files |= read_folder(CHECKOUT / folder, f"{_PACKAGES}printkit/{folder}/")
    for package in NPM.values():
        files |= {f"npm/{package.name}/{name}": package.files[name] for name in package.for_python}
    return compiled(files)


def _is_used(name: str) -> bool:
    return not any(fnmatchcase(name, pattern) for pattern in _NEVER_READ)


def _trimmed(name: str, data: bytes) -> bytes:
    """A wheel's file without the locale data that printkit never reads."""
    if not fnmatchcase(name, "babel/locale-data/*.dat"):
        return data

    def trim() -> bytes:
        return pickle.dumps(pickle.loads(data) | {key: {} for key in _UNUSED_LOCALE_DATA.split()})

    return cache.cached(cache.digest(_UNUSED_LOCALE_DATA.encode(), data), trim)


def library_of(name: str) -> str:
    """What a file belongs to. Files that change or are needed apart never share a pack."""
    if name.startswith("npm/") or name.endswith(".ttf"):
        return name
    if not name.startswith(_PACKAGES):
        return "standard"
    return name.removeprefix(_PACKAGES).partition("/")[0]
