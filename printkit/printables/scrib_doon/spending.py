"""printkit's rulings on the shop, worded from a ruleset's own items."""

from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.words import Phrase, Words

CANNOT_BE_TAKEN_OUT = Phrase("{item} cannot be taken out again.")


def shop_rulings(words: Words, rules: Ruleset) -> str:
    """The rulings as plain text. It holds users' names of items, so it is not for `prose`."""
    sentences = [words("A garage cannot go into debt."), words("A fitted upgrade must be used.")]
    removable = {id for service in rules.shop for id in service.removes}
    for item in rules.shop:
        if item.prize_factor > 1:
            name = words.content(item.name)
            sentences.append(words("One {item} at most, and it never adds to damage.", item=name))
    for item in rules.shop:
        if item.upgrades and item.id not in removable:
            sentences.append(words(CANNOT_BE_TAKEN_OUT, item=words.content(item.name)))
    return " ".join(sentences)
