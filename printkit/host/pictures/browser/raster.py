"""A picture's pixels, held by ImageMagick."""

import re
from math import ceil
from typing import Any

from printkit.host.browser import javascript
from printkit.host.browser.javascript import magick
from printkit.host.pictures.browser.calls import read_settings
from printkit.host.pictures.interface import (
    JPEG_QUALITY,
    USUAL_COMPRESSION,
    Format,
    Mode,
    PixelSize,
)

_RAW_FORMATS = {"L": "GRAY", "LA": "GRAYA", "RGB": "RGB", "RGBA": "RGBA"}
_PNG_COLOR_TYPES = {"L": 0, "RGB": 2, "LA": 4, "RGBA": 6}
_BITS = 8
_RGBA_BYTES = 4
_CLEAR_PIXELS = re.compile(rb"\0+")


class MagickRaster:
    """Owns an ImageMagick image, which is blank until something is read into it."""

    def __init__(self, image: Any = None) -> None:
        self.image = magick().MagickImage.create() if image is None else image

    def __del__(self) -> None:
        # JavaScript's garbage collector does not reach into the library's memory.
        if hasattr(self, "image"):
            self.image.dispose()

    @classmethod
    def of(cls, pixels: Any, size: PixelSize, mode: Mode) -> "MagickRaster":
        """A picture of the pixels in a JavaScript array."""
        raster = cls()
        settings = read_settings(_RAW_FORMATS[mode], width=size[0], height=size[1], depth=_BITS)
        raster.image.read(pixels, settings)
        return raster

    @property
    def size(self) -> PixelSize:
        return self.image.width, self.image.height

    @property
    def mode(self) -> Mode:
        spaces = magick().ColorSpace
        if self.image.colorSpace in (spaces.Gray, spaces.LinearGray):
            return "LA" if self.image.hasAlpha else "L"
        return "RGBA" if self.image.hasAlpha else "RGB"

    def channels(self, names: str) -> Any:
        """These channels of every pixel, as a JavaScript array. Gray is in each of R, G and B."""
        return self.image.getPixels(lambda pixels: pixels.toByteArray(0, 0, *self.size, names))

    def _copy(self) -> "MagickRaster":
        # The public `clone` disposes of its copy as soon as it returns.
        return MagickRaster(magick().MagickImage._clone(self.image))

    def levels(self) -> bytes:
        return bytes(self.channels("R" if "L" in self.mode else "RGB").to_bytes())

    def opacity(self) -> bytes:
        return bytes(self.channels("A").to_bytes()) if "A" in self.mode else b""

    def mean_color(self) -> bytes:
        return bytes(self.resized((1, 1), "Box").channels("RGB").to_bytes())

    def in_gray(self) -> "MagickRaster":
        gray = self._copy()
        gray.image.grayscale(magick().PixelIntensityMethod.Rec601Luma)
        return gray

    def on_white(self) -> "MagickRaster":
        if "A" not in self.mode:
            return self
        flat = self._copy()
        flat.image.backgroundColor = magick().MagickColors.White
        flat.image.alpha(magick().AlphaAction.Remove)
        flat.image.hasAlpha = False
        return flat

    def resized(self, size: PixelSize, filter: str = "Catrom") -> "MagickRaster":
        if size == self.size:
            return self
        geometry = magick().MagickGeometry.new(*size)
        geometry.ignoreAspectRatio = True
        scaled = self._copy()
        scaled.image.resize(geometry, getattr(magick().FilterType, filter))
        return scaled

    def reduced(self, factor: int, filter: str = "Box") -> "MagickRaster":
        width, height = self.size
        return self.resized((ceil(width / factor), ceil(height / factor)), filter)

    def without_fringes(self, reach: int) -> "MagickRaster":
        # Filling run by run is several times as quick as ImageMagick's compositing.
        width, height = self.size
        near = self.reduced(reach, "Triangle")
        near.image.hasAlpha = False
        # The fourth channel, P, is zeros.
        near_rows = near.resized((width, near.size[1]), "Point").channels("RGBP").to_bytes()
        pixels, opacity = self.channels("RGBA").to_memoryview(), self.opacity()
        for y in range(height):
            to_near = (y // reach - y) * width * _RGBA_BYTES
            for run in _CLEAR_PIXELS.finditer(opacity, y * width, (y + 1) * width):
                start, end = run.start() * _RGBA_BYTES, run.end() * _RGBA_BYTES
                pixels[start:end] = near_rows[start + to_near : end + to_near]
        return MagickRaster.of(javascript.value(pixels), self.size, "RGBA")

    def encoded(
        self,
        format: Format,
        compression: int = USUAL_COMPRESSION,
        full_color: bool = False,
        quality: int = JPEG_QUALITY,
    ) -> bytes:
        copy, types = self._copy(), magick().ColorType
        copy.image.strip()
        settings = copy.image.settings
        if format == "JPEG":
            copy.image.quality = quality
            settings.colorType = types.Grayscale if self.mode == "L" else types.TrueColor
            settings.setDefine("jpeg:sampling-factor", "1x1" if full_color else "2x2")
        else:
            settings.setDefine("png:color-type", str(_PNG_COLOR_TYPES[self.mode]))
            settings.setDefine("png:bit-depth", str(_BITS))
            settings.setDefine("png:compression-level", str(compression))
        return bytes(copy.image.write(format, lambda data: data.to_bytes()))
