"""Labels for saved entries whose blank another paper or release has, and this file lacks.

A saved game holds only keys, such as `races/9/spent`, so each part of one is worded here.
"""

from printkit.words import Phrase

_SIDES = {"friend": Phrase("Friend"), "enemy": Phrase("Enemy")}
_ACTIONS = {
    "track": Phrase.content("Track"),
    "offroad": Phrase.content("Offroad"),
    "break": Phrase.content("Break"),
}
_WHO = Phrase.in_context("a column for the other racer's name", "Who")

KEY_PARTS = {
    # What a page has only if there is room.
    "page": Phrase.in_context("a column's head", "Page"),
    "notes": Phrase("Notes"),
    "doodle": Phrase("Sketches"),
    "report": Phrase("Race report"),
    "moment": Phrase("Finest moment"),
    **_SIDES,
    # Where a table runs on to another page.
    "rolls": Phrase("Rolls"),
    "turns": Phrase("Turns"),
    "races": Phrase("Races"),
    "carry-over": Phrase.in_context("a sum, to the next page", "Carry over"),
    "carried": Phrase.in_context("a sum, from the page before", "Carried"),
    "total": Phrase("Total"),
    "balance": Phrase.in_context("of credits", "Balance"),
    # A zine's fillers.
    "name": Phrase("Name"),
    "side": _WHO,
    "modifier": Phrase("Modifier"),
    "feature": Phrase("The feature, to read aloud"),
    "failure": Phrase("Failure"),
    "complications": Phrase("Complications"),
    "pilot": Phrase("Pilot"),
    "pod": Phrase("Podracer"),
    "paint": Phrase.in_context("a podracer's color", "Paint"),
    "actions": Phrase("Actions"),
    **_ACTIONS,
    "tokens": Phrase("Tokens"),
    "upgraded": Phrase("Upgraded"),
    "action": Phrase("Action"),
    "gain": Phrase("Gain"),
    "loss": Phrase("Loss"),
    "who": _WHO,
    "story": Phrase("Story"),
    "sums": Phrase("Sums"),
    "score": Phrase("Score"),
    "prize": Phrase("Prize"),
    "damage": Phrase("Damage"),
    "new-tokens": Phrase("New tokens"),
    "credits": Phrase.in_context("money", "Credits"),
    # What only 0.2.0 had a blank for.
    "season": Phrase.content("Season"),
    "course": Phrase("Course"),
    "purchase": Phrase("Purchase"),
    "spent": Phrase("Spent"),
    "segments": Phrase("Segments"),
    "speed": Phrase.in_context("that a rider picks", "Speed"),
}

CHOICES = ("side", "who", "action")
"""The keys whose entry is not typed, but is an option's id, which `KEY_PARTS` words too."""
