"""A printable with its settings as a form sends them, and the job and command that they give."""

from pathlib import Path
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace

from printkit.api.command_line import arguments_for
from printkit.api.options import (
    CHOSEN_BY_A_RELEASE,
    FORMAT,
    FORMATS,
    NOT_FOR_A_PACK,
    PACK,
    RELEASE,
    Options,
    has_use,
    settings_for,
)
from printkit.api.printable import Printable, from_settings
from printkit.declare.input_field import InputField
from printkit.document.text.quotes import curled
from printkit.errors import PrintkitError, blaming, refusal, unknown
from printkit.inputs.confinement import real
from printkit.printables import registry
from printkit.printables.declaration import Declaration
from printkit.studio.problems import RefusedError, as_data
from printkit.studio.workspace import path_within

Typed = str | bool | int | list[str]

# Templates are programs, which could read anything. And a download replaces no file.
_NOT_OFFERED = ("templates", "force")
SEED = "seed"
PAPER = "paper"
_RELEASE_FOLDER = "shop"


def output_settings(declaration: Declaration[Any]) -> dict[str, InputField]:
    offered = settings_for(declaration.own_layout)
    left_out = (*_NOT_OFFERED, *(NOT_FOR_A_PACK if declaration.is_pack else ()))
    return {each.name: each for each in offered if each.name not in left_out}


def _asks_for_something(setting: InputField, typed: Typed) -> bool:
    if setting.kind == "switch":
        return typed != bool(setting.default)
    return typed != [] and bool(str(typed).strip())


class PrintOrder(Struct, frozen=True):
    printable: str
    settings: dict[str, Typed] = {}
    """The printable's own and the output options, by name. Empty ones count as left out."""
    seed: str = ""
    """The seed to use if the settings give none, so that the race stays the same."""

    @property
    def declaration(self) -> Declaration[Any]:
        if self.printable not in registry.PRINTABLES:
            raise unknown("printable", self.printable, registry.PRINTABLES)
        return registry.declared(self.printable)

    @property
    def offered(self) -> dict[str, InputField]:
        return self.declaration.form.settings | output_settings(self.declaration)

    @property
    def given(self) -> dict[str, Typed]:
        offered = self.offered
        for name in self.settings.keys() - offered.keys():
            raise unknown("setting", name, offered)
        return {
            name: self.settings[name]
            for name, setting in offered.items()
            if name in self.settings and _asks_for_something(setting, self.settings[name])
        }

    @property
    def options(self) -> Options:
        own = self.declaration.form.settings
        return cast(Options, {name: each for name, each in self.given.items() if name not in own})

    def on_paper(self, paper: str) -> "PrintOrder":
        """With this paper unless it names one, so that its command is the same anywhere."""
        if PAPER in self.given:
            return self
        return replace(self, settings={**self.settings, PAPER: paper})

    def for_format(self, format: str) -> "PrintOrder":
        """Without the options that are for other formats, since one form serves them all."""
        if format in (RELEASE.name, PACK):
            unused = set(CHOSEN_BY_A_RELEASE)
        else:
            unused = {name for name in self.options if not has_use(name, format)}
        kept = {name: typed for name, typed in self.settings.items() if name not in unused}
        return replace(self, settings=kept)

    def command(self, format: str) -> list[str]:
        """The command that makes the same files, in the studio's folder."""
        name = self.declaration.command.split() or [self.printable]
        # A command that is not the printable's own makes a page only when a format is named.
        is_named = format != FORMATS[0] or not self.declaration.has_command
        typed = self.given
        if format == RELEASE.name:
            typed[RELEASE.name] = _RELEASE_FOLDER
        elif is_named and format != PACK:
            typed[FORMAT.name] = format
        settings = {**self.offered, FORMAT.name: FORMAT, RELEASE.name: RELEASE}
        return ["printkit", *name, *arguments_for(settings, typed)]

    def names_to_offer(self) -> dict[str, dict[str, str]]:
        """The choices of each setting that depends on others, as courses do on house rules."""
        return {
            name: {id: curled(text) for id, text in setting.names_given(self.given).items()}
            for name, setting in self.offered.items()
            if setting.names_given
        }

    def _own_files(self) -> dict[str, str]:
        offered = self.offered
        given = self.given.items()
        return {name: str(typed) for name, typed in given if offered[name].is_own_file(typed)}

    def made(self) -> tuple["PrintOrder", Printable]:
        """The order with its seed settled, and the printable that it gives. Call it in a worker."""
        for name, setting in self.offered.items():
            if setting.required and name not in self.given:
                raise refusal("Choose one first.", field=name)
        for name, file in self._own_files().items():
            with blaming(name):
                path_within(real(Path.cwd()), file)
        own = self.declaration.form.settings
        given = {name: typed for name, typed in self.given.items() if name in own}
        printable = from_settings(self.declaration, given)
        if not printable.job.seed_is_new:
            return self, printable
        seed = self.seed or printable.seed or ""
        if seed != printable.seed:
            printable = from_settings(self.declaration, {**given, SEED: seed})
        return replace(self, settings={**self.settings, SEED: seed}), printable

    def refusal(self, error: PrintkitError) -> RefusedError:
        """An error for the form. A problem in a file goes beside the setting that names it."""
        files = self._own_files()
        naming = [name for name, file in files.items() if Path(file) == error.file]
        # Otherwise one of the files names it, and most likely the first.
        blamed = next(iter(naming or files), "") if error.file else ""
        return RefusedError(as_data(error, self.offered, blamed))
