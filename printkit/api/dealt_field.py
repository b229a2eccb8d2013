"""A dealt field of riders as the text of a riders file."""

import csv
from io import StringIO

from printkit.api.dealt_track import USUAL_POOL
from printkit.games.d6.dealt_riders import USUAL_COUNT, deal_riders
from printkit.words import Words

_HEADS = ("name", "team", "skill", "maneuverability", "npc", "bio", "notes", "surprise")


def dealt_field(seed: str, words: Words, *, count: int = USUAL_COUNT) -> str:
    """The riders as CSV. The heads and the answers are the reader's, so they are never worded."""
    out = StringIO()
    table = csv.DictWriter(out, _HEADS)
    table.writeheader()
    # A track and a field that are dealt with no options then suit each other.
    for rider in deal_riders(seed, count, USUAL_POOL.dice):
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
