"""Rulings on how to apply the outcomes that segments name, such as a lost place."""

from printkit.words import Phrase

OUTCOME_RULINGS = (
    Phrase("A racer who **loses places** or goes last drops to 1 under the total now ahead."),
    Phrase("A **second roll** is against that racer’s own difficulty, and gives no overage."),
    Phrase("**The next racer** is a place behind. **The nearest** has the closest total."),
    Phrase("**Check first** is only for a racer with a new complication."),
    Phrase("A racer who **crashes** or falls is out."),
)
