"""A league's standings: the podium, every score, a chart over the rounds, and the calendar."""

from collections.abc import Sequence
from itertools import accumulate

from msgspec.structs import replace

from printkit import art
from printkit.art.standings_chart import names_in, standings_chart
from printkit.document import theme
from printkit.document.layout.blocks import Block, Column, Row, Stack, Table, Text, Width
from printkit.document.pages import Page, Sheet, scales
from printkit.document.sizes import Frame
from printkit.document.text.direction import LEFT_MARK, isolated
from printkit.document.theme import BRIEF, HEADING
from printkit.games.dice import signed
from printkit.games.scrib_doon.cast import name_in
from printkit.games.scrib_doon.league import League, Season, Standing
from printkit.printables import credits, parts
from printkit.printables.scrib_doon import race_parts
from printkit.words import Phrase, ProductionLabel, Words

_PODIUM_PLACES = 3
_PORTRAIT = 46
# More lines than this cannot be told apart.
_MOST_LINES = 16
_SNUG = Width(share=0.1, natural=True)
_NAMES, _NAMES_IN_A_PART = Width(70, 2), Width(70, 0.4)
_EXTRA = ProductionLabel(Phrase("leagues are an extra"))
_MISSED = "–"
_READING = Phrase(
    "The highest total wins. R1 is round 1. A **bold** score beat the rival, and {dash} is a "
    "round missed.",
    dash=_MISSED,
)


def _head(frame: Frame, league: League) -> Block:
    words = frame.words
    course = league.courses[(league.next_round or len(league.courses)) - 1]
    if not league.rounds_played:
        flavor = words("The engines are still cold.")
    elif league.next_round:
        flavor = words("Next: {course}.", course=words.content(course.name))
    else:
        flavor = words("The last flag has fallen.")
    return parts.masthead(
        frame,
        race_parts.kicker(words, words("League standings")),
        league.name,
        f"{league.rounds_played}/{len(league.courses)}",
        words.plural("round run", "rounds run", len(league.courses)),
        flavor=flavor,
        scene=race_parts.scene(course),
        racer=art.figure("racers/podracer"),
    )


def _on_podium(frame: Frame, standing: Standing) -> Block:
    place, season = standing
    label = Stack(
        (
            Text(
                frame.words.in_context("in a league", "Place {number}", number=place), theme.LABEL
            ),
            # A name in any script stays beside its helmet.
            Text(LEFT_MARK + isolated(season.garage.pilot), theme.PERSON),
            Text(signed(season.total), theme.TAG),
        ),
        0,
    )
    if not frame.theme.scenes:
        return label
    helmet = art.illustration(art.helmet(season.garage.pilot), _PORTRAIT)
    return parts.beside(helmet, _PORTRAIT, label)


def _podium(frame: Frame, standings: Sequence[Standing]) -> list[Block]:
    """The leading pilots, without any tied place that the three steps cannot hold whole."""
    top = [each for each in standings if each.place <= _PODIUM_PLACES]
    while len(top) > _PODIUM_PLACES:
        top = [each for each in top if each.place < top[-1].place]
    if not top or parts.narrow(frame):
        return []
    return [Row(tuple(_on_podium(frame, each) for each in top))]


def _score(season: Season, round: int) -> Text:
    outcome = season.raced.get(round)
    if not outcome:
        return Text(_MISSED, BRIEF, "center")
    score = signed(outcome.score)
    return Text((parts.bold(score),) if outcome.won else score, BRIEF, "center")


def _table(words: Words, league: League, standings: Sequence[Standing]) -> Table:
    seasons = [each.season for each in standings]
    pilots = tuple(
        Text((parts.bold(f"{place}.\u00a0"), isolated(season.garage.pilot)), BRIEF)
        for place, season in standings
    )
    columns = [
        Column(words("Place and pilot"), pilots, _NAMES, align="left"),
        Column(words("Total"), tuple(signed(each.total) for each in seasons), _SNUG, theme.NUMBER),
        Column(words("Rivals\nbeaten"), tuple(str(each.wins) for each in seasons), _SNUG, BRIEF),
        Column(
            words.in_context("money", "Credits"),
            tuple(words.number(each.garage.balance) for each in seasons),
            _SNUG,
            BRIEF,
        ),
    ]
    for round in range(1, league.rounds_played + 1):
        scores = tuple(_score(season, round) for season in seasons)
        head = words.in_context("short for a round", "R{number}", number=round)
        columns.append(Column(head, scores, _SNUG, ruled=True))
    return Table(words("Standings"), tuple(columns), grow=0.1)


def _tables(frame: Frame, table: Table) -> list[Table]:
    """The standings, in even parts if they are too wide, with the scores near the names."""
    split = parts.tables(frame, table, scales(frame)[-1], even=True)
    if len(split) == 1:
        return split
    names = replace(table.columns[0], width=_NAMES_IN_A_PART)
    return [replace(each, columns=(names, *each.columns[1:])) for each in split]


def _chart(frame: Frame, league: League, standings: Sequence[Standing]) -> Block:
    words, rounds = frame.words, range(1, league.rounds_played + 1)
    shown = standings[: min(_MOST_LINES, names_in(frame.height / 2))]
    runners = []
    for place, season in shown:
        totals = accumulate(map(season.score, rounds), initial=0)
        runners.append((place, season.garage.pilot, tuple(totals)))
    chart = standings_chart(words("Each pilot's total score after each round"), runners)
    heading = words("Total score, round by round")
    if len(shown) < len(standings):
        heading = words.plural(
            "The first pilot’s total score, round by round",
            "The first {count} pilots’ total scores, round by round",
            len(shown),
        )
    return Stack((Text(heading, HEADING), chart), 3, keep=True, grow=1)


def _calendar(frame: Frame, league: League) -> Block:
    words = frame.words
    rounds = range(1, len(league.courses) + 1)
    rivals = [league.rival(round) for round in rounds]
    names = tuple(words.content(course.name) for course in league.courses)
    rival_names = tuple(name_in(words, each.name) for each in rivals)
    columns = (
        replace(parts.numbers(rounds, words.in_context("of a league", "Round")), width=_SNUG),
        Column(words("Course"), names, Width(share=2), BRIEF, "left"),
        Column(words("Rival"), rival_names, Width(share=2), BRIEF, "left"),
        Column(words("To beat"), tuple(signed(each.score) for each in rivals), _SNUG, theme.NUMBER),
    )
    return Stack(
        (
            Text(words("The rounds"), HEADING),
            parts.large_heads(frame, Table(words("Rounds"), columns)),
        ),
        3,
        keep=True,
    )


def pages(frame: Frame, league: League) -> list[Page]:
    words, standings = frame.words, league.standings()
    table = _tables(frame, parts.large_heads(frame, _table(words, league, standings)))
    blocks = [_head(frame, league), *table]
    if league.rounds_played:
        reading = parts.prose(words(_READING), BRIEF)
        blocks[1:1] = *_podium(frame, standings), _chart(frame, league, standings), reading
    blocks.append(_calendar(frame, league))
    seed = words("Seed {seed}", seed=isolated(league.seed))
    credit = " · ".join(filter(None, (words(credits.SCRIB_DOON), words(_EXTRA))))
    foot = race_parts.footer(frame, league.rules, credit, seed)
    again = parts.continued(words, league.name)
    sheet = Sheet(Phrase("Standings"), blocks, foot, again, gap=9, key="standings")
    return sheet.fit(frame, even=False)
