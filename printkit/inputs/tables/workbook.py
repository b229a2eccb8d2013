"""XLSX and ODS files as sheets of text, within limits on their size once unpacked."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from printkit.errors import PrintkitError
from printkit.inputs.tables import ods
from printkit.inputs.tables.cells import Worksheet
from printkit.inputs.text import MAX_BYTES, read_bytes, too_large

MAX_CELLS = 2_000_000


def _read(path: Path, data: bytes) -> list[Worksheet]:
    cells = 0

    def spend(more: int) -> None:
        # A few bytes can name a far corner, or repeat a row a million times.
        nonlocal cells
        cells += more
        if cells > MAX_CELLS:
            raise PrintkitError(
                f"{path} spans over {MAX_CELLS:,} cells.", "Delete what lies far from the table."
            )

    with ZipFile(BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_BYTES:
            raise too_large(path, how=" once unpacked")
        if ods.CONTENT in archive.namelist():
            return ods.read_sheets(archive.read(ods.CONTENT), spend)

        from printkit.inputs.tables import xlsx

        return xlsx.read_sheets(archive, spend)


def read_sheets(path: Path) -> list[Worksheet]:
    data = read_bytes(path)
    try:
        return _read(path, data)
    except PrintkitError:
        raise
    except Exception as error:  # Damage to a zip file or its XML shows as errors of every kind.
        raise PrintkitError(
            f"{path} is damaged, locked with a password or no spreadsheet.",
            "Save it again as an ordinary XLSX or ODS file.",
        ) from error
