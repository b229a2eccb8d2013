"""What the scripts of an HTML file are told: each sheet's game, and the formulas of its blanks."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from hashlib import sha256

from markupsafe import Markup

from printkit.document.pages import Document, Page
from printkit.document.play import Play, Spare
from printkit.document.text.passages import as_printed
from printkit.document.theme import Theme
from printkit.play import keys, stray_labels
from printkit.play.sums import Sums
from printkit.render.html.packed_formulas import PackedFormulas
from printkit.render.html.scripts import script_json
from printkit.words import ENGLISH, Phrase
from printkit.words.language_marks import unmarked

_ID_DIGITS = 20
_SPARES_OF_A_KIND = 3


def _digest(*values: object) -> str:
    """A short hash. Saved games are found by it, so it must be the same in every release."""
    return sha256(json.dumps(values).encode()).hexdigest()[:_ID_DIGITS]


def _shown(title: str | Phrase, theme: Theme) -> str:
    """A sheet's title, as the scripts show it."""
    return as_printed(unmarked(theme.words.of(title)), theme)


class Games:
    """Notes the sheets and their blanks as the pages go by, so that the file can stream."""

    def __init__(self, document: Document, *, strict: bool) -> None:
        self._theme = document.theme
        self._english_title = document.english_title
        self._whole = document.play() if document.play else Play(None)
        self._details = document.details
        self._strict = strict
        self._plays: dict[str, Play] = {}
        self._themes: dict[str, Theme] = {}
        self._titles: dict[str, str | Phrase] = {}
        self._blanks: defaultdict[str, list[str]] = defaultdict(list)

    @property
    def has_sums_across(self) -> bool:
        """Whether any formula goes from one sheet to another."""
        return bool(self._whole.declare)

    def noting(self, pages: Iterable[Page]) -> Iterator[Page]:
        """Passes the pages on, and notes each sheet's `Play` and title."""
        for page in pages:
            if page.sheet not in self._plays:
                self._plays[page.sheet] = page.play() if page.play else Play(None)
                self._themes[page.sheet] = page.look.theme
                self._titles[page.sheet] = page.title
            yield page

    def add(self, sheet: str, blanks: Iterable[str]) -> None:
        """Notes blanks by their keys within a sheet."""
        self._blanks[sheet] += blanks

    def switches(self) -> Iterator[tuple[str, str, str]]:
        """Each sheet's name, with a column's key and the name of the tick that switches it."""
        for sheet, play in self._plays.items():
            for column, tick in play.switches.items():
                yield sheet, column, keys.join(sheet, tick)

    def _declared(
        self, theme: Theme, known: set[str], declare: Callable[..., object] | None, *args: object
    ) -> Sums:
        sums = Sums(theme, known)
        if declare:
            declare(sums, *args)
        if self._strict:
            sums.check()
        return sums

    def _across_sheets(self, by_sheet: dict[str, Sums]) -> Sums:
        if not self._whole.declare:
            return Sums(self._theme, ())
        known = {
            keys.join(sheet, key)
            for sheet, own in by_sheet.items()
            for key in (*self._blanks[sheet], *own.formulas, *self._plays[sheet].given)
        }
        whole = self._whole
        return self._declared(self._theme, known, whole.declare, self._plays, *whole.args)

    def _absent(self) -> dict[str, Spare]:
        """The spare sheets that are not in the file, by the names that they would have."""
        return {
            name: spare
            for spare in self._whole.spares
            for count in range(1, _SPARES_OF_A_KIND + 1)
            if (name := keys.again(spare.key, count)) not in self._plays
        }

    def _ids(self, absent: dict[str, Spare]) -> dict[str, dict[str, object]]:
        """By sheet: its game's `id`, and the `former` one where 0.2.0 had another.

        Nothing worded goes into an `id`, so that every edition shows the same game. 0.2.0
        went by titles, and had only English ones.
        """
        plays = {sheet: play for sheet, play in self._plays.items() if self._blanks[sheet]}

        def game(sheet: str, identity: object) -> str:
            return _digest(self._whole.identity, keys.first_of(sheet), identity)

        # Sheets with no blanks are numbered last, since they take no number from one that has some.
        spares = {name: Play(spare.identity) for name, spare in absent.items()}
        in_order = plays | self._plays | spares
        games = {sheet: game(sheet, it.identity) for sheet, it in in_order.items() if it.identity}
        # A sheet with no game of its own, such as a key, goes with those that have one.
        played = [games[sheet] for sheet in plays if sheet in games]
        # A zine's later sheets change with its paper, and as its maker adds pages.
        played = played[:1] if self._whole.declare else sorted({*played})
        company = _digest((self._english_title, self._details), played)
        seen = Counter[str]()

        def numbered(game: str) -> str:
            seen[game] += 1
            return f"{game}-{seen[game]}"

        ids: dict[str, dict[str, object]] = {}
        for sheet, play in in_order.items():
            if not play.identity:
                title = unmarked(ENGLISH.of(self._titles.get(sheet, "")))
                former = numbered(game(sheet, (self._english_title, title)))
                ids[sheet] = {"id": numbered(game(sheet, (sheet, company))), "former": former}
                continue
            former = numbered(games[sheet])
            if play.details is not None:
                own = _digest(games[sheet], play.details)
                ids[sheet] = {"id": numbered(own), "former": former}
            else:
                ids[sheet] = {"id": former}
        return ids

    def _sentences(self) -> dict[str, object]:
        """What the scripts say of their own accord. They put a value in place of each None."""
        words = self._theme.words
        return {
            "changedMark": words("You changed this. Change it back to follow the sums again."),
            "changedSum": words.pieces("You changed this. Empty it to get {sum} back.", sum=None),
            "strayNotes": words.pieces("Your notes from another page: {text}", text=None),
            "keyParts": {key: words(label) for key, label in stray_labels.KEY_PARTS.items()},
        }

    def data(self) -> Markup:
        """JSON for the scripts. It is complete after the last page."""
        places: dict[Hashable, int] = {}
        programs: list[Sums] = []
        absent = self._absent()
        ids = self._ids(absent)
        sheets, sums_by_sheet = {}, {}
        for sheet, play in self._plays.items():
            blanks = self._blanks[sheet]
            if not blanks:
                continue
            theme = self._themes[sheet]
            shape = play.declare, play.args, tuple(blanks), theme.words
            if shape not in places:
                places[shape] = len(programs)
                known = {*blanks, *play.given}
                programs.append(self._declared(theme, known, play.declare, *play.args))
            sums_by_sheet[sheet] = programs[places[shape]]
            sheets[sheet] = {
                **ids[sheet],
                "title": _shown(self._titles[sheet], theme),
                "program": places[shape],
                "given": play.given,
            }
        packed = PackedFormulas()
        former_ids = ((sheet, own.get("former", own["id"])) for sheet, own in sheets.items())
        titles = self._titles | {name: spare.title for name, spare in absent.items()}
        bare = {
            sheet: {**own, "title": _shown(titles[sheet], self._themes.get(sheet, self._theme))}
            for sheet, own in ids.items()
            if sheet not in sheets
        }
        data = {
            "former": _digest(*former_ids),
            "sentences": self._sentences(),
            "choices": stray_labels.CHOICES,
            "sheets": sheets,
            "bare": bare,
            "programs": list(map(packed.program, programs)),
            "across": packed.program(self._across_sheets(sums_by_sheet)),
            **packed.tables(),
        }
        return script_json(data)
