"""Who made the games, their courses and tracks, and the fonts."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from printkit.document.text.direction import isolated
from printkit.games.scrib_doon.courses import Course
from printkit.words import Phrase, ProductionLabel, Words, content

if TYPE_CHECKING:
    from printkit.games.d6.track import Track

_OUR_NAME = "printkit"
_BLOG = Phrase.content("Toucan’t Blog")
HOLOCRON = Phrase.content("D6 Holocron")
_BLOG_POST = Phrase("{blog} (“Quick Design #2”)", blog=_BLOG)
_WIKI_PAGE = Phrase(
    "“{page}” on the {wiki} wiki", page=Phrase.content("House Ruled Racing System"), wiki=HOLOCRON
)

CHASE = ProductionLabel(Phrase("The chase is from {blog}", blog=_BLOG))
SCRIB_DOON = ProductionLabel(Phrase("Scrib Doon is a game from {blog}", blog=_BLOG))
D6 = ProductionLabel(Phrase("Racing rules from the {wiki} wiki", wiki=HOLOCRON))
EXTRA = ProductionLabel(Phrase("a printkit extra"))

BLOG_IN_FULL = Phrase(
    "The chase and Scrib Doon come from {source}, with the standard course names by Jarret and "
    "Kestar’s Folly by Sparky.",
    source=_BLOG_POST,
)
SCRIB_DOON_IN_FULL = Phrase(
    "Scrib Doon comes from {source}, with the standard course names by Jarret and Kestar’s Folly "
    "by Sparky.",
    source=_BLOG_POST,
)
D6_IN_FULL = Phrase(
    "The racing system and the Garang track come from {source} (the Walrus campaign).",
    source=_WIKI_PAGE,
)
UNOFFICIAL = Phrase("printkit is an unofficial play aid and words the rules itself.")

_GAMES = {
    "scrib-doon": Phrase("Scrib Doon comes from {source}.", source=_BLOG_POST),
    "chase": Phrase("The chase comes from {source}.", source=_BLOG_POST),
    "d6": Phrase("The racing system comes from {source}.", source=_WIKI_PAGE),
}
BUNDLED_FONTS = {
    content("IBM Plex Sans"): content("IBM"),
    content("IBM Plex Mono"): content("IBM"),
    content("Exo 2"): content("Natanael Gama"),
    content("Noto Emoji"): content("Google"),
    content("Noto Sans Symbols 2"): content("Google"),
}
"""Each maker, by the start of the family's name. A font file may follow that with its weight."""


def of_games(words: Words, games: Collection[str]) -> list[str]:
    """Sentences for the games with these ids."""
    return [words(sentence) for game, sentence in _GAMES.items() if game in games]


def of_places(words: Words, places: Iterable["Course | Track"]) -> list[str]:
    """A sentence for each author of these courses and tracks."""
    names_by_credit: dict[str, dict[str, None]] = {}
    for place in places:
        # A colophon names printkit once, in a sentence of its own.
        if place.credit and not (words.has_colophon and _OUR_NAME in place.credit):
            credit, name = (isolated(words.content(text)) for text in (place.credit, place.name))
            names_by_credit.setdefault(credit, {})[name] = None
    return [
        words.in_context(
            "courses or tracks, and who made them",
            "{names}: {credit}.",
            names=", ".join(names),
            credit=credit,
        )
        for credit, names in names_by_credit.items()
    ]


def of_fonts(words: Words, families: Collection[str]) -> str:
    """A sentence or two for these font families, of which only ours have a known licence."""
    ours = words.all_of(
        words("{font} by {maker}", font=words.content(name), maker=words.content(maker))
        for name, maker in BUNDLED_FONTS.items()
        if any(family.startswith(name) for family in families)
    )
    others = words.all_of(
        sorted(isolated(each) for each in families if not each.startswith(tuple(BUNDLED_FONTS)))
    )
    if not others:
        return words("Set in {fonts}, under the SIL Open Font License.", fonts=ours) if ours else ""
    if not ours:
        return words("Set in {fonts}.", fonts=others)
    return words(
        "Set in {fonts}. Also in {open_fonts}, under the SIL Open Font License.",
        fonts=others,
        open_fonts=ours,
    )
