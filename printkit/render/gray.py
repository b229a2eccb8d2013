"""Users' colors and pictures for mono output."""

from printkit.document.theme import Theme


def levels(color: str, theme: Theme) -> tuple[float, ...]:
    """Of a role or #rrggbb, from 0 to 1: red, green and blue, or in mono only gray."""
    code = theme.colors.get(color, color).removeprefix("#")
    red, green, blue = (level / 255 for level in bytes.fromhex(code))
    return (luma(red, green, blue),) if theme.mono else (red, green, blue)


def luma(red: float, green: float, blue: float) -> float:
    return 0.299 * red + 0.587 * green + 0.114 * blue


def in_gray(data: bytes) -> bytes:
    """A PNG or JPEG in gray, in the same format."""
    from printkit.host.pictures import pictures

    return pictures.decoded(data).in_gray().encoded(pictures.header(data).format)
