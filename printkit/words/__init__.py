"""The words that printkit prints, in English or as a gettext catalog rewords them.

English stands in the source where it is used, and is the key of its translation:

    words("Rows {first} to {last}", first=1, last=20)
    words.plural("{count} turn", "{count} turns", course.turns)
    words.in_context("a column's head", "Roll")
    words.content(course.name)
    words.dice("2D20 − 20")

A `Phrase` is the same for where no `Words` are at hand yet, such as a constant or a job's title.
"""

from printkit.words.catalogs import EDITIONS, TEMPLATE
from printkit.words.edition import ENGLISH, Words
from printkit.words.labels import labeled
from printkit.words.phrases import Phrase, ProductionLabel, content

__all__ = [
    "EDITIONS",
    "ENGLISH",
    "TEMPLATE",
    "Phrase",
    "ProductionLabel",
    "Words",
    "content",
    "labeled",
]
