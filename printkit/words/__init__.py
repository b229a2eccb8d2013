"""The words that printkit prints, in English or as a gettext catalog rewords them.

English stands in the source where it is used, and is the key of its translation:

    words("Rows {first} to {last}", first=1, last=20)
    words.plural("{count} turn", "{count} turns", course.turns)
    words.in_context("a column's head", "Roll")
    words.content(course.name)

A `Phrase` is the same for where no `Words` are at hand yet, such as a constant or a job's title.
"""

from pathlib import Path

from printkit.words.edition import ENGLISH, Words
from printkit.words.phrases import Phrase, ProductionLabel, content

EDITIONS = {ENGLISH.lang: ENGLISH}
"""The built-in ones, by language tag."""
TEMPLATE = Path(__file__).with_name("printkit.pot")
"""The catalog of every sentence, with no translations."""

__all__ = ["EDITIONS", "ENGLISH", "TEMPLATE", "Phrase", "ProductionLabel", "Words", "content"]
