"""What printkit does with pictures. tests/host holds both hosts to it.

Hosts give the same sizes. Their pixels may differ a little where they resample or convert colors.
"""

from typing import Literal, NamedTuple, Protocol

Mode = Literal["L", "LA", "RGB", "RGBA"]
"""A pixel's channels, of a byte each: gray or color, and perhaps opacity."""
Format = Literal["PNG", "JPEG"]
PixelSize = tuple[int, int]

JPEG_QUALITY = 92
USUAL_COMPRESSION = 6
BRIGHTEST_HIGHLIGHT = 16
"""In a picture of fractions white is 1. One with a level this high counts up to 255 instead."""
# Resolutions that lie further apart are a mistake in the file.
_MOST_STRETCH = 4.5


class TooManyPixelsError(ValueError):
    """A picture is too large to decode."""


class SeveralPicturesError(ValueError):
    """A TIFF has more than one page."""


class Header(NamedTuple):
    """What a PNG or JPEG says of itself."""

    format: Format
    size: PixelSize
    is_gray: bool


class Raster(Protocol):
    """A picture's pixels. No method changes them."""

    @property
    def size(self) -> PixelSize: ...

    @property
    def mode(self) -> Mode: ...

    def levels(self) -> bytes:
        """The pixels' gray, or their red, green and blue, row by row."""

    def opacity(self) -> bytes:
        """A byte for each pixel, row by row. Empty if the mode has no opacity."""

    def mean_color(self) -> bytes:
        """The average red, green and blue."""

    def in_gray(self) -> "Raster":
        """The picture's luma, with its opacity."""

    def on_white(self) -> "Raster":
        """A color picture as it looks on paper, with no opacity."""

    def resized(self, size: PixelSize) -> "Raster":
        """The picture smoothly scaled."""

    def reduced(self, factor: int) -> "Raster":
        """One pixel for each square of `factor` pixels a side, with their average."""

    def without_fringes(self, reach: int) -> "Raster":
        """An RGBA picture whose clear pixels have the color seen within about `reach` pixels."""

    def encoded(
        self,
        format: Format,
        compression: int = USUAL_COMPRESSION,
        full_color: bool = False,
        quality: int = JPEG_QUALITY,
    ) -> bytes:
        """A file. A PNG takes zlib's `compression`. A JPEG halves color unless `full_color`."""


class Pictures(Protocol):
    """Each function raises ValueError for a file that is damaged or of another format."""

    def as_seen(self, data: bytes, most_pixels: int) -> tuple[Raster, Format]:
        """A user's PNG, JPEG, GIF, WebP, BMP or TIFF as a viewer shows it, and how to store it.

        It is upright, in sRGB, RGB or RGBA, and has none of the camera's data.
        """

    def check_jpeg(self, data: bytes) -> None:
        """Returns only if the JPEG decodes to its end."""

    def header(self, data: bytes) -> Header:
        """Of a PNG or JPEG that printkit made. No pixel is decoded."""

    def decoded(self, data: bytes) -> Raster:
        """The pixels of a PNG or JPEG that printkit made."""

    def from_rows(self, rows: list[bytes], mode: Mode) -> Raster:
        """A picture with these pixels, from the top down."""

    def in_cmyk(self, rgb: bytes, profile: bytes) -> bytes:
        """The four inks of each sRGB pixel, by a press's ICC profile. 255 is solid."""

    def looked_up(self, rgb: bytes, table: bytes, steps: int) -> bytes:
        """Each pixel's one, three or four channels, interpolated in a table.

        The table has an entry for `steps` levels of red, green and blue. Red changes fastest.
        """


def size_with_square_pixels(size: PixelSize, across: float, down: float) -> PixelSize:
    """The size to stretch a TIFF with these two resolutions to, such as a fax.

    Viewers take the pixels of other formats for square, whatever the file says.
    """
    if not across / _MOST_STRETCH < down < across * _MOST_STRETCH:
        return size
    finer = max(across, down)
    return round(size[0] * finer / across), round(size[1] * finer / down)
