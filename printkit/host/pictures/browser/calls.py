"""ImageMagick's settings and errors, as Python uses them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from printkit.host.browser import javascript


@contextmanager
def errors_as_damage() -> Iterator[None]:
    """Raises ValueError where ImageMagick refuses a file."""
    try:
        yield
    except javascript.error() as error:
        raise ValueError("The picture is damaged") from error


def read_settings(format: str, defines: dict[str, str] | None = None, **values: int) -> Any:
    """How to read a file. Without a named format, ImageMagick would try all that it knows."""
    settings = javascript.magick().MagickReadSettings.new(javascript.value(values))
    settings.format = format
    for name, text in (defines or {}).items():
        settings.setDefine(name, text)
    return settings
