"""The league printable: the standings, each pilot's ledger so far, and the next round's sheets."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from printkit.declare import fields
from printkit.declare.parameters import Ask, FilePath
from printkit.document.assets import TEMPLATES
from printkit.document.jobs import Job
from printkit.document.layout.blocks import NATURAL, SHARE, Block, Row
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.errors import blaming, refusal, unknown
from printkit.games.dice import signed
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.league import League, LedgerLine, Purchase, Season, pilot_key
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.games.scrib_doon.solo import Race
from printkit.inputs.league import MAX_ROUNDS, read_league
from printkit.printables.declaration import Encoding, Kit, Sample, Shelf, printable
from printkit.printables.scrib_doon import (
    ledger,
    race_parts,
    scoresheet,
    solo_pages,
    solo_story,
    solo_turns,
    standings,
)
from printkit.printables.scrib_doon.own_sheets import frame_for
from printkit.printables.scrib_doon.parameters import HOUSE_RULES
from printkit.words import Phrase, labeled

STANDINGS, LEDGERS, SHEETS = PARTS = ("standings", "ledgers", "sheets")
_STARTER = TEMPLATES / "starters" / "league.toml"


def _purchase(frame: Frame, rules: Ruleset, purchase: Purchase, times: int) -> str:
    item, choice = rules.find_item(purchase.item), purchase.choice
    if item.repairs:
        choice = race_parts.curled_name(frame, rules.find_action(choice).short)
    elif item.removes:
        choice = race_parts.curled_name(frame, rules.find_upgrade(choice).name)
    text = race_parts.curled_name(frame, item.name)
    if choice:
        text = labeled(frame.words, text, isolated(choice))
    return f"{text} ×{times}" if times > 1 else text


def _ledger_row(frame: Frame, entry: LedgerLine) -> dict[str, str]:
    bought = Counter(entry.bought).items()
    row = {
        "purchase": ", ".join(_purchase(frame, entry.garage.rules, *each) for each in bought),
        "spent": str(entry.spent or ""),
        "balance": str(entry.garage.balance),
    }
    if entry.payout:
        row["score"] = signed(entry.payout.score)
        row["prize"] = str(entry.payout.credits or "")
        row["damage"] = str(entry.payout.damage or "")
    return row


def _ledger(frame: Frame, league: League, season: Season) -> list[Page]:
    """A pilot's ledger, with a row for every round, run or not."""
    rows = [{"course": race_parts.curled_name(frame, course.name)} for course in league.courses]
    for entry in season.entries:
        rows[entry.round - 1] |= _ledger_row(frame, entry)
    filled = ledger.Filled(season.start.balance, rows)
    return ledger.pages(frame, season.garage, len(rows), filled, isolated(league.name))


def _stakes(frame: Frame, race: Race) -> list[Block]:
    """What a league adds to a sheet for dice."""
    rival = solo_story.short_rival(frame, race), solo_turns.won_tick(frame.words, race.rival.score)
    return [Row(rival, (SHARE, NATURAL), align=0.5), solo_turns.orders(frame)]


def _sheet(frame: Frame, league: League, round: int, garage: Garage, dice: bool) -> list[Page]:
    race = league.race(round, garage)
    occasion = " · ".join((isolated(league.name), frame.words("Round {number}", number=round)))
    if not isinstance(race, Race):
        # Leagues of classic races need none of the rally's drawing.
        from printkit.printables.rally import sheet

        return sheet.pages(frame, race, occasion=occasion)
    if dice:
        return scoresheet.pages(frame, race.course, garage, occasion, _stakes(frame, race), race)
    return solo_pages.pages(frame, race, any_garage=False, occasion=occasion)


def _as_before(league: League, round: int) -> League:
    latest = league.next_round or len(league.courses)
    if round > latest:
        why = "is the next to be run" if league.next_round else "is the last"
        raise refusal(
            f"Round {round} cannot be printed: round {latest} {why}.",
            f"Give {latest} or less.",
            field="round",
        )
    return league.before(round)


def _season_of(league: League, pilot: str) -> Season:
    if season := league.seasons.get(pilot_key(pilot)):
        return season
    with blaming("pilot"):
        raise unknown("pilot", pilot, [each.start.pilot for each in league.seasons.values()])


def _samples(kit: Kit) -> list[Sample]:
    return [Sample("league", Phrase("An example league"), league(_STARTER))]


@printable(Shelf.SCRIB_DOON, samples=_samples, in_zines=False, has_json=True)
def league(
    file: Annotated[
        FilePath,
        Ask(
            "A league file, which names the players and the results.",
            is_argument=True,
            label="League",
            holds=("league",),
            suffixes=(".toml",),
        ),
    ],
    *,
    dice: Annotated[
        bool, Ask("The next round is played with dice.", label="With dice", common=True)
    ] = False,
    only: Annotated[
        str | None,
        Ask(
            "Print one part alone.", choices=PARTS, usual="all", label="Parts", hint="", common=True
        ),
    ] = None,
    pilot: Annotated[
        str | None,
        Ask(
            "Print only this pilot's ledger and sheet.",
            "NAME",
            parse=fields.name,
            usual="everyone",
            label="One pilot",
            hint="Only their ledger and sheet.",
            common=True,
        ),
    ] = None,
    round: Annotated[
        int | None,
        Ask(
            "Print an earlier round again, as the league stood before it.",
            limits=(1, MAX_ROUNDS),
            usual="the next",
            label="Round",
            hint="An earlier one prints as the league stood before it.",
            common=True,
        ),
    ] = None,
    house_rules: Annotated[
        Ruleset | FilePath | None, replace(HOUSE_RULES, usual="the league's own")
    ] = None,
    encoding: Encoding = None,
) -> Job:
    """A league's standings, each pilot's ledger, and their sheets for the next round."""
    found, sources = read_league(file, house_rules=house_rules, encoding=encoding)
    found = _as_before(found, round) if round else found
    next_round = found.next_round
    seasons = [_season_of(found, pilot)] if pilot else list(found.seasons.values())
    if only == SHEETS and not next_round:
        raise refusal(
            "The last round has been run, so there are no more sheets.",
            "Add a course to the league file, or leave out {only}.",
            field="only",
        )
    if dice and found.of_rallies:
        raise refusal(
            "This league’s rounds are rallies, which need no dice.",
            "Leave out {dice:true}.",
            field="dice",
        )

    def pages(frame: Frame) -> Iterator[Page]:
        if pilot and only == STANDINGS:
            yield from standings.pages(frame_for(seasons[0].start, frame), found)
        elif not pilot and only in (None, STANDINGS):
            yield from standings.pages(frame, found)
        if only in (None, LEDGERS):
            for season in seasons:
                yield from _ledger(frame_for(season.start, frame), found, season)
        if only in (None, SHEETS) and next_round:
            for season in seasons:
                own = frame_for(season.start, frame)
                yield from _sheet(own, found, next_round, season.garage, dice)

    stage = f"round {next_round}" if next_round else "final"
    title = Phrase.in_context("its final standings", "{league}: final", league=found.name)
    if next_round:
        title = Phrase("{league}: round {number}", league=found.name, number=next_round)
    return Job(
        title,
        f"league {found.name} {stage} {seasons[0].start.pilot if pilot else ''}",
        pages,
        sheets=1 + 2 * len(seasons),
        sources=sources,
        data=found.data,
        inner_seeds=(found.seed,),
    )
