"""A picture in Markdown: its file, and what was asked for its size, side and caption."""

import re
from pathlib import Path, PurePath
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode
from msgspec.structs import replace

from printkit.document.layout.blocks import Align, Drawing, Picture
from printkit.document.sizes import parse_length
from printkit.errors import PrintkitError, lookup, one_of, quoted
from printkit.inputs.folder import Folder
from printkit.markdown import inline
from printkit.markdown.pasted import PastedPictures
from printkit.markdown.story import Illustration
from printkit.user_pictures import block_from_bytes, picture_block, shown_again

_PIXEL = 0.75
_LEAST_LENGTH = 3.0
_SIDES: dict[str, Align] = {"left": "left", "right": "right", "center": "center"}
_KEYS = ("width", "height", "side", "caption")
_OTHER_NAMES = {"align": "side", "float": "side", "title": "caption"}
_ATTRIBUTE = re.compile(r"""([\w-]+)\s*([=:])\s*(?:"([^"]*)"|'([^']*)'|([^\s,;]+))""")
_OBSIDIAN_SIZE = re.compile(r"([0-9]{1,5})(?:x([0-9]{1,5}))?")
_PIXELS = re.compile(r"([0-9]{1,5}(?:\.[0-9]+)?)(?:px)?")
_PERCENT = re.compile(r"([0-9]{1,3}(?:\.[0-9]+)?)%")


def _length(typed: str) -> float:
    pixels = _PIXELS.fullmatch(typed)
    length = float(pixels[1]) * _PIXEL if pixels else parse_length(typed)
    if length < _LEAST_LENGTH:
        raise PrintkitError(f"A picture cannot measure {quoted(typed)}.", "Make it larger.")
    return length


def _with(shown: Illustration, key: str, value: str) -> Illustration:
    if key == "side":
        return shown._replace(side=lookup("side", value, _SIDES))
    if key == "caption":
        return shown._replace(caption=value)
    if key == "height":
        return shown._replace(height=_length(value))
    if percent := _PERCENT.fullmatch(value):
        if not 1 <= float(percent[1]) <= 100:
            raise PrintkitError(f"A picture cannot be {value} wide.", "Use 1% to 100%.")
        return shown._replace(share=float(percent[1]) / 100)
    return shown._replace(width=_length(value))


def _with_attributes(shown: Illustration, typed: str) -> Illustration:
    """Applies {width=40% side=left}. Other CSS that the Homebrewery writes there is ignored."""
    for key, sign, *values in _ATTRIBUTE.findall(typed):
        key, value = _OTHER_NAMES.get(key, key), "".join(values)
        if sign == "=":
            shown = _with(shown, one_of("picture setting", key, _KEYS), value)
        elif key in _KEYS and value not in ("auto", "none"):
            shown = _with(shown, key, value)
    return shown


def _with_labels(shown: Illustration, labels: list[str]) -> Illustration:
    """Applies Obsidian's |300, |300x200 and |left. The other labels describe the picture."""
    description = []
    for label in map(str.strip, labels):
        if size := _OBSIDIAN_SIZE.fullmatch(label):
            shown = _with(shown, "width", size[1])
            if size[2]:
                shown = _with(shown, "height", size[2])
        elif label in _SIDES:
            shown = _with(shown, "side", label)
        elif label:
            description.append(label)
    alt = " ".join(description) or shown.caption or shown.picture.alt
    return shown._replace(picture=replace(shown.picture, alt=alt))


class Pictures:
    """Finds the pictures of one text, and reads each file once."""

    def __init__(self, folder: Folder, beside: Path | None) -> None:
        self._folder, self._beside = folder, beside
        self._read: dict[Path | str, Picture | Drawing] = {}
        self.pasted = PastedPictures()

    def _block(self, source: Path | str) -> Picture | Drawing:
        """The picture in a file or in a data: address."""
        if source in self._read:
            block: Picture | Drawing = shown_again(self._read[source])
        elif isinstance(source, Path):
            block = picture_block(source)
        else:
            number = 1 + sum(isinstance(each, str) for each in self._read)
            suffix = ".svg" if source.startswith("data:image/svg") else ""
            name = f"Pasted picture {number}{suffix}"
            block = block_from_bytes(self.pasted.content(source), name)
        self._read[source] = block
        return block

    def _find(self, typed: str) -> Path | str:
        """The file that a name means, as typed or else as the web address that editors write."""
        if typed.startswith("data:"):
            return typed
        decoded = unquote(typed.partition("#")[0].partition("?")[0])
        try:
            return self._folder.find_anywhere(typed, self._beside)
        except PrintkitError:
            if decoded == typed or not decoded or "\0" in decoded:
                raise
            return self._folder.find_anywhere(decoded, self._beside)

    def _embedded(self, name: str) -> Path | str | None:
        """The file of Obsidian's ![[name]], if the name has a suffix."""
        stem = name.partition("#")[0].removesuffix(".md")
        if self._folder.search(f"{stem}.md"):
            raise PrintkitError(
                f"{quoted(name)} is a note, and only pictures can be embedded.",
                "Copy its words in, or give it a text page of its own.",
            )
        return self._find(name) if PurePath(name).suffix else None

    def illustration(self, node: SyntaxTreeNode) -> Illustration | None:
        """The picture that a node shows. None for brackets that name no file, which are text."""
        if node.type == "embed":
            name, *labels = node.content.strip("![]").split("|")
            path, caption = self._embedded(name.strip()), ""
        else:
            path, caption = self._find(str(node.attrs["src"])), str(node.attrs.get("title", ""))
            labels = inline.plain_text(node).split("|")
        if not path:
            return None
        shown = Illustration(self._block(path), re.sub(r"(?<=\w)'", "’", caption))
        if len(labels) == 1 and node.type == "image" and labels[0]:
            # ![1999](a.png) gives no size.
            shown = shown._replace(picture=replace(shown.picture, alt=labels.pop()))
        else:
            shown = _with_labels(shown, labels)
        return _with_attributes(shown, node.meta.get("attributes", ""))
