"""How the command line spells a setting: in an option, in its help, and in a message."""

from typing import Any

import click

from printkit.api.command_line import negated, option_name
from printkit.declare.input_field import InputField
from printkit.errors import PrintkitError

_SHORT_NAMES = {"--output": "-o"}
_PLACEHOLDERS = {"number": "N", "file": "FILE", "text": "TEXT", "texts": "TEXT"}


def option_names(setting: InputField) -> list[str]:
    """An option's names, with the short one first where there is one."""
    name = option_name(setting)
    if setting.kind == "switch" and setting.default:
        return [f"{name}/{negated(name)}"]
    return [_SHORT_NAMES[name], name] if name in _SHORT_NAMES else [name]


def placeholder(setting: InputField) -> str:
    if setting.choices:
        return "|".join(map(str, setting.choices))
    return setting.placeholder or _PLACEHOLDERS.get(setting.kind, "")


def usual(setting: InputField) -> str:
    """What applies when a setting is left out, if that is worth saying."""
    if setting.kind == "switch" or setting.usual in (None, "", ()):
        return ""
    return str(setting.usual)


def help_for(setting: InputField) -> str:
    text = setting.help
    if setting.kind == "texts" and not setting.is_argument:
        text += " Repeats."
    return f"{text}  [default: {usual(setting)}]" if usual(setting) else text


def parameter(setting: InputField) -> click.Parameter:
    """A setting as click's option or argument, which only collects text for it to read."""

    def complete(context: object, parameter: object, start: str) -> list[Any]:
        from click.shell_completion import CompletionItem

        offered = map(str, setting.choices or setting.suggestions)
        found = [CompletionItem(each) for each in offered if each.startswith(start)]
        if not found and setting.kind == "file":
            return [CompletionItem(start, type="file")]
        return found

    repeats = setting.kind == "texts"
    if setting.is_argument:
        shown = placeholder(setting) if setting.required else f"[{placeholder(setting)}]"
        return click.Argument(
            [setting.name],
            required=setting.required,
            nargs=-1 if repeats else 1,
            metavar=f"{shown}..." if repeats else shown,
            shell_complete=complete,
        )
    names = [*option_names(setting), setting.name]
    if setting.kind == "switch":
        return click.Option(names, is_flag=True, default=None, help=help_for(setting))
    return click.Option(
        names,
        required=setting.required,
        multiple=repeats,
        metavar=placeholder(setting),
        help=help_for(setting),
        shell_complete=complete,
    )


def in_options(error: PrintkitError) -> PrintkitError:
    """The error, with its parameters spelled as the running command takes them."""
    known = {each.name: each for each in click.get_current_context().command.params}

    def spell(name: str, value: str) -> str:
        found = known.get(name)
        if isinstance(found, click.Argument):
            return found.human_readable_name.strip("[].")
        # Only the kit has no path, and its folder goes by the same option.
        found = found or (known.get("folder") if name == "path" else None)
        option = found.opts[0] if found else f"--{name.replace('_', '-')}"
        return option if value in ("", "true") else f"{option} {value}"

    return error.spelled(spell)
