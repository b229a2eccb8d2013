"""The whole kit: every ready-made printable as PDF and HTML, and a gallery of them."""

from pathlib import Path
from typing import Annotated, NamedTuple, Unpack

from printkit.api.options import Options, checked, given_margin, paper_name, styling
from printkit.api.printable import Printable, style_files
from printkit.api.themes import chosen_theme
from printkit.declare.parameters import Ask, FilePath
from printkit.declare.type_checks import check_type
from printkit.document.theme import Theme
from printkit.errors import PrintkitError, note
from printkit.games.scrib_doon.garage import STOCK
from printkit.games.stream import clean_seed
from printkit.output.names import DEFAULT_FOLDER
from printkit.output.staging import Staging
from printkit.printables import credits, registry, rules
from printkit.printables.declaration import Kit, Sample
from printkit.printables.purposes import PURPOSES, Purpose
from printkit.printables.scrib_doon.parameters import HouseRules, OneGarage, each_garage
from printkit.printables.zine.featured_games import GAME_ON_SHELF, GAMES
from printkit.printables.zine.zine import CAMPAIGN_SAMPLE, SEASON_SAMPLE
from printkit.render import seal
from printkit.words import ENGLISH, Phrase

SEED = "FIRST-RACE"
_INDEX = "index.html"
_THUMBNAIL_DPI = 60
_FIRST_RACE_SIDE = 3
_SHOWCASE_DPI = 80


class _Entry(NamedTuple):
    """One printable in the gallery."""

    name: str
    title: str
    game: str
    thumbnail: bytes


def _contents(kit: Kit) -> dict[Purpose, list[Sample]]:
    """The kit's files, by purpose. Each stands with its printable, unless a purpose names it."""
    named = {name for purpose in PURPOSES for name in purpose.names}
    samples: dict[str, list[Sample]] = {}
    for name, declaration in registry.all_declared().items():
        usual = GAME_ON_SHELF.get(declaration.shelf, "")
        for sample in declaration.in_kit(name, kit):
            place = sample.name if sample.name in named else name
            samples.setdefault(place, []).append(sample._replace(game=sample.game or usual))
    return {
        purpose: [sample for name in purpose.among(samples) for sample in samples[name]]
        for purpose in PURPOSES
    }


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
    groups: dict[Purpose, list[_Entry]],
    showcase: dict[Phrase, bytes],
    seed: str,
    theme: Theme,
    options: Options,
) -> bytes:
    from printkit.render.html.writer import HtmlWriter

    words = theme.words
    sources = map(words, (credits.BLOG_IN_FULL, credits.D6_IN_FULL, credits.UNOFFICIAL))
    credit = " ".join((*sources, credits.of_fonts(words, credits.BUNDLED_FONTS)))
    pieces = HtmlWriter(theme, styling(options)).render(
        _INDEX,
        groups={words(purpose.heading): found for purpose, found in groups.items() if found},
        ids={words(purpose.heading): purpose.id for purpose in groups},
        games={game: words.content(rules.GAMES[game]) for game in GAMES},
        showcase={words(alt): picture for alt, picture in showcase.items()},
        seed=seed,
        paper=paper_name(options).title(),
        credit=credit,
    )
    return "".join(pieces).encode()


def _rendered(printable: Printable, title: str, options: Options) -> dict[str, bytes]:
    """A printable's PDF and HTML, by format. One too large for the margin gives only a note."""
    for_html = options.copy()
    for_html.pop("engine", None)
    try:
        return {
            "pdf": printable.render("pdf", **options),
            "html": printable.render("html", **for_html),
        }
    except PrintkitError as error:
        if any(problem.field != "margin" for problem in error.problems):
            raise
        note(f"The kit leaves out “{title}”, which does not fit inside so wide a margin.")
        return {}


def kit(
    folder: Annotated[FilePath, Ask("The folder.", "DIR", option="output")] = DEFAULT_FOLDER,
    *,
    seed: Annotated[str, Ask("For the solo races and zines.", "TEXT", parse=clean_seed)] = SEED,
    garage: OneGarage = STOCK,
    house_rules: HouseRules = None,
    **options: Unpack[Options],
) -> list[Path]:
    """Write the kit into a folder. Returns the paths, with the gallery, index.html, last."""
    from printkit.render.png import pages

    for name, value in {"folder": folder, "garage": garage, "house_rules": house_rules}.items():
        check_type(name, value, kit.__annotations__[name])
    folder, seed, options = Path(folder), clean_seed(seed), checked(options, "pdf")
    # A mistyped margin is refused here, so that it is not taken for a wide one.
    given_margin(options)
    theme = chosen_theme(options)
    (garage,) = each_garage(garage, house_rules)
    contents = _contents(Kit(seed, garage))
    names = [sample.name for samples in contents.values() for sample in samples]
    groups: dict[Purpose, list[_Entry]] = {purpose: [] for purpose in contents}
    showcase: dict[Phrase, bytes] = {}
    staging = Staging(sources=style_files(options), force=options.get("force", False))
    with staging:
        staging.check([folder / _INDEX])
        staging.check(folder / f"{name}.{format}" for name in names for format in ("pdf", "html"))
        for purpose, samples in contents.items():
            for name, caption, job, game in samples:
                if not (files := _rendered(Printable(job), ENGLISH.of(caption), options)):
                    continue
                for format, content in files.items():
                    with staging.open(folder / f"{name}.{format}") as file:
                        file.write(content)
                thumbnail = pages.first_page(files["pdf"], _THUMBNAIL_DPI)
                groups[purpose].append(_Entry(name, theme.words.of(caption), game, thumbnail))
                # A kit with house rules has no campaign.
                if name in (CAMPAIGN_SAMPLE, SEASON_SAMPLE) and not (showcase or theme.large_print):
                    showcase = _showcase(name, files["pdf"])
        with staging.open(folder / _INDEX) as file:
            file.write(_gallery(groups, showcase, seed, theme, options))
            seal.add(file, "html")
    return staging.paths
