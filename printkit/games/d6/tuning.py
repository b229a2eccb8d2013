"""Scales a track's modifiers until a field's chance to finish it is the one asked for.

docs/seeds.md specifies the steps. Seeds depend on them.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import prod
from statistics import median

from printkit.games.d6.riders import Rider
from printkit.games.d6.track import Track
from printkit.games.d6.vehicles import CAUTIOUS

USUAL_FINISH = 60
"""The percentage that a track and its field are matched to, unless another is asked for."""
MOST_TIMES_HARDER = 3
"""How far a modifier may grow, as a multiple of the library's."""
POINT = 100
"""A percentage point. Chances are compared as whole numbers, so no tie hangs on a float."""
CERTAIN = 100 * POINT


def finish_chance(track: Track, riders: Sequence[Rider]) -> int:
    """The riders' median chance to pass every segment at Cautious, in hundredths of a percent."""

    def chance(rider: Rider) -> float:
        vehicle, pool = rider.vehicle or track.vehicle, rider.pool
        targets = (each.targets(vehicle, rider.wrong_skill)[CAUTIOUS] for each in track.segments)
        return prod(map(pool.chance, targets))

    return round(median(map(chance, riders)) * CERTAIN)


def _steps(track: Track) -> list[int]:
    """Which segment gets each +1 as all the modifiers grow from 0, in proportion to their own."""
    steps = [
        (Fraction(modifier, segment.difficulty), -segment.difficulty, at)
        for at, segment in enumerate(track.segments)
        for modifier in range(1, segment.difficulty * MOST_TIMES_HARDER + 1)
    ]
    return [at for *_, at in sorted(steps)]


def tuned(track: Track, riders: Sequence[Rider], percent: int) -> Track:
    """The track at the scale that comes nearest to this chance. Its hardest segment stays so."""
    steps, wanted = _steps(track), percent * POINT

    def after(count: int) -> Track:
        modifiers = Counter(steps[:count])
        segments = (replace(s, difficulty=modifiers[at]) for at, s in enumerate(track.segments))
        return replace(track, segments=tuple(segments))

    def miss(count: int) -> int:
        """How much too hard the track is after so many steps."""
        return wanted - finish_chance(after(count), riders)

    counts = range(1, len(steps) + 1)
    first_too_hard = bisect_left(counts, 0, key=miss)
    either_side = counts[max(first_too_hard - 1, 0) : first_too_hard + 1]
    return after(min(either_side, key=lambda count: abs(miss(count))))
