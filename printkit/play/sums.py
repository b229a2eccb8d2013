"""Where a sheet declares the formulas of its blanks, by their keys."""

from collections.abc import Callable, Container, Iterable, Sequence
from copy import copy
from typing import Literal, NamedTuple

from printkit.document.layout.blocks import carried_key, carry_over_key
from printkit.document.text.passages import as_printed
from printkit.document.theme import Theme
from printkit.play import formulas
from printkit.play.formulas import ENTERED, Expression, Term

WORKING = "~"
"""Marks the key of a working value, which no blank shows."""
THIS, PREVIOUS = "{this}", "{previous}"
"""In the keys and texts of `Sums.repeat`, these stand for a part's number and the one before."""

Write = tuple[Term, Term]
"""A key, and the entry for it. An entry of None takes the old one out."""


class Move(NamedTuple):
    """A step that makes several entries at once. It is offered while its label is known."""

    label: Term
    writes: Sequence[Write] = ()
    refusal: Term = None
    """Why it cannot be made now, if it cannot."""
    price: Term = None
    detail: Term = None
    leads_to: Term = None
    """The name of a blank whose page then comes into view."""

    def formula(self) -> Expression:
        return formulas.when(
            self.label, formulas.listed((self.label, _pairs(self.writes), *self[2:]))
        )


def place(key: str, where: Literal["before-table", "after-row", "after-block"]) -> Expression:
    """Where a panel stands: by this blank's table or row, or by its block under a table."""
    return formulas.listed((formulas.name_of(key), where))


class _InPart:
    """The keys in some containers, as the repeated part with this number names them."""

    def __init__(self, number: int, *containers: Container[str]) -> None:
        self._number, self._containers = number, containers

    def __contains__(self, key: object) -> bool:
        name = str(key).replace(THIS, str(self._number)).replace(PREVIOUS, str(self._number - 1))
        return any(name in each for each in self._containers)


