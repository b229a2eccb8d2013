"""A TOML file as blocks that can move, each with its comments.

To tomlkit, the comment above a header is the end of the table before it. So the text is cut into
blocks here, and tomlkit edits one block at a time.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import tomlkit
from tomlkit.items import AoT, Array, InlineTable

from printkit.studio.editors.formats.toml_arrays import arranged

Address = tuple[str | int, ...]
"""The keys and indexes that lead to a table."""

_LINE = re.compile(r".*\n")


@dataclass(eq=False)
class _Block:
    address: Address
    text: str
    """The header and its keys, with the comments that touch them."""
    before: str = "\n"
    """Empty lines, and comments that stand apart."""


def _parsed(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return None


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def _sections(text: str) -> list[list[str]]:
    """The lines before the first header, and those from each header on."""
    sections: list[list[str]] = [[]]
    for line in _LINE.findall(text):
        # Inside a long text or a list, what came before would not parse alone.
        is_header = (
            line.lstrip().startswith("[")
            and _parsed(line) is not None
            and _parsed("".join(sections[-1])) is not None
        )
        if is_header:
            sections.append([])
        sections[-1].append(line)
    return sections


def _cut_loose_end(lines: list[str], has_next: bool) -> tuple[str, str]:
    """Takes off a section's end the comments that stand apart, and those of the next header."""
    end = len(lines)
    while end and (_is_comment(lines[end - 1]) or not lines[end - 1].strip()):
        end -= 1
    # A long text's last lines may look like comments.
    while _parsed("".join(lines[:end])) is None:
        end += 1
    above = len(lines)
    while has_next and above > end and _is_comment(lines[above - 1]):
        above -= 1
    while end < above and _is_comment(lines[end]):
        end += 1
    apart, of_next = "".join(lines[end:above]), "".join(lines[above:])
    del lines[end:]
    return apart, of_next


def _header_keys(header: str) -> tuple[str, ...]:
    keys = []
    table: Any = tomllib.loads(header)
    while isinstance(table, dict) and table:
        ((key, table),) = table.items()
        keys.append(key)
    return tuple(keys)


def _arrange_within(table: Any, key: str, origins: Sequence[int | None]) -> None:
    """Arranges a list whose tables are not blocks: an inline one, or one inside another's table."""
    old = table.get(key)
    if isinstance(old, Array) or isinstance(table, InlineTable):
        wanted = [tomlkit.inline_table() if each is None else each for each in origins]
        table[key] = arranged(old if isinstance(old, Array) else tomlkit.array(), wanted)
    elif origins:
        table[key] = AoT([tomlkit.table() if each is None else old[each] for each in origins])
    else:
        del table[key]


class TomlBlocks:
    """Edits the tables of a valid TOML text that has plain line ends."""

    def __init__(self, text: str) -> None:
        sections = _sections(text if text.endswith("\n") or not text else text + "\n")
        self._blocks: list[_Block] = []
        latest: dict[str, _Block] = {}
        counts: dict[str, int] = {}
        before = comments = ""
        for at, lines in enumerate(sections):
            header = lines[0] if at else ""
            keys = _header_keys(header)
            apart, of_next = _cut_loose_end(lines, has_next=at + 1 < len(sections))
            block = _Block(keys, comments + "".join(lines), before)
            if len(keys) > 1 and keys[0] in latest:
                latest[keys[0]].text += block.before + block.text
            else:
                self._blocks.append(block)
            if len(keys) == 1 and header.lstrip().startswith("[["):
                counts[keys[0]] = counts.get(keys[0], -1) + 1
                block.address = (keys[0], counts[keys[0]])
                latest[keys[0]] = block
            before, comments = apart, of_next
        self._end = before

    def __str__(self) -> str:
        return "".join(block.before + block.text for block in self._blocks) + self._end

    def arrange(self, address: Address, origins: Sequence[int | None]) -> None:
        """Puts a list's tables in this order, by their old indexes. None stands for a new one."""
        outer, key = address[:-1], str(address[-1])
        if outer or key in tomllib.loads(self._blocks[0].text):
            with self.table(outer) as table:
                _arrange_within(table, key, origins)
            return
        old = [block for block in self._blocks if block.address[:1] == (key,)]
        for at, block in enumerate(old):
            if at not in origins and (at or not origins):
                self._keep_loose_comments(block)
        empty = _Block((), f"[[{tomlkit.key(key).as_string()}]]\n")
        new = []
        for at, origin in enumerate(origins):
            block = empty if origin is None else old[origin]
            # What stands above the first one introduces them all.
            before = "\n" if origin == 0 else block.before
            if old and not at:
                before = old[0].before + before.lstrip("\n")
            new.append(replace(block, address=(key, at), before=before))
        first = self._blocks.index(old[0]) if old else len(self._blocks)
        others = [block for block in self._blocks if block.address[:1] != (key,)]
        self._blocks = [*others[:first], *new, *others[first:]]

    def _keep_loose_comments(self, block: _Block) -> None:
        """Hands on the comments that stand apart above a block that is about to go."""
        if not block.before.strip():
            return
        later = self._blocks[self._blocks.index(block) + 1 :]
        if later:
            later[0].before = block.before + later[0].before.lstrip("\n")
        else:
            self._end = block.before + self._end.lstrip("\n")

    def remove(self, address: Address) -> None:
        """Takes out a table that goes by its key."""
        own = [block for block in self._blocks if block.address[: len(address)] == address]
        for block in own:
            self._keep_loose_comments(block)
            self._blocks.remove(block)
        if not own:
            with self.table(address[:-1]) as outer:
                del outer[address[-1]]

    @contextmanager
    def table(self, address: Address) -> Iterator[Any]:
        """A table to change, which is made if it is not there."""
        around = [each for each in self._blocks if address[: len(each.address)] == each.address]
        block = max(around, key=lambda each: len(each.address))
        document = tomlkit.parse(block.text)
        table: Any = document
        for depth, step in enumerate(address):
            if isinstance(step, int):
                # A block holds only its own table of the list.
                table = table[0 if depth < len(block.address) else step]
            elif step in table:
                table = table[step]
            elif isinstance(table, InlineTable):
                table[step] = tomlkit.inline_table()
                table = table[step]
            else:
                self._add(address)
                with self.table(address) as added:
                    yield added
                return
        yield table
        block.text = tomlkit.dumps(document)

    def _add(self, address: Address) -> None:
        header = tomlkit.key(list(map(str, address))).as_string()
        akin = [at for at, block in enumerate(self._blocks) if block.address[:1] == address[:1]]
        at = akin[-1] + 1 if akin else len(self._blocks)
        self._blocks.insert(at, _Block(address, f"[{header}]\n"))
