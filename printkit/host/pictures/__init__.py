"""Decodes, changes and encodes pictures. Import it late: few jobs need it.

interface  what both hosts do
desktop    with Pillow
browser    with ImageMagick, since Pillow has no wheel for Pyodide
profiles   the color profiles that a picture may imply
"""

from typing import TYPE_CHECKING

from printkit.host.choice import implementation

if TYPE_CHECKING:
    from printkit.host.pictures import browser, desktop
    from printkit.host.pictures.interface import Pictures

    _BOTH_FIT: tuple[Pictures, Pictures] = (desktop, browser)

pictures: "Pictures" = implementation(__name__)
