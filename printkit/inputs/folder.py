"""The folder of a user's file, which holds every other file that it may name."""

import os
import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PureWindowsPath

from printkit.declare import fields
from printkit.errors import PrintkitError, quoted
from printkit.inputs.text import NO_BACKSLASH

# What TOML makes of a Windows path such as "art\track.png".
_ESCAPES = {"\b": r"\b", "\f": r"\f", "\n": r"\n", "\r": r"\r", "\t": r"\t"}


def _folded(name: str) -> str:
    """A name in the form that a Mac or Windows compares."""
    return unicodedata.normalize("NFC", name).casefold()


@dataclass
class Folder:
    """Finds the files that a zine or a track names, and remembers them."""

    root: Path
    owner: str = "zine"
    """The kind of file that names them."""
    used: list[Path] = field(default_factory=list)

    def find(self, name: object, beside: Path | None = None) -> Path:
        for character, escape in _ESCAPES.items():
            if character in str(name).rstrip():
                cause = f"Between quotes, {escape} is read as one unseen character."
                raise PrintkitError(cause, NO_BACKSLASH)
        typed = fields.text(name)
        if re.match(r"https?://", typed):
            raise PrintkitError(
                f"{quoted(typed)} is on the web, and printkit downloads nothing.",
                f"Save it in the {self.owner}'s folder, and give its name there.",
            )
        if PureWindowsPath(typed).anchor or re.match(r"\w+://", typed):
            raise self._outside(typed)
        return self.admit((beside or self.root) / typed.replace("\\", "/"), typed)

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        """Every file but those in hidden folders, such as a vault's trash, and in linked ones."""
        found: dict[str, list[Path]] = {}
        for folder, inner, names in os.walk(self.root):
            inner[:] = sorted(name for name in inner if not name.startswith("."))
            for name in names:
                found.setdefault(_folded(name), []).append(Path(folder, name))
        return found

    def search(self, typed: str) -> list[Path]:
        """The files whose paths end so, in any case. They have yet to be admitted."""
        ending = "/" + _folded(typed).replace("\\", "/")
        named = self._by_name.get(ending.rpartition("/")[2], [])
        return [path for path in named if f"/{_folded(path.as_posix())}".endswith(ending)]

    def find_anywhere(self, typed: str, beside: Path | None) -> Path:
        """Finds a file as Obsidian does: beside the note, else from the top, else anywhere."""
        try:
            return self.find(typed, beside)
        except PrintkitError:
            found = self.search(typed)
            if not found:
                raise
        from_the_top = self.root / typed
        if from_the_top in found:
            return self.admit(from_the_top, typed)
        if len(found) > 1:
            one, other, *_ = (quoted(path.relative_to(self.root).as_posix()) for path in found)
            raise PrintkitError(
                f"{quoted(typed)} could be {one} or {other}.", "Give its folder with its name."
            )
        return self.admit(found[0], typed)

    def admit(self, path: Path, typed: str) -> Path:
        """The path with its links followed, which must lead to a file in the folder."""
        try:
            path = path.resolve()
            is_there = path.is_file()
        except (OSError, RuntimeError):
            # The name is too long for any file, or its links run in a circle.
            raise self._missing(typed) from None
        if not path.is_relative_to(self.root.resolve()):
            raise self._outside(typed)
        self.used.append(path)
        if not is_there:
            raise self._missing(typed)
        return path

    def find_unless_built_in(self, name: object, built_in: Collection[str]) -> str | Path:
        id = fields.id_of(name)
        return id if id in built_in else self.find(name)

    def _outside(self, typed: str) -> PrintkitError:
        return PrintkitError(
            f"{quoted(typed)} is outside the {self.owner}'s folder.",
            "Copy it in, and give its name there.",
        )

    def _missing(self, typed: str) -> PrintkitError:
        return PrintkitError(
            f"There is no file {quoted(typed)}.",
            f"Put it beside the {self.owner} file, or mend its name.",
        )
