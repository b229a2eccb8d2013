"""Rulings on how to apply the outcomes that segments name, such as a lost place."""

from printkit.words import Phrase

OUTCOME_RULINGS = (
    Phrase("A racer who **loses places** drops to a total just under that of the one now ahead."),
    Phrase("A **second roll** has the same difficulty as the first, and gives no overage."),
    Phrase("**The next racer** is the one a place behind."),
)
