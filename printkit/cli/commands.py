"""Builds click commands from declared fields."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import partial
from typing import Any

import click

from printkit.api.options import RELEASE
from printkit.api.printable import from_settings
from printkit.cli import spelling
from printkit.cli.deliver import PATH, WATCH, deliver, output_settings
from printkit.cli.release import deliver_release
from printkit.declare.input_field import InputField
from printkit.declare.parameters import Form, Values
from printkit.errors import PrintkitError, quoted
from printkit.printables.declaration import Declaration, Shelf
from printkit.words import ENGLISH

JSON = InputField("json", kind="switch", help="Print JSON, for scripts.")

Handler = Callable[[Values], None]
"""Takes the settings that were given, as they were typed."""


def _contradiction(setting: InputField, typed: list[str]) -> PrintkitError:
    name = spelling.option_names(setting)[-1]
    if setting.kind == "switch":
        cause = f"{name.replace('/', ' and ')} are both given."
    else:
        cause = f"{name} takes one value, and is given {ENGLISH.all_of(map(quoted, typed))}."
    return PrintkitError(cause, "Keep one, or run the command once for each.")


class Command(click.Command):
    def __init__(
        self, name: str, summary: str, settings: Iterable[InputField], run: Handler
    ) -> None:
        self.settings = list(settings)
        self.summary = summary
        arguments = [
            f"{spelling.placeholder(each)}: {spelling.help_for(each)}"
            for each in self.settings
            if each.is_argument and not each.choices
        ]
        parameters = [spelling.parameter(each) for each in self.settings]
        super().__init__(name, params=parameters, help="\n\n".join([summary, *arguments]))
        self._run = run
        self._arguments: list[str] = []

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        self._arguments = list(args)
        return super().parse_args(ctx, args)

    def _refuse_contradictions(self, context: click.Context) -> None:
        """Refuses an option that is given two values. Click alone would keep the last."""
        repeating = [copy(parameter) for parameter in self.params]
        for parameter in repeating:
            if isinstance(parameter, click.Option):
                parameter.multiple = True
        parser = click.Command(self.name, params=repeating).make_parser(context)
        given, _, _ = parser.parse_args(list(self._arguments))
        for setting in self.settings:
            typed = given.get(setting.name)
            if setting.kind == "texts" or not isinstance(typed, list):
                continue
            if len(typed) > 1 and len({setting.read(each) for each in typed}) > 1:
                raise _contradiction(setting, typed)

    def invoke(self, ctx: click.Context) -> None:
        given = {name: typed for name, typed in ctx.params.items() if typed not in (None, ())}
        try:
            self._refuse_contradictions(ctx)
            self._run(given)
        except PrintkitError as error:
            raise spelling.in_options(error) from None


def command(name: str, summary: str, *settings: InputField) -> Callable[[Handler], Command]:
    return lambda run: Command(name, summary, settings, run)


def own(form: Form[Any], values: Values) -> Values:
    """The values that are a form's settings."""
    return {name: value for name, value in values.items() if name in form.settings}


def function_command(name: str, function: Callable[..., None]) -> Command:
    form = Form(function)
    return Command(name, form.summary, form.settings.values(), form.answer)


def declared_command(name: str, declaration: Declaration[Any]) -> Command:
    form = declaration.form
    settings = list(form.settings.values())
    if any(each.kind == "file" for each in settings):
        settings.append(WATCH)
    if declaration.shelf is Shelf.ZINES:
        settings.append(RELEASE)
    if declaration.has_json:
        settings.append(JSON)

    def run(values: Values) -> None:
        make = partial(from_settings, declaration, own(form, values))
        if values.get(JSON.name) and PATH.name not in values:
            click.echo(make().render("json"), nl=False)
        elif values.get(JSON.name):
            deliver(make, {**values, "format": "json"}, form.files(values))
        elif RELEASE.name in values:
            deliver_release(make(), values)
        else:
            deliver(make, values, form.files(values))

    return Command(name, form.summary, [*settings, *output_settings(declaration.own_layout)], run)
