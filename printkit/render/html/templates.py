"""Loads the Jinja2 templates, and finds the line of an error. A user's own run in a sandbox."""

import traceback
from contextlib import suppress
from pathlib import Path
from types import CodeType

import jinja2
from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateSyntaxError, pass_context
from jinja2.bccache import Bucket, BytecodeCache, FileSystemBytecodeCache
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment

from printkit.document.assets import TEMPLATES
from printkit.errors import PrintkitError, unknown
from printkit.render.html.plain_code import PlainEnvironment
from printkit.version import __version__
from printkit.words import Phrase


class _OnDisk(FileSystemBytecodeCache):
    """Keeps compiled templates for the next run where it can, as Python does with modules."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)


class _InMemory(BytecodeCache):
    """Keeps compiled templates for the next file, for as long as their source is the same."""

    def __init__(self, store: BytecodeCache | None = None) -> None:
        self._code: dict[str, tuple[str, CodeType | None]] = {}
        self._store = store

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._code.get(bucket.key, ("", None))
        if checksum == bucket.checksum:
            bucket.code = code
        elif self._store:
            self._store.load_bytecode(bucket)
            self._code[bucket.key] = bucket.checksum, bucket.code

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.checksum, bucket.code
        if self._store:
            self._store.dump_bytecode(bucket)


_CACHE_FOLDER = Path(__file__).with_name("__pycache__")
_CACHE_FILES = f"%s.printkit-{__version__}.jinja-{jinja2.__version__}"
# Apart, since some of the sandbox's checks are compiled in. A user's own are never stored.
_COMPILED = {
    PlainEnvironment: _InMemory(_OnDisk(str(_CACHE_FOLDER), _CACHE_FILES)),
    ImmutableSandboxedEnvironment: _InMemory(),
}


def _template_folders(own: Path | None) -> list[Path]:
    """The user's folder comes first, and must hold at least one template of ours."""
    if not own:
        return [TEMPLATES]
    if not own.is_dir():
        raise PrintkitError(
            f"There is no folder {own}.", "Give the folder that holds your templates."
        )
    names = FileSystemLoader(TEMPLATES).list_templates()
    ours = [name for name in names if not name.startswith(("starters/", "scripts/"))]
    if not any((own / name).is_file() for name in ours):
        found = next((path.name for path in own.glob("*.*")), "(none)")
        raise unknown("template", found, ours)
    return [own, TEMPLATES]


def place_of(error: Exception, folder: Path) -> str:
    """Where in a user's templates an error arose."""
    if isinstance(error, TemplateSyntaxError):
        return f"{error.filename}, line {error.lineno}"
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename.startswith(str(folder)):
            return f"{frame.filename}, line {frame.lineno}"
    return str(folder)


@pass_context
def _worded(context: Context, value: object) -> object:
    """Lets a user's template print a Phrase, such as a drawing's `alt`, like any other text."""
    return context["words"](value) if isinstance(value, Phrase) else value


def call_macro(macro: Macro, *arguments: object) -> str:
    """Calls a macro for a template. Nothing else may be called from outside the sandbox."""
    if not isinstance(macro, Macro):
        raise TypeError("only a macro can be called this way")
    return macro(*arguments)


def environment(own: Path | None) -> Environment:
    # The sandbox checks every attribute and call, which printkit's own templates can spare.
    kind = ImmutableSandboxedEnvironment if own else PlainEnvironment
    return kind(
        loader=FileSystemLoader(_template_folders(own), encoding="utf-8-sig"),
        autoescape=True,
        finalize=_worded if own else None,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_COMPILED[kind],
    )
