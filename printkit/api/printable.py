"""Printable: something that can be written to a file, on any paper and in any format."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from inspect import signature
from io import BytesIO
from pathlib import Path
from typing import Any, ParamSpec, Unpack, cast

from msgspec.structs import replace

from printkit.api import writers
from printkit.api.identity import identity
from printkit.api.options import (
    FORMATS,
    Options,
    blaming_margin,
    checked,
    paper_size,
)
from printkit.api.themes import theme_files, words_files
from printkit.declare.parameters import FilePath, read_all
from printkit.document.jobs import Job
from printkit.errors import PrintkitError, one_of, quoted, refusal
from printkit.garbage_collector import seldom_collected
from printkit.output import names, png_series
from printkit.output.ownership import FORMATS_BY_SUFFIX
from printkit.output.staging import Staging, explained
from printkit.printables.declaration import Declaration
from printkit.words import ENGLISH

P = ParamSpec("P")

_NO_CHANGE_TO_PAGES = ("force", "progress", "split")


def format_of(path: Path | None, format: str | None) -> str:
    """The format that a path's suffix and `format` agree on."""
    if format:
        format = one_of("format", format, FORMATS)
    if path is None:
        return format or FORMATS[0]
    found = FORMATS_BY_SUFFIX.get(path.suffix.casefold())
    if found is None:
        endings = ", ".join(f".{each}" for each in FORMATS)
        raise PrintkitError(
            f"Cannot tell the format of {quoted(path)}.",
            f"Give a file's name that ends in {endings}.",
        )
    if format and format != found:
        raise refusal(
            "{file} is no name for {wanted}.",
            "Leave out {format}, or change the name.",
            field="format",
            file=quoted(path),
            wanted=format.upper(),
        )
    return found


def style_files(options: Options) -> list[Path]:
    """The user's theme, wording, stylesheet, font, profile and templates."""
    named = options.get("css"), options.get("font"), options.get("profile")
    files = [Path(each) for each in named if each]
    files += theme_files(options.get("theme")) + words_files(options.get("words"))
    if folder := options.get("templates"):
        files += Path(folder).rglob("*")
    return files


def _changes_to_pages(options: Options) -> dict[str, object]:
    """Of checked options, those that make the pages differ from this user's usual ones."""
    usual: dict[str, object] = {"paper": paper_size({})}
    changes = {}
    for name, value in options.items():
        if name == "paper":
            value = paper_size(options)
        elif style_files(cast(Options, {name: value})):
            value = str(Path(str(value)).resolve())
        if name not in _NO_CHANGE_TO_PAGES and value != usual.get(name):
            changes[name] = value
    return changes


@dataclass(frozen=True, eq=False)
class Printable:
    """What `scoresheet`, `cards` and the others return. It is laid out by `save` or `render`."""

    job: Job
    identity: Mapping[str, object] = field(default_factory=dict)
    """What sets it apart from other jobs of the same name, as JSON values."""

    def __repr__(self) -> str:
        return f"<Printable {self.title!r}>"

    @property
    def title(self) -> str:
        return ENGLISH.of(self.job.title)

    @property
    def seed(self) -> str | None:
        return self.job.seed

    def default_path(self, format: str, options: Options) -> Path:
        """Where the file goes when the user names none. The options are `checked` ones."""
        apart = dict(self.identity)
        if format != "json" and (changes := _changes_to_pages(options)):
            apart["output"] = changes
        return names.default_path(self.job.name, apart, format)

    @seldom_collected()
    def save(
        self, path: FilePath | None = None, *, format: str | None = None, **options: Unpack[Options]
    ) -> list[Path]:
        """Write the file, whose suffix picks the format, or one with a telling name under out/.

        Returns the paths written: several for a PNG of several pages, and for `split`.
        """
        named = None if path is None else Path(path)
        format = format_of(named, format if named else format or self.job.usual_format)
        options = checked(options, format)
        target = named or self.default_path(format, options)
        sources = [*self.job.sources, *style_files(options)]
        with blaming_margin(options), Staging(named, sources, "force" in options) as staging:
            # How many pictures there are shows only once the pages are made.
            if format != "png":
                endings = writers.endings(self.job, format, options)
                staging.check(names.with_ending(target, ending) for ending in endings)
            files = writers.files(self.job, format, options)
            paths = [names.with_ending(target, ending) for ending in files.endings]
            if format == "png":
                staging.check(paths)
                with explained(target):
                    staging.remove(png_series.stale(target, files.endings, sources))
            for each, write in zip(paths, files.writers, strict=True):
                with staging.open(each) as file:
                    write(file)
        return staging.paths

    @seldom_collected()
    def render(self, format: str | None = None, **options: Unpack[Options]) -> bytes:
        """The file's bytes, with nothing written to disk."""
        format = format_of(None, format or self.job.usual_format)
        options = checked(options, format)
        out = BytesIO()
        with blaming_margin(options):
            files = writers.files(self.job, format, options)
            if len(files.endings) > 1:
                raise PrintkitError(
                    "This makes several files, so it cannot go to one stream.", "Give a file name."
                )
            (write,) = files.writers
            write(out)
        return out.getvalue()


def offered(declaration: Declaration[P]) -> Callable[P, Printable]:
    """A declared printable as a public function, with the same parameters."""

    @wraps(declaration.make, assigned=("__name__", "__qualname__", "__doc__"))
    def function(*args: P.args, **kwargs: P.kwargs) -> Printable:
        arguments = declaration.form.bind(*args, **kwargs)
        job = declaration.form.call(arguments)
        return Printable(job, identity(declaration, arguments, job))

    vars(function)["__signature__"] = signature(function).replace(return_annotation=Printable)
    return function


def from_settings(declaration: Declaration[Any], typed: Mapping[str, object]) -> Printable:
    """A declared printable for its settings as someone typed them."""
    form = declaration.form
    values = read_all(form.settings, typed)
    arguments = form.arguments(values)
    job = form.call(arguments)
    job = replace(job, sources=(*job.sources, *form.files(values)))
    # What is read from a file goes by the file's path, so that an edit to it makes no new job.
    for_makers = {name: each for name, each in values.items() if name not in form.own_settings}
    for name, maker in form.makers.items():
        if name != "courses" and (files := maker.files(for_makers)):
            arguments[name] = files
    return Printable(job, identity(declaration, arguments, job))
