"""What a zine is made from: a built-in game, a track, or a zine file."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.declare.fields import id_of, plain_key
from printkit.declare.parameters import FilePath
from printkit.document.theme import THEMES
from printkit.games.scrib_doon.courses import slug
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.games.stream import MAX_SEED
from printkit.inputs.folder import Folder
from printkit.inputs.text import SHEET_SUFFIXES, read_toml
from printkit.inputs.track import BUILT_IN, read_track
from printkit.inputs.zine import Entry, ZineFile, read_zine
from printkit.printables.d6.settings import own_style
from printkit.printables.zine.entries import page_keys
from printkit.words import Phrase

POCKET = "pocket"
"""A kind of page that only the built-in mini zine has."""
SEASON_RACES = "season"
"""A kind of page that only the built-in season has: its shop and its races."""
CAMPAIGN = "campaign"
"""A kind of page that only the built-in rally has."""
RALLY = "rally"
"""The name by which that zine is asked for."""
_CAMPAIGN_BLURB = Phrase(
    "One pint of milk is thirty-one years late, and a lawyer has noticed. Draw your line down nine "
    "roads, soup up the milk float, and make friends if you can. You will need them."
)
_SEASON_WELCOME = Phrase(
    "Learn the turn on the facing page, then run the races in order. Each has a rival to beat, "
    "and then a garage where your prize buys upgrades. Leave the key until you have finished."
)
_GM_BOOKLET = Phrase("The GM’s booklet")
_GM_WELCOME = Phrase(
    "Read the overview before the game, and compare your riders’ pools with its chances. Then take "
    "the segments in order: read any italic text aloud, have each rider pick a speed, price their "
    "maneuvers, and fill in the log."
)
_GARANG_SUBTITLE = Phrase("A swoop race on Dantooine")
_GARANG_WELCOME = Phrase(
    "Garang is built for professionals. Read the overview before the game, and compare your "
    "riders’ pools with its chances. Then take the segments in order: read the italic text aloud, "
    "have each rider pick a speed, price their maneuvers, and fill in the log."
)

_Pages = dict[str, dict[str, Any]]
"""Each page's kind, with its keys."""


def _entries(pages: _Pages) -> list[Entry]:
    return [Entry(f"The {kind} page", kind, values) for kind, values in pages.items()]


def _podrace_zine(pages: _Pages, subtitle: Phrase, about: Phrase) -> ZineFile:
    path, folder, title = Path("The zine"), Folder(Path()), Phrase.content(SCRIB_DOON.name)
    return ZineFile(path, folder, _entries(pages), title, subtitle, about=about)


def season(rules: Ruleset) -> ZineFile:
    pages: _Pages = {
        "contents": {},
        "lesson": {},
        SEASON_RACES: {},
        "record": {},
        "rules": {"games": ["scrib-doon"]},
        "key": {},
    }
    subtitle = Phrase.plural(
        "{count} podrace. One pencil. No dice.",
        "{count} podraces. One pencil. No dice.",
        len(rules.courses),
    )
    zine = _podrace_zine(pages, subtitle, Phrase("A solo season"))
    return replace(zine, welcome=_SEASON_WELCOME)


def pocket_game() -> ZineFile:
    subtitle = Phrase("One sheet. One pencil. No dice.")
    return _podrace_zine({POCKET: {}}, subtitle, Phrase("A pocket podrace"))


def rally(is_mini: bool) -> ZineFile:
    """The campaign, or the pocket rally."""
    from printkit.games.scrib_doon.campaign.story import story

    if is_mini:
        subtitle, about = Phrase("Two podraces. No dice."), Phrase("A pocket rally")
        zine = _podrace_zine({CAMPAIGN: {}}, subtitle, about)
        return replace(zine, title=Phrase.content(story().pocket.name))
    subtitle = Phrase("Nine podraces. One pint. No dice.")
    zine = _podrace_zine({CAMPAIGN: {}}, subtitle, Phrase("A solo campaign for Scrib Doon"))
    return replace(zine, title=Phrase.content(story().name), blurb=_CAMPAIGN_BLURB)


def _gm_booklet(path: Path, encoding: str | None) -> ZineFile:
    track = read_track(path, encoding=encoding)
    pages: _Pages = {
        "contents": {},
        "rules": {"games": ["d6"]},
        "overview": {"track": track},
        "cards": {"track": track, "reference": False},
        "racelog": {"track": track},
    }
    # A seed from the name gives a track the same cover every time.
    seed = slug(track.name).upper()[:MAX_SEED] or "TRACK"
    return ZineFile(
        path,
        Folder(path.parent),
        _entries(pages),
        Phrase.content(track.name),
        _GM_BOOKLET,
        seed=seed,
        welcome=_GM_WELCOME,
        style=own_style(track),
    )


def _is_track(path: Path, encoding: str | None) -> bool:
    """Whether it is a spreadsheet, or a TOML file that has segments and no pages."""
    if path.suffix.casefold() != ".toml":
        return path.suffix.casefold() in SHEET_SUFFIXES
    keys = {plain_key(key) for key in read_toml(path, encoding)}
    return bool(keys & {"segment", "segments"}) and not keys & {"page", "pages"}


def read(file: FilePath, encoding: str | None) -> ZineFile:
    """The zine that a file or a built-in track's name gives."""
    path = BUILT_IN.get(id_of(file), Path(file))
    if not _is_track(path, encoding):
        return read_zine(path, page_keys, THEMES, encoding)
    booklet = _gm_booklet(path, encoding)
    if id_of(file) == "garang":
        return replace(
            booklet, subtitle=_GARANG_SUBTITLE, about=_GM_BOOKLET, welcome=_GARANG_WELCOME
        )
    return booklet
