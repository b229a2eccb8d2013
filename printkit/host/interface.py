"""What printkit asks of the place where it runs. tests/host holds both hosts to it."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, BinaryIO, Protocol, TypeVar

T = TypeVar("T")
R = TypeVar("R")


class Machine(Protocol):
    """Compression, threads, processes and locks."""

    def compress(self, data: bytes, level: int) -> bytes:
        """The data as a zlib stream. Hosts may pack the same data into different bytes."""

    def map_ahead(self, work: Callable[[T], R], items: Iterable[T]) -> Generator[R, None, None]:
        """Each item's result, in order. The next few may be worked on meanwhile, in threads.

        Once the generator is closed, no work is still running.
        """

    def work_aside(self, work: Callable[[], R]) -> AbstractContextManager[Callable[[], R]]:
        """Gives a function to call once, which returns the work's result or raises its refusal.

        The work may run meanwhile in another process, so it and its result must be picklable.
        Once the block is left, it is no longer running.
        """

    def lock(self, file: BinaryIO) -> None:
        """Locks a file until it is closed or the run ends. Raises OSError if another holds it."""


class Unicode(Protocol):
    """Unicode's rules for text. Places count characters, as Python does."""

    def graphemes(self, text: str) -> list[str]:
        """The text cut into what a reader takes for single letters."""

    def line_starts(self, text: str, lang: str) -> Sequence[int]:
        """Each place after the first where a line may start, in order, and the text's end."""

    def bidi_levels(self, line: str, right_to_left: bool) -> tuple[int, ...]:
        """Each character's level of embedding, in a line that runs this way as a whole."""


class Graphics(Protocol):
    """The computer's fonts, and the libraries that draw what printkit itself does not."""

    HOW_TO_ADD_A_FONT: str
    """The fix for a letter that no font has, as a problem writes one."""

    def font_folders(self) -> list[Path]:
        """Where the system keeps its fonts."""

    def draw_svg(self, svg: str, font_files: list[bytes], languages: list[str]) -> bytes | None:
        """resvg's PNG of an SVG, at the size that it states and in no other fonts than these.

        None if resvg fails on it.
        """

    def import_weasyprint(self, why: str) -> Any:
        """The module, or a refusal that says what to do. `why` is the parameter that needs it."""


class Host(Machine, Unicode, Graphics, Protocol):
    """All that the modules `desktop` and `browser` offer."""
