"""Writes the text of a generated track: dealt by a seed, tuned to the table's dice, and worded."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from printkit.errors import PrintkitError, note, refusal
from printkit.games.d6 import library, tuning
from printkit.games.d6.library import BREATHER, FINALE, OPENING, RISE
from printkit.games.d6.pool import Pool, parse_pool
from printkit.games.d6.riders import Rider
from printkit.games.d6.track import Segment, Track, is_checked_first, without_keyword
from printkit.games.d6.tuning import USUAL_FINISH
from printkit.inputs.segment_library import read_library
from printkit.printables.d6.settings import Riders, each_rider
from printkit.words import ENGLISH, Words

USUAL_POOL = Pool(8)
TOLERANCE = 5
"""In percentage points."""

_HEAD = """\
# A track from printkit's segment library, an extra. Seed: {seed}
# Chance to pass every segment at Cautious, complications aside: {chance} {whose}.
#
# It is yours to change. Text goes in "straight quotes", and # starts a note to yourself.
# A segment's difficulty is added to the speed's baseline, and its description is read aloud.
# Add notes = "..." to a segment for what only the GM may read.
# After a change, `printkit overview` with this file's name shows the new odds.
# `printkit pack` prints the whole night, and its first page says how to apply the outcomes.
"""
_ROLE_COMMENTS = {
    OPENING: "The opening: the field gets away.",
    RISE: "A rise: the pressure builds.",
    BREATHER: "A breather: room for maneuvers, and for talk.",
    FINALE: "The finale: the hardest roll, at the line.",
}


def _worded_outcome(words: Words, outcome: str) -> str:
    """The keyword that puts an outcome first stays as the track reader knows it."""
    text = without_keyword(outcome)
    keyword = outcome.removesuffix(text) if is_checked_first(outcome) else ""
    return keyword + words.content(text)


def worded(words: Words, segment: Segment) -> Segment:
    """A library segment in this wording."""
    return replace(
        segment,
        name=words.content(segment.name),
        description=words.content(segment.description),
        failure=tuple(_worded_outcome(words, each) for each in segment.failure),
        complications=tuple(_worded_outcome(words, each) for each in segment.complications),
    )


def _string(text: object) -> str:
    # TOML reads a string as JSON writes it.
    return json.dumps(str(text), ensure_ascii=False)


def _outcome_lines(key: str, outcomes: Sequence[str]) -> list[str]:
    if len(outcomes) == 1:
        return [f"{key} = {_string(outcomes[0])}"]
    return [f"{key} = [", *(f"    {_string(each)}," for each in outcomes), "]"]


def _lines(words: Words, track: Track, roles: Sequence[str]) -> Iterator[str]:
    for key in ("name", "location", "description", "credit"):
        yield f"{key} = {_string(words.content(getattr(track, key)))}"
    yield f"setting = {_string(track.setting)}  # the land on its map"
    yield f"vehicle = {_string(track.vehicle.id)}  # swoop, pod or other"
    if words.lang != ENGLISH.lang:
        yield f"lang = {_string(words.lang)}"
    for original, role in zip(track.segments, roles, strict=True):
        segment = worded(words, original)
        yield from ("", "[[segment]]", f"# {_ROLE_COMMENTS[role]}")
        yield f"name = {_string(segment.name)}"
        yield f"difficulty = {segment.difficulty}"
        yield f"picture = {_string(segment.picture)}"
        yield f"description = {_string(segment.description)}"
        yield from _outcome_lines("failure", segment.failure)
        yield from _outcome_lines("complications", segment.complications)


def _percent(chance: int) -> str:
    return ENGLISH.percent(chance / tuning.CERTAIN)


def _is_near(chance: int, finish: int) -> bool:
    # Strictly, since the chance is rounded.
    return abs(chance - finish * tuning.POINT) < TOLERANCE * tuning.POINT


def _out_of_reach(finish: int, chance: int, whose: str, length: int | None) -> PrintkitError:
    """Says why a chance cannot be had, and what can. `length` is one at which it could."""
    is_too_hard = chance < finish * tuning.POINT
    nearest = min(max(round(chance / tuning.POINT), 1), 99)
    ways = [f"{{finish:{nearest}}}", *([f"{{segments:{length}}}"] if length else [])]
    ways.append("more dice" if is_too_hard else "fewer dice")
    return refusal(
        f"This track cannot be tuned to {finish}% {whose}: with modifiers that suit its "
        f"segments, the nearest chance to pass them all is {_percent(chance)}.",
        f"Use {ENGLISH.any_of(ways)}.",
        field="finish",
    )


def dealt_track(
    seed: str,
    words: Words,
    *,
    segments: int = library.USUAL_SEGMENTS,
    setting: str | None = None,
    pool: str | Pool | None = None,
    riders: Riders = (),
    finish: int | None = None,
) -> str:
    """The track as TOML. Only a `finish` that was asked for is refused where it is out of reach."""
    if pool and riders:
        raise refusal("A track is tuned to {pool} or to {riders}.", "Leave one out.", field="pool")
    field = each_rider(riders) or [Rider("", parse_pool(pool or USUAL_POOL))]
    whose = "for the median rider" if riders else f"with {field[0].pool}"
    wanted = finish or USUAL_FINISH

    def attempt(count: int) -> tuple[library.Deal, int]:
        deal = library.deal_track(read_library(), seed, count, setting)
        track = tuning.tuned(deal.track, field, wanted)
        return deal._replace(track=track), tuning.finish_chance(track, field)

    deal, chance = attempt(segments)
    if not _is_near(chance, wanted):
        if finish:
            is_too_hard = chance < finish * tuning.POINT
            shorter = range(library.FEWEST_SEGMENTS, segments if is_too_hard else 0)
            # The first length that is too long ends the search.
            fitting = takewhile(lambda count: _is_near(attempt(count)[1], wanted), shorter)
            raise _out_of_reach(finish, chance, whose, max(fitting, default=None))
        note(f"The chance to finish is {_percent(chance)} {whose}, the nearest to {wanted}%.")
    head = _HEAD.format(seed=seed, chance=_percent(chance), whose=whose)
    return "\n".join([head, *_lines(words, *deal), ""])
