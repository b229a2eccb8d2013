"""The games, courses and tracks on a zine's pages, which choose its cover and its credits."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from printkit.declare.parameters import Values
from printkit.games.d6.track import Track
from printkit.games.scrib_doon.courses import Course
from printkit.inputs.house_rules import read_rules
from printkit.inputs.track import read_track
from printkit.printables import credits, rules
from printkit.printables.declaration import Declaration, Shelf
from printkit.words import Phrase, Words

PODRACE, D6, CHASE = GAMES = ("scrib-doon", "d6", "chase")
"""The games' ids. The first of these that a zine features gives it its cover."""
GAME_ON_SHELF = {Shelf.SCRIB_DOON: PODRACE, Shelf.CHASE: CHASE, Shelf.D6: D6}


@dataclass
class FeaturedGames:
    """What a zine features. It grows as the entries are read."""

    games: set[str] = field(default_factory=set)
    places: list[Course | Track] = field(default_factory=list)

    @property
    def main_game(self) -> str | None:
        return next((game for game in GAMES if game in self.games), None)

    def game_names(self, words: Words) -> list[str]:
        return [words.content(rules.GAMES[game]) for game in GAMES if game in self.games]

    def add_courses(self, courses: Iterable[Course]) -> None:
        self.games.add(PODRACE)
        self.places += courses

    def add_printable(
        self, kind: str, declared: Declaration[Any], values: Values, arguments: Values
    ) -> None:
        """Notes what a page features. `values` are its keys, and `arguments` what those became."""
        if kind == "deck":  # A user's own cards belong to none of the games.
            return
        shelf = declared.shelf
        if shelf is Shelf.RULES:
            self.games.update(values.get("games") or GAMES)
        elif shelf in GAME_ON_SHELF:
            self.games.add(GAME_ON_SHELF[shelf])

        if shelf is Shelf.D6 and "track" in declared.form.parameters:
            usual = declared.form.parameters["track"].default
            if track := arguments.get("track", usual):
                self.places.append(read_track(track))
        elif kind == "race-odds":
            self.add_courses([arguments["chances"].course])
        elif kind == "scoresheet":
            self.add_courses(arguments["courses"] or read_rules(values["house_rules"]).courses)

    def credits(self, words: Words, closing: Phrase = credits.UNOFFICIAL) -> list[str]:
        """Sentences for the games, courses and tracks, and a `closing` one for printkit."""
        if not self.games:
            return []
        return [
            *credits.of_games(words, self.games),
            *credits.of_places(words, self.places),
            words(closing),
        ]
