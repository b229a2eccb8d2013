"""The sums that run through a zine: from each race to the next, the ledger and the record."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from printkit.document.play import Play
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ranks import ranks
from printkit.play.formulas import (
    Term,
    at,
    count,
    every,
    first,
    known,
    listed,
    number,
    signed,
    total,
    when,
)
from printkit.play.sums import Sums
from printkit.printables.scrib_doon import garage_sums, old_games
from printkit.printables.scrib_doon.garage_shop import Shop
from printkit.printables.scrib_doon.garage_sums import Books, Ledger, RaceSheet
from printkit.printables.scrib_doon.race_sums import Raced

_NAMES = ("pilot", "pod", "paint")
_RESULT = ("score", "won", "prize", "damage")


def _lock_with(row: Sums, sheet: Sums) -> None:
    """Locks a table's copy of a race's result whenever the race's own sheet is locked."""
    for key in filter(row.has, _RESULT):
        row.lock(key, sheet["~lock"])


def _season(
    sums: Sums, garage: Garage, races: dict[str, Raced], ledger: tuple[str, Ledger] | None
) -> None:
    """One garage's races in order. With no ledger, the first race's sheet keeps the books."""
    runs = [
        RaceSheet(sums.printed(race.course.name), sums.within(sheet), race.any_garage)
        for sheet, race in races.items()
    ]
    keeper = sums.within(ledger[0]) if ledger else runs[0].sheet
    rows = max(len(runs), ledger[1].races if ledger else 0)
    books = Books(keeper, garage.rules, range(1, rows + 1), runs)
    left = old_games.purse_left(books.before(1), garage)
    opening = first(number(keeper.through("races/opening/balance", left)), garage.balance)
    books.declare(dict(garage_sums.starting(garage)), opening)
    shop = Shop(books)
    shop.open()
    for row, run in enumerate(runs, 1):
        run.sheet.tie(shop.now > row)
        if run.any_garage:
            shop.run_race(run.sheet, row)
            shop.show_on_sheet(run.sheet, row)
            _lock_with(books.cells(row), run.sheet)
        if run.any_garage and row > 1:
            is_due = known(runs[row - 2].sheet["~score"])
            run.sheet.through("credits", when(is_due, books.before(row)["credits"]))
    keeper.tie()


def _record(record: Sums, sheets: Sequence[tuple[Sums, Raced]]) -> None:
    rows = [record.within(f"races/{row}") for row in range(1, len(sheets) + 1)]
    for row, (sheet, race) in zip(rows, sheets, strict=True):
        for key in _RESULT:
            row.fill(key, sheet[key])
        if race.any_garage:
            _lock_with(row, sheet)
    season = record.within("races/season")
    score = season.fill("score", signed(total(row["score"] for row in rows)))
    wins = season.fill("won", when(known(score), count(row["won"] for row in rows)))
    for key in ("prize", "damage"):
        season.fill(key, total(row[key] for row in rows))
    by_wins = listed(rank.id for rank in ranks(len(rows)) for _ in rank.wins)
    is_over = every(*(known(row["score"]) for row in rows))
    record.fill("rank", when(is_over, at(by_wins, wins + 0)))


def _carry_names(sheets: Iterable[Sums]) -> None:
    earlier: dict[str, Term] = {}
    for sheet in sheets:
        for key in filter(sheet.has, _NAMES):
            earlier[key] = sheet.fill(key, earlier.get(key))


def _declare(sums: Sums, plays: dict[str, Play]) -> None:
    seasons: defaultdict[Garage, dict[str, Raced]] = defaultdict(dict)
    ledgers: dict[Garage, tuple[str, Ledger]] = {}
    solo_sheets = []
    for sheet, play in plays.items():
        if isinstance(play.subject, Raced):
            seasons[play.subject.garage][sheet] = play.subject
            if play.subject.is_solo:
                solo_sheets.append((sums.within(sheet), play.subject))
        elif isinstance(play.subject, Ledger):
            ledgers.setdefault(play.subject.garage, (sheet, play.subject))
    for garage, races in seasons.items():
        _season(sums, garage, races, ledgers.get(garage))
    for each in map(sums.within, plays):
        if each.has("races/season/score"):
            _record(each, solo_sheets)
    if not any(garage.pilot for garage in (*seasons, *ledgers)):
        _carry_names(map(sums.within, plays))


def zine(title: str, seed: str) -> Play:
    """The game that a zine's sheets make together. The title is in English, or the user's own."""
    return Play((title, seed), _declare)
