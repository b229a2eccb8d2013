"""A printable's form, derived from its declaration."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Literal

from flask import Blueprint, abort, render_template

from printkit.declare.parameters import Setting, in_words
from printkit.games.stream import new_seed
from printkit.inputs.text import SHEET_SUFFIXES
from printkit.printables import registry
from printkit.printables.parts import curled
from printkit.studio.catalog import title_of
from printkit.studio.editors.kinds import SHELVED
from printkit.studio.editors.shelf import recognize
from printkit.studio.orders import PAPER, output_settings
from printkit.studio.state import studio

blueprint = Blueprint("forms", __name__)

Widget = Literal["switch", "text", "list", "ticks", "tally", "choice", "file"]

_USUAL_SUFFIXES = (".toml", *SHEET_SUFFIXES)
_LEFT_OUT = ""
_MOST_FILES = 100
_MORE = "More choices"


@dataclass(frozen=True)
class Field:
    setting: Setting
    widget: Widget
    options: dict[str, str]
    """Each value to offer, with its name."""
    own_files: dict[str, str]
    """Each file to offer, with its kind if it has an editor."""

    @property
    def hint(self) -> str:
        ask = self.setting.ask
        return "" if ask.is_tally else ask.form_help

    @property
    def placeholder(self) -> str:
        usual = self.setting.usual
        return "" if usual in (None, ()) else str(usual)

    @property
    def takes_others(self) -> bool:
        return not (self.setting.ask.choices or self.setting.ask.names_given)

    @property
    def suffixes(self) -> tuple[str, ...]:
        return _suffixes(self.setting)

    @property
    def new_kind(self) -> str | None:
        """The kind of file that the user could make for it."""
        return next(iter(_kinds(self.setting)), None)


def _suffixes(setting: Setting) -> tuple[str, ...]:
    return setting.ask.suffixes or _USUAL_SUFFIXES


def _kinds(setting: Setting) -> list[str]:
    held = setting.ask.holds or (setting.name.replace("_", "-"),)
    return [each for each in held if each in SHELVED]


def _own_files(setting: Setting) -> dict[str, str]:
    """A file of no known kind is offered too, so that the user can learn what is wrong with it."""
    if setting.kind != "file":
        return {}
    workspace, kinds = studio().workspace, _kinds(setting)
    names = workspace.names(_suffixes(setting))[:_MOST_FILES]
    if not kinds:
        return dict.fromkeys(names, "")
    found = (recognize(workspace, name) for name in names)
    return {each.name: each.kind for each in found if each.kind in (*kinds, "")}


def _widget(setting: Setting) -> Widget:
    has_options = bool(setting.ask.choices or setting.ask.suggestions)
    if setting.kind in ("switch", "file"):
        return setting.kind
    if setting.ask.is_tally:
        return "tally"
    if setting.kind == "texts":
        return "ticks" if has_options else "list"
    return "choice" if has_options else "text"


def _options(setting: Setting, always_has_value: bool) -> dict[str, str]:
    if setting.ask.is_tally:
        return dict(setting.ask.names)
    values = map(str, setting.ask.choices or setting.ask.suggestions)
    named = {value: setting.name_of(value) for value in values}
    if always_has_value or setting.kind == "texts":
        return named
    usual = str(setting.usual)
    if usual in named:
        # To choose what applies anyway is to leave the setting out.
        return {_LEFT_OUT if value == usual else value: name for value, name in named.items()}
    nothing = "Choose…" if setting.required else in_words(str(setting.usual or "none"))
    return {_LEFT_OUT: setting.ask.names.get(_LEFT_OUT, nothing), **named}


def _field(setting: Setting, always_has_value: bool) -> Field:
    options = {value: curled(name) for value, name in _options(setting, always_has_value).items()}
    return Field(setting, _widget(setting), options, _own_files(setting))


@blueprint.get("/seed")
def seed() -> dict[str, str]:
    return {"seed": new_seed()}


@blueprint.get("/make/<name>")
def form(name: str) -> str:
    """The query holds the settings, by name, for the page's script to fill in."""
    if name not in registry.PRINTABLES:
        abort(HTTPStatus.NOT_FOUND)
    declaration = registry.declared(name)
    standing = {**declaration.opening, PAPER: studio().workspace.paper}
    own, output = (
        [_field(setting, setting.name in standing) for setting in settings.values()]
        for settings in (declaration.form.settings, output_settings(declaration))
    )
    for field in own:
        fitting = [file for file, kind in field.own_files.items() if kind]
        if field.setting.required and fitting:
            standing[field.setting.name] = fitting[0]
    folds: dict[str, list[Field]] = {}
    for field in sorted(own, key=lambda field: not field.setting.ask.group):
        folds.setdefault(field.setting.ask.group or _MORE, []).append(field)
    folds["Look and printing"] = output
    common = [
        field for field in (*own, *output) if field.setting.ask.common or field.setting.required
    ]
    return render_template(
        "form.html",
        name=name,
        title=title_of(name, declaration),
        declaration=declaration,
        standing=standing,
        common=common,
        folds={
            head: [each for each in fields if each not in common] for head, fields in folds.items()
        },
    )
