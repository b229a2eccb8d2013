"""Writes the manual's reference from the declarations: python docs/make_reference.py"""

from pathlib import Path

import click
from msgspec.structs import replace

from printkit.__main__ import main
from printkit.cli import spelling
from printkit.cli.deliver import output_settings
from printkit.inputs.folder import Folder
from printkit.inputs.zine_keys import top_keys
from printkit.printables.zine import entries

INTRODUCTION = """# Reference

Every [command](commands.md), option and kind of zine page. `python docs/make_reference.py` writes
this page from the code."""
OUTPUT = {setting.name: setting for setting in [*output_settings(), *output_settings(True)]}


def commands(group, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


def table(heads, rows):
    lines = [heads, ["---"] * len(heads), *rows]
    cells = ([cell.replace("|", r"\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def option(setting):
    if setting.is_argument:
        return f"`{spelling.placeholder(setting)}`"
    names = "`, `".join(spelling.option_names(setting))
    return f"`{names} {spelling.placeholder(setting)}".rstrip() + "`"


def bare_option(setting):
    if setting.is_argument:
        return option(setting)
    return f"`{spelling.option_names(setting)[-1]}`"


def zine_name(setting):
    return f"`{setting.name}`"


def meaning(setting):
    sentences = [setting.help]
    if setting.limits:
        sentences.append("From {:,} to {:,}.".format(*setting.limits))
    if setting.kind == "texts":
        sentences.append("One or several.")
    if setting.required:
        sentences.append("Required.")
    if usual := spelling.usual(setting):
        sentences.append(f"Default: {usual}.")
    return " ".join(sentences)


def zine_key(field):
    names = " or ".join(f"`{name}`" for name in field.spellings)
    return [names, f"{field.help} Required." if field.required else field.help]


def nameless(setting):
    """A setting as its Ask declares it, without what a signature adds."""
    usual = None if setting.usual == setting.default else setting.usual
    return replace(setting, name="", kind="text", default=None, usual=usual, required=False)


def sections():
    """Each setting is explained where it first comes, and only named after that."""
    explained = []
    kinds = entries.page_forms()

    def explain(settings, spell, mention):
        new = [each for each in settings if nameless(each) not in explained]
        known = [each for each in settings if nameless(each) in explained]
        explained.extend(map(nameless, new))
        if new:
            yield table(["Setting", "Meaning"], [[spell(each), meaning(each)] for each in new])
        if known:
            yield f"As above: {', '.join(map(mention, known))}."

    yield INTRODUCTION
    yield "## Output options"
    yield "For all that makes pages. `--up` is for sheets, and `--split` for two-sided layouts."
    yield from explain(OUTPUT.values(), option, bare_option)
    yield "## Commands"
    for name, command in commands(main):
        yield f"### `{name}`"
        yield command.summary
        has_all_output = any(each is OUTPUT["path"] for each in command.settings)
        own = [each for each in command.settings if not (has_all_output and each.name in OUTPUT)]
        yield from explain(own, option, bare_option)
    yield "## Zine files"
    yield "The keys at the top. An option of the same name overrides one."
    yield table(["Key", "Meaning"], map(zine_key, top_keys(Folder(Path()), ())))
    yield "## Zine pages"
    yield "A key means what the option of that name does. A list's key may be in the singular."
    for kind, form in kinds.items():
        if kind not in entries.OTHER_NAMES:
            others = [other for other, name in entries.OTHER_NAMES.items() if name == kind]
            yield "### " + " or ".join(f'`kind = "{name}"`' for name in (kind, *others))
            summary = form.summary.splitlines()[0]
            is_command = main.get_command(click.Context(main), kind) is not None
            yield f"See [`{kind}`](#{kind})." if is_command else summary
            yield from explain(entries.zine_settings(form), zine_name, zine_name)


def reference():
    return "\n\n".join(sections()) + "\n"


if __name__ == "__main__":
    Path(__file__).with_name("reference.md").write_text(reference(), "utf-8")