class Sums:
    """Takes the formulas of one sheet, or of a whole file. A later one replaces an earlier one."""

    def __init__(self, theme: Theme, keys: Container[str]) -> None:
        self.words = theme.words
        self._theme = theme
        self._keys = keys
        self._scope = ""
        self._unprinted: set[str] = set()
        self._strays: list[str] = []
        self._shared: dict[Expression, str] = {}
        self.formulas: dict[str, Term] = {}
        """By key. A formula that gives something other than a value has "@purpose" after it."""
        self.repeats: list[tuple[Sequence[int], Sums]] = []
        """The numbers and the formulas of each `repeat`."""

    def repeat(self, numbers: Sequence[int], declare: Callable[["Sums"], None]) -> None:
        """Declares formulas once for many parts that have the same blanks, such as segments.

        The browser makes a copy for each number. Only the first part's keys are checked.
        The copies replace any other formulas of their keys. A part must not use `shared`.
        """
        if numbers:
            part = Sums(self._theme, _InPart(numbers[0], self._keys, self.formulas))
            part._scope = self._scope
            declare(part)
            self.repeats.append((numbers, part))

    def within(self, scope: str) -> "Sums":
        """The same formulas, for keys that start at a sheet or at a part of one."""
        inner = copy(self)
        inner._scope = f"{self.key(scope)}/"
        return inner

    def printed(self, name: str) -> str:
        """A name from the rules as the pages print it: in their words, with its quotes curled."""
        return as_printed(self.words.content(name), self._theme)

    def key(self, key: str) -> str:
        return self._scope + key

    def has(self, key: str) -> bool:
        """Whether the blank is there. Some are only on some papers, or where a page breaks."""
        return self.key(key) in self._keys or self.key(key) in self._unprinted

    def keep_unprinted(self, *keys: str) -> None:
        """Treats these as blanks though no page has them, so that saved entries still count."""
        self._unprinted.update(map(self.key, keys))

    def __getitem__(self, key: str) -> Expression:
        return formulas.value_of(self.key(key))

    def typed(self, key: str) -> Expression:
        return formulas.typed(self.key(key))

    def _declare(self, key: str, purpose: str, formula: Term) -> None:
        if not self.has(key) and WORKING not in self.key(key):
            self._strays.append(self.key(key))
        self.formulas[self.key(key) + purpose] = formula

    def fill(self, key: str, formula: Term) -> Expression:
        """Gives a blank or a working value its formula. The result reads it, override and all."""
        self._declare(key, "", formula)
        return self[key]

    def shared(self, formula: Expression) -> Expression:
        """Reads a formula that many others hold, which the file then has only once."""
        key = self._shared.setdefault(formula, self.key(f"{WORKING}{len(self._shared)}"))
        self.formulas[key] = formula
        return formulas.value_of(key)

    def through(self, key: str, formula: Term) -> Term:
        """As `fill`, for a blank that may not be there."""
        return self.fill(key, formula) if self.has(key) else formula

    def breaks_after(self, row: str | int, column: str) -> bool:
        """Within a table: whether a page ends at this row, and the column is carried on."""
        return self.has(f"{carried_key(row)}/{column}")

    def carry(self, row: str | int, column: str, formula: Term) -> Term:
        """Within a table: takes a sum through the rows of a page break after this row, if any."""
        closing = self.through(f"{carry_over_key(row)}/{column}", formula)
        return self.through(f"{carried_key(row)}/{column}", closing)

    def pass_on(self, key: str, *writes: Write) -> None:
        """An entry in this blank is not kept, and makes these entries instead."""
        self._declare(key, "@writes", _pairs(writes))

    def show_as(self, key: str, text: Term) -> None:
        """What the blank shows in place of its entry, such as the name for an id."""
        self._declare(key, "@shown", text)

    def mirror(self, key: str, original: str) -> None:
        """The blank is a second place to read and change another, whose full key is given."""
        self.fill(key, formulas.value_of(original))
        self.pass_on(key, (original, ENTERED))
        self.formulas[f"{original}@elsewhere"] = True
        for purpose in ("@writes", "@lock"):
            if original + purpose in self.formulas:
                self._declare(key, purpose, self.formulas[original + purpose])

    def shown_elsewhere(self, key: str, condition: Term) -> None:
        """While this holds, another blank shows the entry, so it is not listed as a stray."""
        self._declare(key, "@elsewhere", condition)

    def reword(self, key: str, text: Term) -> None:
        """What stands in place of a `Text` that has this key, if the sheet has one."""
        if self.has(key):
            self._declare(key, "@reword", text)

    def relabel(self, key: str, texts: Term) -> None:
        """A list of what stands in the rings of an either-or choice."""
        self._declare(key, "@relabel", texts)

    def hint(self, key: str, text: Term) -> None:
        """A faint text in the blank while it is empty."""
        self._declare(key, "@hint", text)

    def suggest(self, key: str, texts: Term) -> None:
        """A list of entries to choose from while the cursor is in the blank."""
        self._declare(key, "@suggest", texts)

    def reveal(self, key: str, text: Term) -> None:
        """What the picked cell of a row shows."""
        self._declare(key, "@reveal", text)

    def mark(self, key: str, values: Term) -> None:
        """Numbers a drawing's spots: 1 at that for the list's first value, and so on."""
        self._declare(key, "@mark", values)

    def note(self, key: str, text: Term) -> None:
        """A text at the top of the page that has this blank. It does not print."""
        self._declare(key, "@note", text)

    def heads(self, key: str, caption: Term, heads: Iterable[Term]) -> None:
        """On a screen, the texts over this row's table, and over each of its columns of codes."""
        self._declare(key, "@heads", formulas.listed((caption, *heads)))

    def lock(self, key: str, reason: Term) -> None:
        """While there is a reason, the blank takes no entry, and a tap on it gives the reason."""
        self._declare(key, "@lock", reason)

    def strike(self, key: str, options: Term, reason: Term) -> None:
        """Marks and locks options of an either-or choice, which have spaces between them."""
        self._declare(key, "@strike", formulas.listed((options, reason)))

    def switch(self, key: str, move: Term) -> None:
        """A tap on this tick makes a move, given as its formula, in place of an entry."""
        self._declare(key, "@switch", move)

    def panel(self, key: str, at: Term, text: Term, *moves: Term, title: Term = None) -> None:
        """A text, and a button for each move, at a `place` if one is known. They do not print.

        A panel with a title can be folded away.
        """
        contents = formulas.listed((at, title, text, *moves))
        self._declare(key, "@panel", formulas.when(at, contents))

    def tie(self, condition: Term = True) -> None:
        """While this holds, other sheets rest on this one, which cannot be cleared by itself."""
        self._declare(WORKING, "@tie", condition)

    def check(self) -> None:
        """Refuses formulas that fill or read a blank which the pages lack."""
        read = {key for formula in self.formulas.values() for key in formulas.keys_in(formula)}
        known = {*self.formulas, *self._unprinted}
        unknown = [key for key in read if key not in self._keys and key not in known]
        if strays := sorted({*self._strays, *unknown}):
            raise ValueError(f"Formulas name blanks that are not there: {', '.join(strays)}.")
        for _, part in self.repeats:
            part.check()


def _pairs(writes: Sequence[Write]) -> Expression:
    return formulas.listed(map(formulas.listed, writes))
