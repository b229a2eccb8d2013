"""The whole kit: every ready-made printable as PDF and HTML, and a gallery of them."""

from pathlib import Path
from typing import Annotated, NamedTuple, Unpack

from printkit.api import kit_files
from printkit.api.kit_files import MadeSample
from printkit.api.options import Options, checked, given_margin, paper_name, paper_size, styling
from printkit.api.printable import style_files
from printkit.api.themes import chosen_theme
from printkit.declare.parameters import Ask, FilePath
from printkit.declare.type_checks import check_type
from printkit.document.theme import Theme
from printkit.errors import each_note_once
from printkit.games.scrib_doon.garage import STOCK
from printkit.games.stream import clean_seed
from printkit.output.names import DEFAULT_FOLDER
from printkit.output.staging import Staging
from printkit.printables import credits, rules
from printkit.printables.declaration import Kit, Sample
from printkit.printables.purposes import Purpose
from printkit.printables.scrib_doon.parameters import HouseRules, OneGarage, each_garage
from printkit.printables.zine.featured_games import GAMES
from printkit.printables.zine.zine import CAMPAIGN_SAMPLE, SEASON_SAMPLE
from printkit.render import seal
from printkit.words import Phrase

SEED = "FIRST-RACE"
_INDEX = "index.html"
_FIRST_RACE_SIDE = 3
_SHOWCASE_DPI = 80


class _Entry(NamedTuple):
    """One printable in the gallery."""

    name: str
    title: str
    game: str
    thumbnail: bytes


def _showcase(name: str, booklet: bytes) -> dict[Phrase, bytes]:
    """A booklet's covers and one page that gives nothing away, by their alt texts."""
    from printkit.render.png import pages

    if name == CAMPAIGN_SAMPLE:
        return {
            Phrase("The campaign’s covers"): pages.first_page(booklet, _SHOWCASE_DPI),
            Phrase("Its first race"): pages.left_half(booklet, _FIRST_RACE_SIDE, _SHOWCASE_DPI),
        }
    return {
        Phrase("The season’s covers"): pages.first_page(booklet, _SHOWCASE_DPI),
        # The other half may be a page of the key.
        Phrase("The map of the season"): pages.left_half(booklet, 1, _SHOWCASE_DPI),
    }


def _gallery(
    contents: dict[Purpose, list[Sample]],
    made: dict[str, MadeSample],
    seed: str,
    theme: Theme,
    options: Options,
) -> bytes:
    from printkit.render.html.writer import HtmlWriter

    words, paper = theme.words, paper_size(options)
    groups = {
        purpose: [
            _Entry(each.name, words.of(each.caption), each.game, made[each.name].thumbnail)
            for each in samples
            if each.name in made
        ]
        for purpose, samples in contents.items()
    }
    # A kit with house rules has no campaign, and in large print no zine is folded.
    best = CAMPAIGN_SAMPLE if CAMPAIGN_SAMPLE in made else SEASON_SAMPLE
    has_booklet = best in made and not theme.large_print
    showcase = _showcase(best, made[best].files["pdf"]) if has_booklet else {}
    sources = map(words, (credits.BLOG_IN_FULL, credits.D6_IN_FULL, credits.UNOFFICIAL))
    credit = " ".join((*sources, credits.of_fonts(words, credits.BUNDLED_FONTS)))
    pieces = HtmlWriter(theme, styling(options)).render(
        _INDEX,
        groups={words(purpose.heading): found for purpose, found in groups.items() if found},
        ids={words(purpose.heading): purpose.id for purpose in groups},
        games={game: words.content(rules.GAMES[game]) for game in GAMES},
        showcase={words(alt): picture for alt, picture in showcase.items()},
        showcased=best,
        seed=seed,
        paper=paper_name(options).title(),
        tallness=round(paper.height / paper.width, 3),
        credit=credit,
    )
    return b"".join(pieces)


@each_note_once()
def kit(
    folder: Annotated[FilePath, Ask("The folder.", "DIR", option="output")] = DEFAULT_FOLDER,
    *,
    seed: Annotated[str, Ask("For the solo races and zines.", "TEXT", parse=clean_seed)] = SEED,
    garage: OneGarage = STOCK,
    house_rules: HouseRules = None,
    **options: Unpack[Options],
) -> list[Path]:
    """Write the kit into a folder. Returns the paths, with the gallery, index.html, last."""
    for name, value in {"folder": folder, "garage": garage, "house_rules": house_rules}.items():
        check_type(name, value, kit.__annotations__[name])
    folder, seed, options = Path(folder), clean_seed(seed), checked(options, "pdf")
    # A mistyped margin is refused here, so that it is not taken for a wide one.
    given_margin(options)
    theme = chosen_theme(options)
    (garage,) = each_garage(garage, house_rules)
    chosen = Kit(seed, garage)
    contents = kit_files.contents(chosen)
    samples = [sample for group in contents.values() for sample in group]
    staging = Staging(sources=style_files(options), force=options.get("force", False))
    with staging:
        staging.check([folder / _INDEX])
        staging.check(folder / f"{each.name}.{end}" for each in samples for end in ("pdf", "html"))
        made = kit_files.make_samples(chosen, samples, options)
        for name in (sample.name for sample in samples if sample.name in made):
            for format, content in made[name].files.items():
                with staging.open(folder / f"{name}.{format}") as file:
                    file.write(content)
        with staging.open(folder / _INDEX) as file:
            file.write(_gallery(contents, made, seed, theme, options))
            seal.add(file, "html")
    return staging.paths
