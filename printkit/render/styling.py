"""A user's own CSS and templates, and the only files that those may bring in."""

import re
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

from msgspec import Struct

from printkit.errors import PrintkitError, quoted

_MAX_IMPORTS = 4
_ELSEWHERE = re.compile(r"\w+:|[/\\]{2}")


def data_url(data: bytes, kind: str) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def _needs_no_file(address: str) -> bool:
    return not address or address.lower().startswith(("data:", "#"))


class Styling(Struct, frozen=True):
    read: Callable[[Path], bytes]
    css: Path | None = None
    templates: Path | None = None

    @property
    def restyles(self) -> bool:
        return bool(self.css or self.templates)

    @property
    def folders(self) -> list[Path]:
        named = (self.templates, self.css and self.css.parent)
        return [folder.resolve() for folder in named if folder]

    def allowed(self, path: Path | None, named: str) -> Path:
        if not path or not any(path.resolve().is_relative_to(folder) for folder in self.folders):
            raise PrintkitError(
                f"Your CSS or templates ask for {quoted(named)}. "
                "printkit reads only files beside them, and no URL.",
                "Copy the file there, and give its name.",
            )
        return path

    def _find(self, address: str, folder: Path) -> Path:
        """The file at an address, which may end in a query or a fragment, as in f.ttf?v=2#x."""
        name = unquote(address.partition("#")[0].partition("?")[0])
        if _ELSEWHERE.match(name) or "\0" in name:
            return self.allowed(None, address)
        return self.allowed(folder / name, address)

    def asset(self, name: str, folder: Path | None = None) -> str:
        """A file beside the CSS or templates as a data URL, so that the HTML stays one file."""
        from mimetypes import guess_type

        if _needs_no_file(name):
            return name
        path = self._find(name, folder or self.templates or Path())
        url = data_url(self.read(path), guess_type(path.name)[0] or "application/octet-stream")
        # A fragment picks a part of an SVG file.
        fragment = name.partition("#")[2]
        return f"{url}#{fragment}" if fragment and path.suffix.lower() == ".svg" else url

    def stylesheet(self) -> str:
        if not self.css:
            return ""
        # Escaped so that nothing in it can close the style element.
        return self._built_in(self.css, 0).replace("</", "<\\/")

    def _built_in(self, path: Path, depth: int) -> str:
        from printkit.render.html import css

        if depth > _MAX_IMPORTS:
            raise PrintkitError(
                f"{path} is imported more than {_MAX_IMPORTS} deep.", "Check for a loop of @import."
            )
        try:
            return css.self_contained(
                self.read(path),
                imported=lambda name: self._built_in(self._find(name, path.parent), depth + 1),
                asset=lambda name: self.asset(name, path.parent),
            )
        except UnicodeDecodeError:
            raise PrintkitError(f"{path} is not UTF-8 text.", "Save it as UTF-8.") from None
        except RecursionError:
            raise PrintkitError(
                f"{path} has brackets nested too deeply.", "Check that each one is closed."
            ) from None
