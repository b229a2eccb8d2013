"""A league's standings: the podium, every score, a chart over the rounds, and the calendar."""

from collections.abc import Sequence
from itertools import accumulate

from msgspec.structs import replace

from printkit import art
from printkit.art.standings_chart import names_in, standings_chart
from printkit.document import theme
from printkit.document.layout.blocks import SHARE, Block, Column, Row, Stack, Table, Text, Width
from printkit.document.pages import Page, Sheet, scales
from printkit.document.sizes import Frame
from printkit.document.text.direction import LEFT_MARK, isolated
from printkit.document.theme import DATA, HEADING, SMALL
from printkit.games.dice import signed
from printkit.games.scrib_doon.league import League, Season, Standing
from printkit.printables import credits, parts
from printkit.printables.scrib_doon import race_parts

_PODIUM_PLACES = 3
_PORTRAIT = 46
_MOST_ON_A_PAGE = 30
# More lines than this cannot be told apart.
_MOST_LINES = 16
_SNUG = Width(share=0.1, natural=True)
_MISSED = "–"
_READING = (
    f"The highest total wins. A **bold** score beat the rival, and {_MISSED} is a round missed."
)


def _head(frame: Frame, league: League) -> Block:
    next_round = league.next_round
    if not league.rounds_played:
        flavor = "The engines are still cold."
    elif next_round:
        flavor = f"Next: {race_parts.printed(league.courses[next_round - 1].name)}."
    else:
        flavor = "The last flag has fallen."
    course = league.courses[(next_round or len(league.courses)) - 1]
    return parts.masthead(
        frame,
        "Scrib Doon · League standings · a printkit extra",
        league.name,
        f"{league.rounds_played}/{len(league.courses)}",
        "rounds run",
        flavor=flavor,
        scene=race_parts.scene(course),
        racer=art.figure("racers/podracer"),
    )


def _on_podium(frame: Frame, standing: Standing) -> Block:
    place, season = standing
    words = Stack(
        (
            Text(f"Place {place}", theme.LABEL),
            # A name in any script stays beside its helmet.
            Text(LEFT_MARK + isolated(season.garage.pilot), theme.PERSON),
            Text(signed(season.total), theme.TAG),
        ),
        0,
    )
    if not frame.theme.scenes:
        return words
    helmet = art.illustration(art.helmet(season.garage.pilot), _PORTRAIT)
    return Row((helmet, words), (Width(_PORTRAIT), SHARE), 5, align=0.5, joined=True)


def _podium(frame: Frame, standings: Sequence[Standing]) -> list[Block]:
    """None where a tie for its last step would leave someone off it."""
    top = [each for each in standings if each.place <= _PODIUM_PLACES]
    while len(top) > _PODIUM_PLACES:
        top = [each for each in top if each.place < top[-1].place]
    if not top or parts.narrow(frame):
        return []
    return [Row(tuple(_on_podium(frame, each) for each in top))]


def _score(season: Season, round: int) -> Text:
    outcome = season.raced.get(round)
    if not outcome:
        return Text(_MISSED, DATA, "center")
    words = signed(outcome.score)
    return Text((parts.bold(words),) if outcome.won else words, DATA, "center")


def _table(league: League, standings: Sequence[Standing]) -> Table:
    seasons = [each.season for each in standings]
    pilots = tuple(
        Text((parts.bold(f"{place}.\u00a0"), isolated(season.garage.pilot)), theme.BODY)
        for place, season in standings
    )
    columns = [
        Column("Place and pilot", pilots, Width(70, 2), align="left"),
        Column("Total", tuple(signed(each.total) for each in seasons), _SNUG, theme.NUMBER),
        Column("Rivals\nbeaten", tuple(str(each.wins) for each in seasons), _SNUG, DATA),
        Column("Credits", tuple(f"{each.garage.balance:,}" for each in seasons), _SNUG, DATA),
    ]
    for round in range(1, league.rounds_played + 1):
        scores = tuple(_score(season, round) for season in seasons)
        columns.append(Column(f"R{round}", scores, _SNUG, ruled=True))
    return Table("Standings", tuple(columns), grow=0.1)


def _chart(frame: Frame, league: League, standings: Sequence[Standing]) -> Block:
    rounds = range(1, league.rounds_played + 1)
    shown = standings[: min(_MOST_LINES, names_in(frame.height / 2))]
    runners = []
    for place, season in shown:
        totals = accumulate(map(season.score, rounds), initial=0)
        runners.append((place, season.garage.pilot, tuple(totals)))
    chart = standings_chart("Each pilot's total score after each round", runners)
    heading = "Total score, round by round"
    if len(shown) < len(standings):
        heading = f"The first {len(shown)} pilots’ total scores, round by round"
    return Stack((Text(heading, HEADING), chart), 3, keep=True, grow=1)


def _calendar(league: League) -> Block:
    rounds = range(1, len(league.courses) + 1)
    rivals = [league.rival(round) for round in rounds]
    names = tuple(race_parts.printed(course.name) for course in league.courses)
    columns = (
        replace(parts.numbers(rounds, "Round"), width=_SNUG),
        Column("Course", names, Width(share=2), DATA, "left"),
        Column("Rival", tuple(each.name for each in rivals), Width(share=2), DATA, "left"),
        Column("To beat", tuple(signed(each.score) for each in rivals), _SNUG, theme.NUMBER),
    )
    return Stack((Text("The rounds", HEADING), Table("Rounds", columns)), 3, keep=True)


def pages(frame: Frame, league: League) -> list[Page]:
    standings = league.standings()
    blocks = [_head(frame, league)]
    if league.rounds_played:
        reading = parts.prose(_READING, SMALL)
        blocks += [*_podium(frame, standings), _chart(frame, league, standings), reading]
    # For many pilots no size of type would save a page, and trying each takes time.
    tries = scales(frame)[1:2] if len(standings) > _MOST_ON_A_PAGE else scales(frame)
    blocks += parts.tables(frame, _table(league, standings), tries[-1])
    blocks.append(_calendar(league))
    foot = race_parts.footer(
        frame, league.rules, frame.words(credits.SCRIB_DOON), f"Seed {isolated(league.seed)}"
    )
    again = parts.continued(frame.words, league.name)
    sheet = Sheet("Standings", blocks, foot, again, gap=9, key="standings")
    if len(tries) == 1:
        return list(sheet.flow(frame, *tries))
    return sheet.fit(frame, tries, even=False)
