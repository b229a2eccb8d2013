"""A dealt field of riders as the text of a riders file."""

import csv
from io import StringIO

from printkit.api.dealt_track import USUAL_POOL
from printkit.errors import blaming, within
from printkit.games.d6.dealt_riders import FEWEST_DICE, MOST_DICE, USUAL_COUNT, deal_riders
from printkit.games.d6.pool import Pool, parse_pool
from printkit.words import Words

_HEADS = ("name", "team", "skill", "maneuverability", "npc", "bio", "notes", "surprise")


def dealt_field(
    seed: str, words: Words, *, count: int = USUAL_COUNT, pool: str | Pool = USUAL_POOL
) -> str:
    """The riders as CSV. The heads and the answers are the reader's, so they are never worded."""
    out = StringIO()
    table = csv.DictWriter(out, _HEADS)
    table.writeheader()
    with blaming("pool"):
        dice = within("The dice of a field's pool", parse_pool(pool).dice, FEWEST_DICE, MOST_DICE)
    for rider in deal_riders(seed, count, dice):
        row = {
            "name": rider.name,
            "skill": rider.skill,
            "maneuverability": rider.maneuverability,
            "npc": "yes" if rider.npc else "no",
            "bio": words.content(rider.bio),
            "notes": words.content(rider.notes),
        }
        table.writerow(row)
    return out.getvalue()
