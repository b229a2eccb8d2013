"""The sums that run through a zine: from each race to the next, the ledger and the record."""

from collections import defaultdict
from collections.abc import Sequence

from printkit.document.play import Play
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ranks import ranks
from printkit.play.formulas import (
    at,
    count,
    every,
    first,
    known,
    listed,
    number,
    when,
)
from printkit.play.sums import Sums
from printkit.printables.scrib_doon import garage_sums, old_games
from printkit.printables.scrib_doon.garage_shop import Shop
from printkit.printables.scrib_doon.garage_sums import Books, Ledger, RaceSheet
from printkit.printables.scrib_doon.race_sums import Raced

_NAMES = ("pilot", "pod", "paint")
# What a season's garage shows of its row in the books.
_IN_THE_GARAGE = ("purchase", "spent", "balance")
_OPENING = "races/opening/balance"


def _show_books(books: Books, row: int, sheet: Sums) -> None:
    """Makes the garage on a race's sheet stand for that race's row in the books."""
    for key in _IN_THE_GARAGE:
        sheet.mirror(key, books.cells(row).key(key))
    is_first = row == books.rows.start
    saved = books.sums.key(_OPENING) if is_first else books.cells(row - 1).key("balance")
    sheet.mirror("saved", saved)


def _season(
    sums: Sums, garage: Garage, races: dict[str, Raced], ledger: tuple[str, Ledger] | None
) -> dict[str, Sums]:
    """One garage's races in order. With no ledger, the first race's sheet keeps the books.

    Where the books have no printed table, it gives each race's row by the name of its sheet.
    """
    runs = [
        RaceSheet(sums.printed(race.course.name), sums.within(sheet), race.any_garage)
        for sheet, race in races.items()
    ]
    keeper = sums.within(ledger[0]) if ledger else runs[0].sheet
    rows = max(len(runs), ledger[1].races if ledger else 0)
    books = Books(keeper, garage.rules, range(1, rows + 1), runs)
    unprinted = {}
    if ledger and not keeper.has(_OPENING):
        keeper.keep_unprinted(_OPENING)
        unprinted = dict(zip(races, map(books.cells, books.rows), strict=True))
        for cells in unprinted.values():
            cells.keep_unprinted(*old_games.RESULT, *_IN_THE_GARAGE)
    left = old_games.purse_left(books.before(1), garage)
    opening = first(number(keeper.through(_OPENING, left)), garage.balance)
    books.declare(dict(garage_sums.starting(garage)), opening)
    shop = Shop(books)
    shop.open()
    for row, run in enumerate(runs, 1):
        run.sheet.tie(shop.now > row)
        if run.any_garage:
            shop.run_race(run.sheet, row)
            shop.show_on_sheet(run.sheet, row)
            for key in filter(books.cells(row).has, old_games.RESULT):
                books.cells(row).lock(key, run.sheet["~lock"])
        if run.sheet.has("saved"):
            _show_books(books, row, run.sheet)
        if run.any_garage and row > 1:
            is_due = known(runs[row - 2].sheet["~score"])
            run.sheet.through("credits", when(is_due, books.before(row)["credits"]))
    keeper.tie()
    return unprinted


def _record(record: Sums, sheets: dict[str, Sums], books: dict[str, Sums]) -> None:
    """Ticks the rivals and takes the rank. `books` has each race's row that no page prints."""
    ticks = []
    for nth, (name, sheet) in enumerate(sheets.items(), 1):
        row = record.within(f"races/{nth}")
        ticks.append(row.fill("won", sheet["~won"]))
        if sheet.key("~lock") in sheet.formulas:
            row.lock("won", sheet["~lock"])
        old_games.bring_results(sheet, [books[name], row] if name in books else [row])
    by_wins = listed(rank.id for rank in ranks(len(sheets)) for _ in rank.wins)
    is_over = every(*(known(sheet["~score"]) for sheet in sheets.values()))
    record.fill("rank", when(is_over, at(by_wins, count(ticks))))


def _carry_names(sheets: Sequence[Sums]) -> None:
    """Fills each name in from the sheet before, and the first from wherever it was typed."""
    for key in _NAMES:
        naming = [sheet for sheet in sheets if sheet.has(key)]
        earlier = first(*(sheet.typed(key) for sheet in naming))
        for sheet in naming:
            earlier = sheet.fill(key, earlier)


def _declare(sums: Sums, plays: dict[str, Play]) -> None:
    seasons: defaultdict[Garage, dict[str, Raced]] = defaultdict(dict)
    ledgers: dict[Garage, tuple[str, Ledger]] = {}
    solo_sheets = {}
    for sheet, play in plays.items():
        if isinstance(play.subject, Raced):
            seasons[play.subject.garage][sheet] = play.subject
            if play.subject.is_solo:
                solo_sheets[sheet] = sums.within(sheet)
        elif isinstance(play.subject, Ledger):
            ledgers.setdefault(play.subject.garage, (sheet, play.subject))
    books: dict[str, Sums] = {}
    for garage, races in seasons.items():
        books |= _season(sums, garage, races, ledgers.get(garage))
    for each in map(sums.within, plays):
        if each.has("rank"):
            _record(each, solo_sheets, books)
    if not any(garage.pilot for garage in (*seasons, *ledgers)):
        _carry_names([sums.within(sheet) for sheet in plays])


def zine(title: str, seed: str) -> Play:
    """The game that a zine's sheets make together. The title is in English, or the user's own."""
    return Play((title, seed), _declare)
