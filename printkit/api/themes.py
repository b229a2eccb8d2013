"""From the options for colors, fonts, words and large print to a Theme."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from printkit.api.options import Options
from printkit.declare.fields import id_of
from printkit.declare.parameters import FilePath
from printkit.declare.records import Problems
from printkit.document.languages import in_language
from printkit.document.text import fonts
from printkit.document.theme import DEFAULT, THEMES, Font, Theme
from printkit.errors import PrintkitError, blaming, unknown
from printkit.inputs.text import MAX_MEDIA_BYTES, read_bytes
from printkit.words import EDITIONS, Words
from printkit.words.catalogs import built_in_edition, edition_tag
from printkit.words.language import ENGLISH, language_tag


def _read_font(path: Path) -> Font:
    return fonts.own_font(read_bytes(path, MAX_MEDIA_BYTES), path.name)


def find_theme(name: FilePath) -> Theme:
    """A built-in theme, or the one in a file, which is read anew each time."""
    if theme := THEMES.get(id_of(name)):
        return theme
    path = Path(name)
    if not path.suffix and not path.exists():
        raise unknown("theme", name, [*THEMES, "a file such as theme.toml"])
    from printkit.inputs.theme import read_theme

    file = read_theme(path)
    changes: dict[str, Any] = dict(file.colors)
    problems = Problems(path)
    for key, font_path in file.fonts.items():
        with problems.at(key, key):
            changes[key] = _read_font(font_path)
    problems.report()
    if text_font := changes.get("text_font"):
        # Bold words in another family would look like a mistake.
        changes.setdefault("bold_font", text_font)
        changes.setdefault("italic_font", text_font)
    return replace(DEFAULT, **changes)


def words_files(name: FilePath | None) -> list[Path]:
    """The PO file that the option names, unless it names a built-in edition."""
    return [] if name is None or id_of(name) in EDITIONS else [Path(name)]


def find_words(name: FilePath, lang: str) -> Words:
    """A built-in edition, or a PO file laid over one: that of `lang`, if it names none."""
    if not words_files(name):
        return built_in_edition(id_of(name))
    path = Path(name)
    if not path.suffix and not path.exists():
        raise unknown("edition", name, [*EDITIONS, "a file such as words.po"])
    from printkit.inputs.words import read_words

    return read_words(path, edition_tag(lang))


def chosen_theme(options: Options) -> Theme:
    """The theme that is named, as the other options then change it."""
    theme = DEFAULT
    if (name := options.get("theme")) is not None:
        with blaming("theme"):
            theme = find_theme(name)
    if (accent := options.get("accent")) is not None:
        from printkit.inputs.theme import parse_color

        with blaming("accent"):
            theme = replace(theme, accent=parse_color(accent))
    if (font := options.get("font")) is not None:
        with blaming("font"):
            theme = replace(theme, extra_font=_read_font(Path(font)))
    with blaming("lang"):
        lang = None if (tag := options.get("lang")) is None else language_tag(tag)
    with blaming("words"):
        name = options.get("words")
        words = None if name is None else find_words(name, lang or ENGLISH)
    # Unless it is said otherwise, the user writes in the language of their wording.
    theme = in_language(theme, lang or (words.lang if words else ENGLISH), words)
    if options.get("large_print"):
        theme = theme.in_large_print()
    return replace(theme, mono=True) if options.get("mono") else theme


def theme_files(name: FilePath | None) -> list[Path]:
    """The files that a theme is read from, as far as a file with mistakes can tell."""
    if name is None or id_of(name) in THEMES:
        return []
    from printkit.inputs.theme import read_theme

    try:
        return [Path(name), *read_theme(Path(name)).fonts.values()]
    except PrintkitError:
        return [Path(name)]
