"""The host on a computer. Each library is imported where it is used, to keep start-up quick."""

import os
import re
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import AbstractContextManager, redirect_stdout
from io import StringIO
from itertools import accumulate
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from printkit.errors import refusal

T = TypeVar("T")
R = TypeVar("R")

HOW_TO_ADD_A_FONT = "Install one that does, or give it with {font}."

_THREADS = 2
_MACOS_ASSETS = Path("/System/Library/AssetsV2")
_MOST_SECONDS_FOR_AN_SVG = 120
# resvg takes the length of an inch from `dpi`, and opens none of the computer's own fonts.
_RESVG_PROGRAM = """import json, sys, resvg_py
options = json.load(sys.stdin)
sys.stdout.buffer.write(resvg_py.svg_to_bytes(**options, dpi=96, skip_system_fonts=True))"""
_HOW_TO_INSTALL_PANGO = {
    "darwin": "brew install pango",
    "win32": "install MSYS2 from msys2.org, then run in its shell: "
    "pacman -S mingw-w64-x86_64-pango",
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
}


def compress(data: bytes, level: int) -> bytes:
    from zlib_ng import zlib_ng

    return zlib_ng.compress(data, level)


def map_ahead(work: Callable[[T], R], items: Iterable[T]) -> Generator[R, None, None]:
    from concurrent.futures import Future, ThreadPoolExecutor

    with ThreadPoolExecutor(_THREADS) as pool:
        waiting: deque[Future[R]] = deque()
        for item in items:
            waiting.append(pool.submit(work, item))
            if len(waiting) > _THREADS:
                yield waiting.popleft().result()
        for future in waiting:
            yield future.result()


def work_aside(work: Callable[[], R]) -> AbstractContextManager[Callable[[], R]]:
    from printkit.host import second_process

    return second_process.work_aside(work)


def lock(file: BinaryIO) -> None:
    """Windows needs no lock: it removes no open file."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def graphemes(text: str) -> list[str]:
    from icu4py.breakers import CharacterBreaker

    return list(CharacterBreaker(text, "und"))


def line_starts(text: str, lang: str) -> list[int]:
    from icu4py.breakers import LineBreaker

    return list(accumulate(map(len, LineBreaker(text, lang))))


def bidi_levels(line: str, right_to_left: bool) -> tuple[int, ...]:
    from bidi import get_display

    # Only this report has the levels of the whole algorithm, with isolates and paired brackets.
    # It gives one for each byte of UTF-8.
    report = str(get_display(line, base_dir="R" if right_to_left else "L", debug=True))
    by_byte = re.findall(r"\d+", report.rpartition("levels: [")[2].partition("]")[0])
    offsets = accumulate((len(char.encode()) for char in line[:-1]), initial=0)
    return tuple(int(by_byte[offset]) for offset in offsets)


def font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - Path.home() fails for a user with none.
    if sys.platform == "win32":
        return [
            Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
            Path(os.environ.get("LOCALAPPDATA", home), "Microsoft/Windows/Fonts"),
        ]
    if sys.platform == "darwin":
        # macOS 15 keeps its Chinese fonts, and those that it downloads, among other assets.
        assets = _MACOS_ASSETS.glob("com_apple_MobileAsset_Font*")
        preinstalled = _MACOS_ASSETS.glob("PreinstalledAssetsV2/*/com_apple_MobileAsset_Font*")
        usual = Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"
        return [*usual, *assets, *preinstalled]
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    own = os.environ.get("XDG_DATA_HOME") or home / ".local/share"
    data_folders = [*filter(None, shared.split(":")), own]
    return [*(Path(folder, "fonts") for folder in data_folders), home / ".fonts"]


def draw_svg(svg: str, font_files: list[bytes], languages: list[str]) -> bytes | None:
    """resvg runs in a process of its own, since some files make it crash or run for hours."""
    import json
    import subprocess
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        names = [f"{number}.ttf" for number in range(len(font_files))]
        for name, content in zip(names, font_files, strict=True):
            Path(folder, name).write_bytes(content)
        options = json.dumps({"svg_string": svg, "font_files": names, "languages": languages})
        try:
            return subprocess.run(
                [sys.executable, "-c", _RESVG_PROGRAM],
                input=options.encode(),
                cwd=folder,
                capture_output=True,
                timeout=_MOST_SECONDS_FOR_AN_SVG,
                check=True,
            ).stdout
        except subprocess.SubprocessError:
            return None


def import_weasyprint(why: str) -> Any:
    try:
        # Without Pango it prints to standard output, which may be carrying a file.
        with redirect_stdout(StringIO()):
            import weasyprint
    except OSError:
        line = _HOW_TO_INSTALL_PANGO.get(sys.platform, _HOW_TO_INSTALL_PANGO["linux"])
        cause = f"{why} needs the Pango library, which is missing."
        raise refusal(cause, "To install it: {line}", line=line) from None
    return weasyprint
