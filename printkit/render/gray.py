"""Users' pictures for mono output."""

from io import BytesIO


def in_gray(data: bytes) -> bytes:
    from PIL import Image

    picture = Image.open(BytesIO(data))
    picture.convert("L").save(out := BytesIO(), picture.format, quality=92)
    return out.getvalue()
