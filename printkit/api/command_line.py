"""How the command spells settings, for itself and for the studio to show what to type."""

import re
from collections.abc import Iterable, Mapping

from printkit.declare.input_field import InputField

# Few jobs need these, so they are compiled on first use.
_PLAIN_ON_WINDOWS = r"(?a)[\w./+=-]+"
# Within double quotes, one of Windows' two shells or the other would still act on these.
_ACTIVE_ON_WINDOWS = '[$`%"“”„]'
_SINGLE_QUOTE = "['‘’‚‛]"


def option_name(setting: InputField) -> str:
    return "--" + (setting.option or setting.name).replace("_", "-")


def negated(option: str) -> str:
    return f"--no-{option.removeprefix('--')}"


def arguments_for(settings: Mapping[str, InputField], typed: Mapping[str, object]) -> list[str]:
    """What follows a command's name, for settings that differ from their defaults."""
    arguments, options = [], []
    for name, given in typed.items():
        setting = settings[name]
        option = option_name(setting)
        for value in given if isinstance(given, list) else [given]:
            if setting.is_argument:
                arguments.append(str(value))
            elif setting.kind == "switch":
                options.append(option if setting.read(value) else negated(option))
            else:
                options += [option, str(value)]
    if any(word.startswith("-") for word in arguments):
        return [*options, "--", *arguments]
    return [*arguments, *options]


def _for_windows(word: str) -> str:
    """Quotes a word for both of Windows' shells where that can be done, or else for PowerShell."""
    is_number_like = word.startswith("-") and not word.startswith("--")
    if re.fullmatch(_PLAIN_ON_WINDOWS, word) and not is_number_like:
        return word
    if not re.search(_ACTIVE_ON_WINDOWS, word) and not word.endswith("\\"):
        return f'"{word}"'
    return "'" + re.sub(_SINGLE_QUOTE, r"\g<0>\g<0>", word) + "'"


def shell_line(arguments: Iterable[str], is_windows: bool) -> str:
    """The arguments as one line, quoted for the user's shell."""
    import shlex

    return " ".join(map(_for_windows, arguments)) if is_windows else shlex.join(arguments)
