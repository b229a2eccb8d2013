"""Play a line of choices through a rally."""

from collections.abc import Iterator

from printkit.errors import PrintkitError
from printkit.games.scrib_doon.rally.race import Rally, Space
from printkit.games.scrib_doon.replay import LETTERS, Replay, letters_of
from printkit.games.scrib_doon.solo import Rival
from printkit.words import ENGLISH


def _illegal(rally: Rally, turn: int, before: int | None, lane: int) -> PrintkitError:
    row, names = rally.road[turn], [action.short for action in rally.rules.actions]
    if before is None or lane == row.closed:
        cause = f"{names[lane]} is closed"
    elif lane == before:
        cause = f"the crosswind forces you out of {names[lane]}"
    elif abs(lane - before) > 1:
        cause = f"{names[lane]} is two lanes from {names[before]}"
    else:
        cause = f"a wall stands between {names[before]} and {names[lane]}"
    legal = ENGLISH.any_of(LETTERS[each] for each in row.lanes_from(before))
    return PrintkitError(
        f"Turn {turn + 1} cannot be {LETTERS[lane]}: {cause}.", f"The road allows {legal} there."
    )


def spaces_of(rally: Rally, line: str) -> list[Space]:
    """The spaces of a line of choices, which must be legal and run the whole race."""
    choices = letters_of(line, rally.course, rally.rules)
    taken: list[Space] = []
    before, losses = None, 0
    for turn, lane in enumerate(map(LETTERS.index, choices)):
        if rally.is_over(turn, losses):
            raise PrintkitError(
                f"Too many choices: the race ended on turn {turn} and you gave {len(choices)}.",
                f"Leave off the last {len(choices) - turn}.",
            )
        space = rally.spaces[turn][lane]
        if not space or lane not in rally.road[turn].lanes_from(before):
            raise _illegal(rally, turn, before, lane)
        taken.append(space)
        before, losses = lane, losses + (space.result < 0)
    if not rally.is_over(len(taken), losses):
        raise PrintkitError(
            f"Too few choices: {rally.course.name} {rally.course.length} or after turn "
            f"{rally.rows}, and your {len(choices)} choices meet {losses}.",
            "Add the rest of the race.",
        )
    return taken


def _stock_rival(rally: Rally) -> Rival:
    """The rival on a sheet for any garage."""
    return Rally(rally.seed, rally.course, rally.garage.stock).rival


def play(rally: Rally, line: str, any_garage: bool = False) -> Replay:
    """What the choices score on a sheet made for the rally's garage, or on one for any garage."""
    taken = spaces_of(rally, line)
    score = sum(space.gain for space in taken)
    found = sum(space.credits for space in taken)
    stock_rival = _stock_rival(rally)
    rival = stock_rival if any_garage else rally.rival
    won = rival.loses_to(score)
    return Replay(
        letters_of(line, rally.course, rally.rules),
        [space.code for space in taken],
        [space.result for space in taken],
        *rally.garage.payout(score, won, found),
        rival,
        stock_rival,
        rally.rules.bounty if won else 0,
        found,
        [space.factor for space in taken],
        stretch_ends=[stretch.rows.stop for stretch in rally.stretches],
    )


def _best_lanes(rally: Rally, need: int) -> Iterator[int]:
    row, lane, losses = 0, None, 0
    while not rally.is_over(row, losses):
        lane = rally.chances.best_lane(need, row, lane, losses)
        space = rally.spaces[row][lane]
        assert space
        yield lane
        row, need, losses = row + 1, need - space.gain, losses + (space.result < 0)


def best_play_line(rally: Rally, any_garage: bool = False) -> Replay:
    """The replay of one who plays by the odds, and sees a code's result only after choosing it."""
    rival = _stock_rival(rally) if any_garage else rally.rival
    line = "".join(LETTERS[lane] for lane in _best_lanes(rally, rival.score))
    return play(rally, line, any_garage)


def best_line(rally: Rally) -> Replay:
    """The replay of the choices that score the most, for a player who knows every result."""
    # The best score and its letters, by the last lane and the losses so far.
    going: dict[tuple[int | None, int], tuple[int, str]] = {(None, 0): (0, "")}
    finished = []
    for number, row in enumerate(rally.road):
        before, going = going, {}
        for (last, lost), (score, letters) in before.items():
            for lane in row.lanes_from(last):
                space = rally.spaces[number][lane]
                assert space
                line = score + space.gain, letters + LETTERS[lane]
                losses = lost + (space.result < 0)
                if rally.is_over(number + 1, losses):
                    finished.append(line)
                else:
                    going[lane, losses] = max(line, going.get((lane, losses), line))
    return play(rally, max(finished)[1])
