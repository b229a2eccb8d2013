"""The sums of the pocket game, whose one race is banked, rubbed out and run again."""

from collections.abc import Iterator, Sequence

from printkit.document.play import Play
from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.games.scrib_doon.solo import Race
from printkit.play.formulas import Term, above, equal, every, first, known, name_of, signed, when
from printkit.play.sums import Move, Sums, Write
from printkit.printables.scrib_doon import old_games, race_sums, solo_sums
from printkit.printables.scrib_doon.garage_shop import PLACE_FIRST, Shop
from printkit.printables.scrib_doon.garage_sums import Books, RaceSheet
from printkit.words import Phrase

_AGAIN = Phrase("Bank this race, and start the next")
_NO_CHOICE = Phrase("The next race has one code left in each row, so only the garage can help.")
_FILLED_IN = Phrase("Each race fills in its own row. Undo takes back a race that is banked.")
_RUN_ABOVE = Phrase("On a screen, bank each race in the garage, and run the next in its place.")
# A row's keys for what the race on the page came to.
_BANKED = {"score": "score", "prize": "prize", "~new-tokens": "new-tokens"}


def _later_race(sums: Sums, race: int, turns: int, is_on: Term) -> Iterator[Write]:
    """Copies a later race's turns to its own columns, and gives the writes that keep them there."""
    for turn in range(1, turns + 1):
        played, copy = sums.within(f"turns/{turn}"), sums.within(f"again/{turn}/race-{race}")
        for key, value in (("result", signed(played["~result"])), ("total", played["total"])):
            copy.fill(key, when(is_on, value))
            copy.lock(key, sums.words(_RUN_ABOVE))
            yield when(is_on, copy.key(key)), value


def _declare(sums: Sums, rules: Ruleset, course: Course, legs: Sequence[range], races: int) -> None:
    solo_sums.declare_solo(sums, rules, course, legs, any_garage=True)
    # The race on the page stands in the first row that is not banked.
    rows = {number: sums.within(f"races/{number}") for number in range(1, races + 1)}
    on_page = sums.fill(
        "~on-page",
        first(*(when(row.typed("score"), None, at) for at, row in rows.items()), races + 1),
    )
    name = sums.printed(course.name)
    runs = [RaceSheet(name, sums, True, equal(on_page, number)) for number in rows]
    books = Books(sums, rules, range(1, races + 1), runs)
    books.declare(old_games.pocket_garage(sums, rules), rules.purse)

    moved = list(old_games.pocket_moved(sums, books.before(1), rules))
    banking: list[Write] = [*moved]
    for row, run in zip(rows.values(), runs, strict=True):
        tokens = when(run.is_on, sums["new-tokens"], scoring.tokens(row["~damage"]))
        row.fill("~new-tokens", old_games.pocket_tokens(row, books.before(1), rules, tokens))
        banking += [(when(run.is_on, row.key(key)), sums[own]) for key, own in _BANKED.items()]
        for key in filter(row.has, _BANKED):
            row.lock(key, sums.words(_FILLED_IN))
    for race, run in enumerate(runs[1:], 2):
        banking += _later_race(sums, race, course.turns, run.is_on)
    banking += solo_sums.rub_out(sums, course.turns)
    banking += [(sums.key(key), None) for key in (*race_sums.FINISH, "~reopened")]

    shop = Shop(books, moved)
    label = when(every(known(sums["score"]), above(races, on_page)), sums.words(_AGAIN))
    waiting = when(shop.garage["loose"] > 0, sums.words(PLACE_FIRST))
    detail = when(equal(on_page, len(rules.actions) - 1), sums.words(_NO_CHOICE))
    start = name_of(sums.key("score"))
    shop.open(Move(label, banking, waiting, detail=detail, leads_to=start).formula())
    shop.run_race(sums, on_page)
    shop.show_on_sheet(sums, shop.now)
    for id in rules.upgrades:
        shop.show_part(f"shop/{id}/owned", id)


def pocket(race: Race, races: int) -> Play:
    """The pocket game, whose table has room for so many races."""
    play = solo_sums.solo(race, any_garage=True)
    args = race.rules, race.course, race.legs, races
    return play._replace(declare=_declare, args=args, subject=None)
