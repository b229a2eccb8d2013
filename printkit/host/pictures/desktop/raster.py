"""A picture's pixels, held by Pillow."""

from io import BytesIO
from math import ceil
from typing import cast

from PIL import Image

from printkit.host.pictures.interface import (
    JPEG_QUALITY,
    USUAL_COMPRESSION,
    Format,
    Mode,
    PixelSize,
)

# A picture is first reduced by a whole factor, which is quick, to this many times its new size.
_REDUCING_GAP = 2


class PillowRaster:
    def __init__(self, image: Image.Image) -> None:
        self._image = image
        self.size = image.size
        self.mode = cast(Mode, image.mode)

    def levels(self) -> bytes:
        if "A" in self.mode:
            return self._image.convert(self.mode.removesuffix("A")).tobytes()
        return self._image.tobytes()

    def opacity(self) -> bytes:
        return self._image.getchannel("A").tobytes() if "A" in self.mode else b""

    def mean_color(self) -> bytes:
        return self._image.convert("RGB").resize((1, 1), Image.Resampling.BOX).tobytes()

    def in_gray(self) -> "PillowRaster":
        return PillowRaster(self._image.convert("LA" if "A" in self.mode else "L"))

    def on_white(self) -> "PillowRaster":
        if "A" not in self.mode:
            return self
        paper = Image.new("RGB", self.size, "white")
        return PillowRaster(Image.composite(self._image, paper, self._image))

    def resized(self, size: PixelSize) -> "PillowRaster":
        return PillowRaster(self._image.resize(size, reducing_gap=_REDUCING_GAP))

    def reduced(self, factor: int) -> "PillowRaster":
        return PillowRaster(self._image.reduce(factor))

    def without_fringes(self, reach: int) -> "PillowRaster":
        coarse = (ceil(self._image.width / reach), ceil(self._image.height / reach))
        near = self._image.resize(coarse, Image.Resampling.BILINEAR).convert("RGB")
        filled = near.resize(self.size, Image.Resampling.NEAREST)
        opacity = self._image.getchannel("A")
        filled.paste(self._image, mask=opacity.point(lambda level: 255 * (level > 0)))
        filled.putalpha(opacity)
        return PillowRaster(filled)

    def encoded(
        self,
        format: Format,
        compression: int = USUAL_COMPRESSION,
        full_color: bool = False,
        quality: int = JPEG_QUALITY,
    ) -> bytes:
        color = {"subsampling": "4:4:4"} if full_color else {}
        out = BytesIO()
        self._image.save(out, format, quality=quality, compress_level=compression, **color)
        return out.getvalue()
