"""The studio's folder as one ZIP, out and in. A ZIP that comes in is trusted in nothing."""

import stat
from io import BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import BinaryIO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from printkit.errors import PrintkitError, quoted
from printkit.inputs.text import too_large
from printkit.studio.workspace import (
    MAX_ZIP_BYTES,
    SUFFIXES,
    Workspace,
    check_size,
    fit_name,
    folded,
    is_portable,
)

MOST_FILES = 2_000
_MOST_BYTES_OUT = 1_000_000_000
# Each entry of a ZIP's index starts so, as do those of the spreadsheets inside it.
_ENTRY_MARK, _MOST_MARKS = b"PK\x01\x02", 100_000
_MAC_FOLDER = "__MACOSX"
_UNIX_MODE_SHIFT = 16
_LONGEST_FOLDER_NAME = 40
_ZIP_AGAIN = "Unpack it, and zip the files that you need."


class Unpacked(NamedTuple):
    names: list[str]
    folder: str
    """The new folder that holds them all, if one of their names was taken."""
    left_out: list[str]
    """Hidden files, and kinds that printkit does not read."""


def pack(workspace: Workspace, out: BinaryIO) -> None:
    """Writes the saved files that printkit reads: no draft, and nothing hidden or removed."""
    sizes = workspace.sizes(SUFFIXES)
    if not workspace.is_listed_whole() or sum(sizes.values()) > _MOST_BYTES_OUT:
        raise PrintkitError(
            "This folder holds too much for one ZIP.", "Take out what is not needed."
        )
    with ZipFile(out, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in sizes:
            archive.write(workspace.path(name), name)


def check_zip_size(name: str, size: int) -> None:
    if size > MAX_ZIP_BYTES:
        raise too_large(Path(name), MAX_ZIP_BYTES)


def _too_many(zip_name: str) -> PrintkitError:
    return PrintkitError(f"{zip_name} holds over {MOST_FILES:,} files.", _ZIP_AGAIN)


def _open(data: bytes) -> ZipFile:
    try:
        # A Mac writes names in UTF-8 without saying so.
        return ZipFile(BytesIO(data), metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(BytesIO(data))


def _path_of(entry: ZipInfo) -> PurePosixPath:
    """Where an entry lies in the ZIP. One that could reach another place is refused."""
    # Some programs on Windows write backslashes.
    path = PurePosixPath(entry.filename.replace("\\", "/"))
    if ".." in path.parts or PureWindowsPath(path).anchor:
        raise PrintkitError(f"{quoted(entry.filename)} leads out of the folder.", _ZIP_AGAIN)
    if stat.S_ISLNK(entry.external_attr >> _UNIX_MODE_SHIFT):
        raise PrintkitError(f"{quoted(entry.filename)} is a link.", "Zip the file itself.")
    return path


def _is_wanted(path: PurePosixPath) -> bool:
    is_hidden = any(part.startswith(".") for part in path.parts)
    return not is_hidden and path.suffix.casefold() in SUFFIXES


def _check_names(paths: list[PurePosixPath]) -> None:
    """Refuses names that would not all be separate files on every system."""
    files = set()
    folders: dict[str, PurePosixPath] = {}
    for path in paths:
        if not is_portable(path):
            raise PrintkitError(
                f"The name {quoted(path)} is too long, or not allowed on every system.",
                "Rename it, and zip the files again.",
            )
        folders |= {folded(str(folder)): folder for folder in path.parents}
    for path in paths:
        name = folded(str(path))
        is_respelled = any(folders[folded(str(folder))] != folder for folder in path.parents)
        if name in files or name in folders or is_respelled:
            raise PrintkitError(
                f"The name {quoted(path)} clashes with another, if capitals are ignored.",
                "Rename one, and zip the files again.",
            )
        files.add(name)


def _without_wrapper(paths: list[PurePosixPath]) -> list[PurePosixPath]:
    """Zipping a folder, and not its contents, puts that folder at the top."""
    top = paths[0].parts[0]
    if all(path.parent.parts[:1] == (top,) for path in paths):
        return [path.relative_to(top) for path in paths]
    return paths


def _contents(archive: ZipFile, entry: ZipInfo) -> bytes:
    # Python puts no limit on what the other methods unpack at once.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise NotImplementedError(entry.compress_type)
    with archive.open(entry) as file:
        # The stated size may be a lie. Asking for more than it has the checksum compared.
        return file.read(entry.file_size + 1)


def _read(zip_name: str, archive: ZipFile) -> tuple[dict[str, bytes], list[str]]:
    """The files to keep, and the names of those left out."""
    wanted, left_out = [], []
    for entry in archive.infolist():
        path = _path_of(entry)
        if entry.filename.endswith(("/", "\\")) or _MAC_FOLDER in path.parts:
            continue
        if _is_wanted(path):
            check_size(str(path), entry.file_size)
            wanted.append((path, entry))
        else:
            left_out.append(str(path))
    if not wanted:
        raise PrintkitError(f"{zip_name} holds no file that printkit reads.")
    if len(wanted) > MOST_FILES:
        raise _too_many(zip_name)
    if sum(entry.file_size for _, entry in wanted) > MAX_ZIP_BYTES:
        raise too_large(Path(zip_name), MAX_ZIP_BYTES, " once unpacked")
    paths = _without_wrapper([path for path, _ in wanted])
    _check_names(paths)
    contents = (_contents(archive, entry) for _, entry in wanted)
    return dict(zip(map(str, paths), contents, strict=True)), left_out


def unpack(workspace: Workspace, zip_name: str, data: bytes) -> Unpacked:
    """Adds a ZIP's files to the folder, all or none, and replaces nothing."""
    check_zip_size(zip_name, len(data))
    if data.count(_ENTRY_MARK) > _MOST_MARKS:
        raise _too_many(zip_name)
    try:
        with _open(data) as archive:
            files, left_out = _read(zip_name, archive)
    except PrintkitError:
        raise
    except Exception as error:  # Damage to a zip file shows as errors of every kind.
        raise PrintkitError(
            f"{zip_name} is damaged, locked with a password or no ordinary ZIP.", _ZIP_AGAIN
        ) from error
    spare_folder = fit_name(PurePosixPath(zip_name).stem[:_LONGEST_FOLDER_NAME]) or "files"
    folder = workspace.add_together(files, spare_folder)
    return Unpacked([str(PurePosixPath(folder, name)) for name in files], folder, left_out)
