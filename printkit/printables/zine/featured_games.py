"""What a zine is about: the games, courses and tracks on its pages, and the fonts that set them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from printkit.declare.parameters import Values
from printkit.document.drawing.marks import Run
from printkit.document.layout.boxes import Box
from printkit.document.pages import Page
from printkit.document.text.faces import face_of
from printkit.document.text.fallback import font_for
from printkit.document.text.letters import graphemes
from printkit.document.theme import Theme
from printkit.games.d6.track import Track
from printkit.games.scrib_doon.courses import Course
from printkit.inputs.house_rules import read_rules
from printkit.inputs.track import read_track
from printkit.printables import credits, registry, rules
from printkit.printables.declaration import Shelf
from printkit.printables.scrib_doon import race_parts
from printkit.words import ENGLISH

PODRACE, D6, CHASE = GAMES = ("scrib-doon", "d6", "chase")
"""Of those in a zine, the first gives it its cover."""
GAME_ON_SHELF = {Shelf.SCRIB_DOON: PODRACE, Shelf.SOLO: PODRACE, Shelf.CHASE: CHASE, Shelf.D6: D6}


@dataclass
class FeaturedGames:
    """Grows as a zine's entries are read."""

    games: set[str] = field(default_factory=set)
    places: list[Course | Track] = field(default_factory=list)

    @property
    def main_game(self) -> str | None:
        return next((game for game in GAMES if game in self.games), None)

    @property
    def game_names(self) -> list[str]:
        return [rules.GAMES[game] for game in GAMES if game in self.games]

    def add_courses(self, courses: Iterable[Course]) -> None:
        self.games.add(PODRACE)
        self.places += [replace(each, name=race_parts.printed(each.name)) for each in courses]

    def add_printable(self, name: str, values: Values, arguments: Values) -> None:
        """`values` are a page's keys, and `arguments` what they were made into."""
        shelf = registry.declared(name).shelf
        if shelf is Shelf.RULES:
            self.games.update(values.get("games") or GAMES)
        elif shelf in GAME_ON_SHELF:
            self.games.add(GAME_ON_SHELF[shelf])

        if shelf is Shelf.D6:
            usual = registry.declared(name).form.parameters["track"].default
            if track := arguments.get("track", usual):
                self.places.append(read_track(track))
        elif name == "race-odds":
            self.add_courses([arguments["chances"].course])
        elif name == "scoresheet":
            self.add_courses(arguments["courses"] or read_rules(values["house_rules"]).courses)

    def credits(self) -> list[str]:
        """Sentences for the games, courses and tracks."""
        if not self.games:
            return []
        return [
            *credits.of_games(ENGLISH, self.games),
            *credits.of_places(ENGLISH, self.places),
            ENGLISH(credits.UNOFFICIAL),
        ]


def boxes_in(box: Box) -> Iterator[Box]:
    """The box and all that it holds, in reading order."""
    waiting = [box]
    while waiting:
        each = waiting.pop()
        yield each
        waiting += [child for _, _, child in reversed(each.children)]


def font_families(pages: Iterable[Page], theme: Theme) -> set[str]:
    """Of the fonts that set at least one letter of these pages."""
    runs = {
        (mark.font, mark.text)
        for page in pages
        for box in boxes_in(page.box())
        for mark in box.marks
        if isinstance(mark, Run)
    }
    letters = {(role, letter) for role, text in runs for letter in graphemes(text)}
    fonts = {font_for(face_of(theme, role), letter) for role, letter in letters if letter.strip()}
    return {font.member.family for font in fonts if font and font.member.family}
