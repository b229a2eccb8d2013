"""Downloads the packages that pins.toml names, checks their hashes and unpacks them."""

import sys
import tarfile
import tomllib
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import cache
from tools import WEB, BuildError, Files, run

# Both follow from Pyodide's version.
PYTHON, _PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"


@dataclass(kw_only=True)
class Pin(ABC):
    """One version of one package."""

    name: str
    version: str
    sha256: str
    licences: list[str] = field(default_factory=list)
    notice: str = ""

    @cached_property
    def files(self) -> Files:
        return self._unpack(self._archive())

    @abstractmethod
    def _download(self, folder: Path) -> None: ...

    @abstractmethod
    def _unpack(self, archive: BytesIO) -> Files: ...

    def _archive(self) -> BytesIO:
        data = cache.kept(self.sha256)
        if data is None or cache.digest(data) != self.sha256:
            with TemporaryDirectory() as folder:
                self._download(Path(folder))
                (path,) = Path(folder).iterdir()
                data = path.read_bytes()
            if cache.digest(data) != self.sha256:
                raise BuildError(
                    f"{self.name} {self.version} came with the SHA-256 {cache.digest(data)}, "
                    f"but web/pins.toml says {self.sha256}."
                )
            cache.keep(self.sha256, data)
        return BytesIO(data)


@dataclass
class Wheel(Pin):
    platform: str = _PLATFORM
    leave_out: list[str] = field(default_factory=list)

    def _download(self, folder: Path) -> None:
        wanted = [f"--platform={self.platform}", f"--python-version={PYTHON}"]
        wanted += ["--no-deps", "--only-binary=:all:", f"{self.name}=={self.version}"]
        run(sys.executable, "-m", "pip", "download", *wanted, folder=folder)

    def _unpack(self, archive: BytesIO) -> Files:
        with ZipFile(archive) as wheel:
            return {
                name: wheel.read(name)
                for name in wheel.namelist()
                if not any(fnmatchcase(name, pattern) for pattern in ["*/", *self.leave_out])
            }


@dataclass
class NpmPackage(Pin):
    scripts: dict[str, str] = field(default_factory=dict)
    for_python: list[str] = field(default_factory=list)

    def _download(self, folder: Path) -> None:
        run("npm", "pack", "--ignore-scripts", f"{self.name}@{self.version}", folder=folder)

    def _unpack(self, archive: BytesIO) -> Files:
        with tarfile.open(fileobj=archive) as package:
            return {
                member.name.removeprefix("package/"): file.read()
                for member in package
                if (file := package.extractfile(member))
            }


_PINS = tomllib.loads((WEB / "pins.toml").read_text("utf-8"))
WHEELS = {name: Wheel(name=name, **pin) for name, pin in _PINS["pip"].items()}
NPM = {name: NpmPackage(name=name, **pin) for name, pin in _PINS["npm"].items()}
PYODIDE = NPM["pyodide"]
