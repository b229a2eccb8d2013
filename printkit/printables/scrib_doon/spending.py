"""printkit's rulings on the shop, worded from a ruleset's own items."""

from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.printables.scrib_doon.race_parts import printed
from printkit.words import Words


def shop_rulings(words: Words, rules: Ruleset) -> str:
    """It holds names from the rules, so it is not for `prose`."""
    sentences = ["A garage cannot go into debt.", "A fitted upgrade must be used."]
    for item in rules.shop:
        if item.prize_factor > 1:
            sentences.append(f"One {printed(item.name)} at most, and it never adds to damage.")
    removable = {id for service in rules.shop for id in service.removes}
    for item in rules.shop:
        if item.upgrades and item.id not in removable:
            sentences.append(f"{printed(item.name)} cannot be taken out again.")
    return " ".join(sentences)
